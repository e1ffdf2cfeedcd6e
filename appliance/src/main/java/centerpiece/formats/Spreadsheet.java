package centerpiece.formats;

import centerpiece.game.Refusal;
import centerpiece.game.Require;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.dataformat.csv.CsvMapper;
import tools.jackson.dataformat.csv.CsvReadFeature;
import tools.jackson.dataformat.csv.CsvSchema;

/** Splits pasted or saved text into rows, by the separator that suits it best. */
final class Spreadsheet {
    /** How far down a header may stand, under a title. */
    static final int HEADER_ROWS = 10;

    /** In order of preference: the later ones are likelier to be punctuation inside a cell. */
    private static final String SEPARATORS = "\t|;,";

    private static final int MAX_ROWS = 20_000;
    private static final int MAX_COLUMNS = 1000;
    /** Each takes about 50 bytes of the heap, however short it is. */
    private static final int MAX_CELLS = 500_000;

    private static final Pattern EXCEL_HINT = Pattern.compile("\\A\"?sep=.\"?(?=\\R)", Pattern.CASE_INSENSITIVE);
    private static final CsvMapper CSV = new CsvMapper();

    /** {@code failure} is why the rows stop short, if they do. */
    private record Split(List<Row> rows, @Nullable Refusal failure) {}

    private Spreadsheet() {}

    static List<Row> rows(String text, Predicate<Row> isHeader) {
        String body = EXCEL_HINT.matcher(text).replaceFirst("");
        Split best = SEPARATORS
                .chars()
                .mapToObj(separator -> split(body, (char) separator))
                .max(Comparator.comparing((Split split) -> split.rows().stream()
                                .limit(HEADER_ROWS)
                                .anyMatch(row -> row.filled().size() > 1 && isHeader.test(row)))
                        .thenComparingLong(
                                split -> count(split, width -> width == 2) + count(split, width -> width > 1))
                        .thenComparingInt(split -> split.rows().size()))
                .orElseThrow();
        if (best.failure() != null) {
            throw best.failure();
        }
        return best.rows();
    }

    private static long count(Split split, IntPredicate wanted) {
        return split.rows().stream()
                .filter(row -> wanted.test(row.filled().size()))
                .count();
    }

    private static Split split(String text, char separator) {
        List<Row> rows = new ArrayList<>();
        int line = 1;
        int cellsKept = 0;
        try (JsonParser parser = CSV.reader(CsvSchema.emptySchema().withColumnSeparator(separator))
                .with(CsvReadFeature.TRIM_SPACES)
                .createParser(text)) {
            boolean afterGap = false;
            while (parser.nextToken() == JsonToken.START_ARRAY) {
                List<String> cells = new ArrayList<>();
                while (parser.nextToken() == JsonToken.VALUE_STRING) {
                    if (cells.size() == MAX_COLUMNS) {
                        return new Split(
                                rows,
                                Refusal.tooLarge("Line " + line + ": there are over " + MAX_COLUMNS + " columns."));
                    }
                    cells.add(Require.tidy(parser.getString()));
                }
                var row = new Row(line, cells, afterGap);
                afterGap = row.filled().isEmpty() || isRemark(row);
                if (!afterGap) {
                    if (rows.size() == MAX_ROWS) {
                        return new Split(rows, Refusal.tooLarge("There are over " + MAX_ROWS + " rows."));
                    }
                    cellsKept += cells.size();
                    if (cellsKept > MAX_CELLS) {
                        return new Split(rows, Refusal.tooLarge("There are over " + MAX_CELLS + " cells."));
                    }
                    rows.add(row);
                }
                line = parser.currentLocation().getLineNr();
            }
            return new Split(rows, null);
        } catch (JacksonException e) {
            return new Split(
                    rows,
                    Refusal.invalid(
                            "Line " + line + ": a quotation mark is not closed, or text follows the closing one."));
        }
    }

    private static boolean isRemark(Row row) {
        return row.filled().size() == 1 && row.cell(0).startsWith("# ");
    }
}
