package centerpiece.formats;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** What a text file holds, for when nobody says. */
public enum TextKind {
    ROSTER,
    DECK;

    private static final Pattern CHARACTER_CLASS = Pattern.compile(
            "\\b(artificer|barbarian|bard|cleric|druid|fighter|monk|paladin|ranger|rogue|sorcerer|warlock|wizard)\\b",
            Pattern.CASE_INSENSITIVE);

    /** Empty when it could be either. */
    public static Optional<TextKind> of(String text) {
        if (RosterFile.isJson(text)) {
            return Optional.of(ROSTER);
        }
        List<Row> rows = Spreadsheet.rows(text, row -> RosterFile.isHeader(row) || DeckFile.isHeader(row));
        List<Row> top = rows.stream().limit(Spreadsheet.HEADER_ROWS).toList();
        boolean roster = top.stream().anyMatch(RosterFile::isHeader);
        boolean deck = top.stream().anyMatch(DeckFile::isHeader);
        if (roster || deck) {
            return roster && deck ? Optional.empty() : Optional.of(roster ? ROSTER : DECK);
        }
        if (!rows.isEmpty() && rows.getFirst().column(List.of("name")) >= 0) {
            return Optional.of(ROSTER);
        }
        long withClass = rows.stream()
                .filter(row -> CHARACTER_CLASS.matcher(row.cell(1)).find())
                .count();
        return withClass * 2 > rows.size() ? Optional.empty() : Optional.of(DECK);
    }
}
