package centerpiece.formats;

import centerpiece.game.Refusal;
import centerpiece.game.Require;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** POV cards: two columns, with or without a left/right header. */
public final class DeckFile {
    public static final int MAX_CARDS = 5000;
    public static final int MAX_END = 80;

    private static final List<String> LEFT = headings("left");
    private static final List<String> RIGHT = headings("right");

    public record Card(String left, String right) {}

    private DeckFile() {}

    public static List<Card> read(byte[] bytes) {
        return read(TextFile.read(bytes));
    }

    public static List<Card> read(String text) {
        TextFile.requireWithinLimit(text.length());
        List<Row> rows = Spreadsheet.rows(text, DeckFile::isHeader);
        Row header = header(rows);
        List<Card> cards = rows.stream()
                .filter(row -> header == null
                        || (row.line() > header.line() && !row.cells().equals(header.cells())))
                .map(row -> header == null ? bareCard(row) : cardUnder(header, row))
                .toList();
        if (cards.isEmpty()) {
            throw Refusal.invalid("There are no cards in it. A card is a row with two ends, such as: Quiet, Loud");
        }
        if (cards.size() > MAX_CARDS) {
            throw Refusal.tooLarge("There are " + cards.size() + " cards, and a deck holds " + MAX_CARDS + ".");
        }
        return cards;
    }

    static boolean isHeader(Row row) {
        return row.column(LEFT) >= 0 && row.column(RIGHT) >= 0;
    }

    /** "Left, Right" is also a fair card, so it is a header only with nothing but a title above it. */
    private static @Nullable Row header(List<Row> rows) {
        List<Row> cardLike = new ArrayList<>();
        for (Row row : rows.subList(0, Math.min(rows.size(), Spreadsheet.HEADER_ROWS))) {
            if (isHeader(row)) {
                if (cardLike.isEmpty() || row.filled().size() > 2 || (row.afterGap() && cardLike.size() <= 2)) {
                    return row;
                }
                if (cardLike.size() <= 2) {
                    throw row.refusal(
                            "this looks like a header, but line "
                                    + cardLike.getFirst().line()
                                    + " above it looks like a card. Put a blank line under a title, or move the card \"Left, Right\" to the end.");
                }
            } else if (row.filled().size() == 2) {
                cardLike.add(row);
            }
        }
        return null;
    }

    private static Card cardUnder(Row header, Row row) {
        if (row.reachesPast(header)) {
            throw row.refusal("there are more columns than in the header. Put quotes round an end that holds a comma.");
        }
        return card(row, row.cell(header.column(LEFT)), row.cell(header.column(RIGHT)));
    }

    private static Card bareCard(Row row) {
        List<String> ends = row.filled();
        if (ends.size() > 2) {
            throw row.refusal("a card has two ends, and this has " + ends.size()
                    + ". Put quotes round an end that holds a comma, or add a left/right header.");
        }
        return card(row, ends.getFirst(), ends.size() == 2 ? ends.getLast() : "");
    }

    private static Card card(Row row, String left, String right) {
        if (left.isEmpty() || right.isEmpty()) {
            throw row.refusal("a card needs two ends, with a comma, semicolon, tab or | between them.");
        }
        String where = "Line " + row.line() + ": an end";
        return new Card(Require.atMost(where, left, MAX_END), Require.atMost(where, right, MAX_END));
    }

    private static List<String> headings(String side) {
        return Stream.of("", "end", "side", "word", "extreme", "label", "text")
                .map(side::concat)
                .toList();
    }
}
