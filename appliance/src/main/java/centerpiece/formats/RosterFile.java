package centerpiece.formats;

import centerpiece.game.Refusal;
import centerpiece.game.Require;
import centerpiece.game.Words;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** The party: players.json, or a spreadsheet with name and class columns and perhaps some numbers. */
public final class RosterFile {
    public static final int MAX_PLAYERS = 200;
    public static final int MAX_NAME = 40;
    public static final int MAX_CLASS = 80;
    public static final List<String> FIELDS = List.of("name", "cls", "hp", "ac", "initiative");

    /** Each by preference, for a sheet that names both the character and whoever plays them. */
    private static final Map<String, List<String>> HEADINGS = Map.of(
            "name",
            words("charactername pcname heroname character pc charakter personnage personaje personaggio personagem"
                    + " name nom nombre nome naam namn navn playername player"),
            "cls",
            words("cls class characterclass classes classlevel classandlevel classlvl levelclass raceclass"
                    + " klasse classe clase klass klasa"),
            "hp",
            words("maxhp hpmax maxhitpoints hitpointmaximum hp hitpoints tp trefferpunkte pv"),
            "ac",
            words("ac armorclass armourclass rk rüstungsklasse ca"),
            "initiative",
            words("initiativebonus initbonus initiativemodifier initmod initiative init ini iniciativa"));

    /** Also as in "31/44", of which the maximum counts, "18 (plate)", and a spreadsheet's "44.00". */
    private static final Pattern NUMBER =
            Pattern.compile("(?:\\d+ ?/ ?)?([-+]?) ?(\\d{1,4})(?:[.,]00?)?(?: ?\\(.*\\)| \\p{L}+)?");

    private static final List<String> TOTALS = words("total totals sum average");
    private static final Pattern NO_NUMBER = Pattern.compile("(?i)[-–—?]?|n/?a");

    /** {@code cls} is empty and a number null when the file gives none. {@code hp} is the maximum. */
    public record Player(
            String name,
            String cls,
            @Nullable Integer hp,
            @Nullable Integer ac,
            @Nullable Integer initiative) {}

    private RosterFile() {}

    public static List<Player> read(byte[] bytes) {
        return read(TextFile.read(bytes));
    }

    public static List<Player> read(String text) {
        return read(text, Columns.GUESSED);
    }

    public static List<Player> read(String text, Columns columns) {
        List<Player> players = TypedJson.isOne(text) ? fromJson(text) : fromSpreadsheet(text, columns);
        if (players.isEmpty()) {
            throw Refusal.invalid("There are no players in it.");
        }
        if (players.size() > MAX_PLAYERS) {
            throw Refusal.tooLarge("There are {0} players, and a roster holds {1}.", players.size(), MAX_PLAYERS);
        }
        Set<String> names = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        for (Player player : players) {
            if (!names.add(player.name())) {
                throw Refusal.invalid("Two players are named {0}.", player.name());
            }
        }
        return players;
    }

    public static Columns.Sample sample(String text, Columns columns) {
        if (TypedJson.isOne(text)) {
            return Columns.Sample.NONE;
        }
        var sheet = Spreadsheet.of(text, columns.separator(), RosterFile::isLikely, RosterFile::hasHeading);
        Row header = header(sheet, columns);
        return sheet.sample(header, fields(header, columns).fields());
    }

    static boolean isHeader(Row row) {
        return hasHeading(row) && headed(row).size() > 1;
    }

    /** A list of names alone may be all Jean-Lucs. */
    private static boolean isLikely(Separator separator) {
        return separator != Separator.HYPHEN;
    }

    private static boolean hasHeading(Row row) {
        Map<String, Integer> headed = headed(row);
        return headed.containsKey("name") || headed.containsKey("cls");
    }

    private static Map<String, Integer> headed(Row row) {
        Map<String, Integer> fields = new HashMap<>();
        HEADINGS.forEach((field, headings) -> fields.put(field, row.column(headings)));
        fields.values().removeIf(column -> column < 0);
        return fields;
    }

