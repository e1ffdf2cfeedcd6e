package centerpiece.formats;

import centerpiece.game.Refusal;
import centerpiece.game.Require;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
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

/** Pasted or saved text as rows, split by the separator that suits it best. */
final class Spreadsheet {
    /** How far down a header may stand, under a title. */
    static final int HEADER_ROWS = 10;

    private static final int MAX_ROWS = 20_000;
    private static final int MAX_COLUMNS = 1000;
    /** Each takes about 50 bytes of the heap, however short it is. */
    private static final int MAX_CELLS = 500_000;

    private static final int SAMPLE_COLUMNS = 40;
    private static final Pattern EXCEL_HINT = Pattern.compile("\\A\"?sep=.\"?(?=\\R)", Pattern.CASE_INSENSITIVE);
    private static final Pattern LIST_MARK = Pattern.compile("(?m)^\\h*+(\"?)(?:\\d{1,4}[.)]|[-*•])\\h+");
    private static final Pattern WORDED_LINE = Pattern.compile("(?m)^(?!# )[^\\p{L}\\v]*+\\p{L}");
    private static final Pattern RULE = Pattern.compile("[-:=]{3,}");
    private static final CsvMapper CSV = new CsvMapper();

    private final Separator separator;
    private final List<Row> rows = new ArrayList<>();
    /** Why the rows stop short, if they do. */
    private @Nullable Refusal failure;

    private int cellsKept;
    private boolean afterGap;

    private Spreadsheet(Separator separator) {
        this.separator = separator;
    }

    /** Without a chosen separator, the best of those that {@code mayBeGuessed} allows. */
    static Spreadsheet of(
            String text, @Nullable Separator chosen, Predicate<Separator> mayBeGuessed, Predicate<Row> isHeader) {
        String body = withoutListMarks(EXCEL_HINT.matcher(text).replaceFirst(""));
        if (chosen != null) {
            return split(body, chosen);
        }
        return Arrays.stream(Separator.values())
                .filter(mayBeGuessed)
                .map(separator -> split(body, separator))
                .filter(sheet -> sheet.separator.isCsv() || sheet.count(width -> width > 1) * 2 > sheet.rows.size())
                .max(Comparator.comparing((Spreadsheet sheet) -> sheet.top().stream()
                                .anyMatch(row -> row.filled().size() > 1 && isHeader.test(row)))
                        .thenComparingLong(Spreadsheet::fit)
                        .thenComparingInt(sheet -> sheet.separator.isCsv() ? sheet.rows.size() : 0))
                .orElseThrow();
    }

    /** Refuses text that could not be split to its end. */
    List<Row> rows() {
        if (failure != null) {
            throw failure;
        }
        return rows;
    }

    List<Row> top() {
        return rows.subList(0, Math.min(rows.size(), HEADER_ROWS));
    }

    /** The row on a line, or null for line 0. */
    @Nullable
    Row rowAt(int line) {
        return line == 0
                ? null
                : rows.stream()
                        .filter(row -> row.line() == line)
                        .findFirst()
                        .orElseThrow(() -> Refusal.invalid("There is no header on line {0}.", line));
    }

    /** Leaves out what stands above the header, and the header wherever it is repeated. */
    List<Row> under(@Nullable Row header) {
        return rows().stream()
                .filter(row -> header == null
                        || (row.line() > header.line() && !row.cells().equals(header.cells())))
                .toList();
    }

    Columns.Sample sample(@Nullable Row header, Map<String, Integer> fields) {
        return new Columns.Sample(
                new Columns(separator, header == null ? 0 : header.line(), fields),
                top().stream()
                        .map(row -> new Columns.Sample.Line(
                                row.line(),
                                row.cells().stream().limit(SAMPLE_COLUMNS).toList()))
                        .toList());
    }

    /** Rows of two cells count double. Hyphens are so common in words that any other separator comes first. */
    private long fit() {
        long split = count(width -> width > 1);
        return separator == Separator.HYPHEN ? Math.min(1, split) : split + count(width -> width == 2);
    }

    private long count(IntPredicate wanted) {
        return rows.stream().filter(row -> wanted.test(row.filled().size())).count();
    }

    /** Numbers and bullets go only if most lines have them: "1. FC Köln" may be a card's end. */
    private static String withoutListMarks(String text) {
        long lines = WORDED_LINE.matcher(text).results().count();
        long marks = LIST_MARK.matcher(text).results().count();
        return marks * 2 > lines || (marks > 1 && marks * 2 == lines)
                ? LIST_MARK.matcher(text).replaceAll("$1")
                : text;
    }

    private static Spreadsheet split(String text, Separator separator) {
        var sheet = new Spreadsheet(separator);
        try {
            if (separator.isCsv()) {
                sheet.readCsv(text);
            } else {
                sheet.readLines(text);
            }
        } catch (Refusal refusal) {
            sheet.failure = refusal;
        }
        return sheet;
    }

    private void readLines(String text) {
        int line = 0;
        for (var lines = text.lines().iterator(); lines.hasNext(); ) {
            add(++line, separator.split(lines.next(), MAX_COLUMNS + 1));
        }
    }

    private void readCsv(String text) {
        int line = 1;
        try (JsonParser parser = CSV.reader(CsvSchema.emptySchema().withColumnSeparator(separator.character()))
                .with(CsvReadFeature.TRIM_SPACES)
                .createParser(text)) {
            while (parser.nextToken() == JsonToken.START_ARRAY) {
                List<String> cells = new ArrayList<>();
                while (cells.size() <= MAX_COLUMNS && parser.nextToken() == JsonToken.VALUE_STRING) {
                    cells.add(parser.getString());
                }
                add(line, cells);
                line = parser.currentLocation().getLineNr();
            }
        } catch (JacksonException e) {
            if (separator != Separator.TAB || text.indexOf('\t') < 0) {
                throw Refusal.invalid(
                        "Line {0}: a quotation mark is not closed, or text follows the closing one.", line);
            }
            // Tab-separated text need not quote at all, and then its quotation marks are part of the cells.
            rows.clear();
            cellsKept = 0;
            readLines(text);
        }
    }

    private void add(int line, List<String> cells) {
        if (cells.size() > MAX_COLUMNS) {
            throw Refusal.tooLarge("Line {0}: there are over {1} columns.", line, MAX_COLUMNS);
        }
        var row = new Row(line, cells.stream().map(Require::tidy).toList(), afterGap);
        afterGap = row.filled().stream().allMatch(RULE.asMatchPredicate()) || isRemark(row);
        if (afterGap) {
            return;
        }
        if (rows.size() == MAX_ROWS) {
            throw Refusal.tooLarge("There are over {0} rows.", MAX_ROWS);
        }
        cellsKept += cells.size();
        if (cellsKept > MAX_CELLS) {
            throw Refusal.tooLarge("There are over {0} cells.", MAX_CELLS);
        }
        rows.add(row);
    }

    private boolean isRemark(Row row) {
        return row.cell(0).startsWith("# ") && (row.filled().size() == 1 || !separator.isCsv());
    }
}
