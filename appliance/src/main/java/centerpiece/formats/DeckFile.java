package centerpiece.formats;

import centerpiece.game.Refusal;
import centerpiece.game.Require;
import centerpiece.game.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** POV cards: JSON, or two columns with or without a header. */
public final class DeckFile {
    public static final int MAX_CARDS = 5000;
    public static final int MAX_END = 80;
    public static final List<String> FIELDS = List.of("left", "right");

    static final List<String> LEFT =
            headings(List.of("a", "1"), "left", "links", "gauche", "izquierda", "sinistra", "esquerda", "low", "from");
    static final List<String> RIGHT =
            headings(List.of("b", "2"), "right", "rechts", "droite", "derecha", "destra", "direita", "high", "to");

    public record Card(String left, String right) {}

    private DeckFile() {}

    public static List<Card> read(byte[] bytes) {
        return read(TextFile.read(bytes));
    }

    public static List<Card> read(String text) {
        return read(text, Columns.GUESSED);
    }

    public static List<Card> read(String text, Columns columns) {
        TextFile.requireWithinLimit(text.length());
        List<Card> cards = TypedJson.isOne(text) ? DeckJson.read(text) : fromSpreadsheet(text, columns);
        if (cards.isEmpty()) {
            throw Refusal.invalid("There are no cards in it. A card is a row with two ends, such as: Quiet, Loud");
        }
        if (cards.size() > MAX_CARDS) {
            throw Refusal.tooLarge("There are {0} cards, and a deck holds {1}.", cards.size(), MAX_CARDS);
        }
        return cards;
    }

    public static Columns.Sample sample(String text, Columns columns) {
        if (TypedJson.isOne(text)) {
            return Columns.Sample.NONE;
        }
        var sheet = Spreadsheet.of(text, columns.separator(), any -> true, DeckFile::isHeader);
        Row header = columns.header() == null ? header(sheet, false) : sheet.rowAt(columns.header());
        return sheet.sample(header, fields(sheet, header, columns).fields());
    }

    static List<Card> fromSpreadsheet(String text, Columns given) {
        var sheet = Spreadsheet.of(text, given.separator(), any -> true, DeckFile::isHeader);
        Row header = given.header() == null ? header(sheet, true) : sheet.rowAt(given.header());
        Columns columns = fields(sheet, header, given);
        boolean guessed = given.fields().isEmpty();
        boolean bare = guessed && header == null && !isNumbered(sheet);
        return sheet.under(header).stream()
                .map(row -> {
                    if (guessed && header != null && row.reachesPast(header)) {
                        throw row.refusal(
                                "there are more columns than in the header. Put quotes round an end that holds a comma.");
                    }
                    return bare
                            ? bareCard(row)
                            : card(row, row.cell(columns.of("left")), row.cell(columns.of("right")));
                })
                .toList();
    }

    static boolean isHeader(Row row) {
        return row.column(LEFT) >= 0 && row.column(RIGHT) >= 0;
    }

    static Card card(Words where, String left, String right) {
        return new Card(
                Require.line(Words.of("{0}: an end", where), left, MAX_END),
                Require.line(Words.of("{0}: an end", where), right, MAX_END));
    }

    private static Columns fields(Spreadsheet sheet, @Nullable Row header, Columns given) {
        if (!given.fields().isEmpty()) {
            return given;
        }
        if (header != null && isHeader(header)) {
            return ends(header.column(LEFT), header.column(RIGHT));
        }
        int skipped = isNumbered(sheet) ? 1 : 0;
        return sheet.top().stream()
                .map(row -> IntStream.range(0, row.cells().size())
                        .filter(column -> !row.cell(column).isEmpty())
                        .skip(skipped)
                        .toArray())
                .filter(filled -> filled.length > 1)
                .findFirst()
                .map(filled -> ends(filled[0], filled[1]))
                .orElse(ends(0, 1));
    }

    private static Columns ends(int left, int right) {
        return new Columns(null, null, Map.of("left", left, "right", right));
    }

    private static boolean isNumbered(Spreadsheet sheet) {
        return sheet.top().stream()
                .allMatch(row ->
                        row.filled().size() == 3 && row.filled().getFirst().matches("#?\\d+\\.?"));
    }

    /**
     * "Left, Right" and "Low, High" are also fair cards, so they are a header only with nothing but a title above.
     *
     * @param strict whether to refuse when that cannot be told
     */
    private static @Nullable Row header(Spreadsheet sheet, boolean strict) {
        List<Row> cardLike = new ArrayList<>();
        for (Row row : sheet.top()) {
            if (isHeader(row) && cardLike.isEmpty()) {
                return row;
            }
            if (isHeader(row)
                    && row.filled().stream().anyMatch(cell -> Row.plain(cell).startsWith("left"))) {
                if (row.filled().size() > 2 || (row.afterGap() && cardLike.size() <= 2)) {
                    return row;
                }
                if (strict && cardLike.size() <= 2) {
                    throw row.refusal(
                            "this looks like a header, but line {0} above it looks like a card. Put a blank line under a title, or move the card \"Left, Right\" to the end.",
                            cardLike.getFirst().line());
                }
            } else if (row.filled().size() == 2) {
                cardLike.add(row);
            }
        }
        return null;
    }

    private static Card bareCard(Row row) {
        List<String> ends = row.filled();
        if (ends.size() > 2) {
            throw row.refusal(
                    "a card has two ends, and this has {0}. Put quotes round an end that holds a comma, or add a left/right header.",
                    ends.size());
        }
        return card(row, ends.getFirst(), ends.size() == 2 ? ends.getLast() : "");
    }

    private static Card card(Row row, String left, String right) {
        if (left.isEmpty() || right.isEmpty()) {
            throw row.refusal("a card needs two ends, with the same mark between them as on the other lines.");
        }
        return card(Words.of("Line {0}", row.line()), left, right);
    }

    /** The words alone, the English one with a noun ("Left end"), and a noun with a mark ("Side A", "Column 1"). */
    private static List<String> headings(List<String> marks, String... words) {
        List<String> headings = new ArrayList<>(List.of(words));
        for (String noun : List.of("end", "side", "word", "extreme", "label", "text", "column", "concept", "pole")) {
            headings.add(words[0] + noun);
            marks.forEach(mark -> headings.add(noun + mark));
        }
        return List.copyOf(headings);
    }
}
