package centerpiece.formats;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;

/** What a text file holds, for when nobody says. */
public enum TextKind {
    ROSTER,
    DECK,
    MONSTERS;

    private static final Pattern CHARACTER_CLASS = Pattern.compile(
            "\\b(artificer|barbarian|bard|cleric|druid|fighter|monk|paladin|ranger|rogue|sorcerer|warlock|wizard)\\b",
            Pattern.CASE_INSENSITIVE);

    private static final Pattern ARMOUR_CLASS =
            Pattern.compile("(?m)^[-> *]{0,8}(Armor Class|AC)[:* ]{1,8}\\d|\"AC\": ?\\{");

    /** Empty when it could be either. */
    public static Optional<TextKind> of(String text) {
        if (ARMOUR_CLASS.matcher(text).find()) {
            return Optional.of(MONSTERS);
        }
        if (TypedJson.isOne(text)) {
            JsonNode root = TypedJson.read(text);
            JsonNode first = root.path(0);
            boolean roster = !TypedJson.field(root, List.of("players")).isMissingNode()
                    || (TypedJson.field(first, List.of("name", "cls", "class")).isValueNode()
                            && first.valueStream()
                                    .noneMatch(inner -> inner.path(0).isArray())
                            && TypedJson.field(first, DeckFile.LEFT).isMissingNode());
            return Optional.of(roster ? ROSTER : DECK);
        }
        List<Row> rows = Spreadsheet.of(
                        text, null, any -> true, row -> RosterFile.isHeader(row) || DeckFile.isHeader(row))
                .rows();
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