    private static List<Player> fromJson(String text) {
        JsonNode root = TypedJson.read(text);
        JsonNode list = root.isArray() ? root : TypedJson.field(root, List.of("players"));
        if (!list.isArray()) {
            throw Refusal.invalid("A roster is a list of {\"name\", \"cls\"}, alone or under \"players\".");
        }
        List<Player> players = new ArrayList<>();
        for (JsonNode entry : list) {
            Words where = Words.of("Player {0}", players.size() + 1);
            JsonNode name = entry.path("name").isString() ? entry.path("name") : value(entry, "name");
            if (!name.isString() || value(entry, "cls").isContainer()) {
                throw Refusal.invalid(
                        name.isString() ? "{0}: \"cls\" must be text." : "{0} needs a \"name\" that is text.", where);
            }
            players.add(player(where, field -> {
                JsonNode value = field.equals("name") ? name : value(entry, field);
                return value.isValueNode() && !value.isNull() ? value.asString() : "";
            }));
        }
        return players;
    }

    private static JsonNode value(JsonNode entry, String field) {
        return TypedJson.field(entry, HEADINGS.getOrDefault(field, List.of()));
    }

    private static List<Player> fromSpreadsheet(String text, Columns given) {
        var sheet = Spreadsheet.of(text, given.separator(), RosterFile::isLikely, RosterFile::hasHeading);
        Row header = header(sheet, given);
        Columns columns = fields(header, given);
        return sheet.under(header).stream()
                .filter(row -> header == null || !isTotal(row, columns))
                .map(row -> {
                    if (given.fields().isEmpty()) {
                        requireNoStrayCells(row, header);
                    }
                    return player(Words.of("Line {0}", row.line()), field -> row.cell(columns.of(field)));
                })
                .toList();
    }

    private static boolean isTotal(Row row, Columns columns) {
        return TOTALS.contains(Row.plain(row.cell(columns.of("name"))))
                && row.cell(columns.of("cls")).isEmpty();
    }

    private static @Nullable Row header(Spreadsheet sheet, Columns given) {
        if (given.header() != null) {
            return sheet.rowAt(given.header());
        }
        return Stream.concat(
                        sheet.top().stream().filter(RosterFile::isHeader),
                        sheet.top().stream().filter(RosterFile::hasHeading))
                .findFirst()
                .orElse(null);
    }

    private static Columns fields(@Nullable Row header, Columns given) {
        if (!given.fields().isEmpty()) {
            return given;
        }
        if (header == null || !hasHeading(header)) {
            return new Columns(null, null, Map.of("name", 0, "cls", 1));
        }
        Map<String, Integer> fields = headed(header);
        IntStream.range(0, header.cells().size())
                .filter(column ->
                        !fields.containsValue(column) && !header.cell(column).isEmpty())
                .findFirst()
                .ifPresent(free -> fields.putIfAbsent("name", free));
        return new Columns(null, null, fields);
    }

    private static void requireNoStrayCells(Row row, @Nullable Row header) {
        if (header != null && row.reachesPast(header)) {
            throw row.refusal("there are more columns than in the header. Put quotes round text that holds a comma.");
        }
        if (header == null && row.cells().stream().skip(2).anyMatch(cell -> !cell.isEmpty())) {
            throw row.refusal("with more than two columns, a header must say which are name and class.");
        }
    }

    private static Player player(Words where, UnaryOperator<String> field) {
        return new Player(
                Require.line(Words.of("{0}: the name", where), field.apply("name"), MAX_NAME),
                Require.lineOrEmpty(Words.of("{0}: the class", where), field.apply("cls"), MAX_CLASS),
                number(Words.of("{0}: the hit points", where), field.apply("hp"), 0, 9999),
                number(Words.of("{0}: the armour class", where), field.apply("ac"), 0, 99),
                number(Words.of("{0}: the initiative bonus", where), field.apply("initiative"), -50, 50));
    }

    private static @Nullable Integer number(Words what, String cell, int min, int max) {
        String text = Require.tidy(Normalizer.normalize(cell, Normalizer.Form.NFKC));
        if (NO_NUMBER.matcher(text).matches()) {
            return null;
        }
        Matcher number = NUMBER.matcher(text.replaceAll("[\u2212\u2013]", "-"));
        if (!number.matches()) {
            throw Refusal.invalid("{0} must be a whole number, not \"{1}\".", what, text);
        }
        return Require.between(what, Integer.parseInt(number.group(1) + number.group(2)), min, max);
    }

    private static List<String> words(String spaced) {
        return List.of(spaced.split(" "));
    }
}
