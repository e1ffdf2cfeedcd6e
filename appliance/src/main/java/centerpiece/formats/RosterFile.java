package centerpiece.formats;

import centerpiece.game.Refusal;
import centerpiece.game.Require;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.core.JacksonException;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The party: players.json, or a spreadsheet with name and class columns. */
public final class RosterFile {
    public static final int MAX_PLAYERS = 200;
    public static final int MAX_NAME = 40;
    public static final int MAX_CLASS = 80;

    /** By preference, for a sheet that names both the character and whoever plays them. */
    private static final List<String> NAME = List.of("charactername", "name", "character", "playername", "player");

    private static final List<String> CLASS = List.of("cls", "class", "characterclass");
    private static final Pattern JSON_START = Pattern.compile("\\s*(\\[\\s*([{\\[\\]\"'/\\d]|$)|\\{|//|/\\*)");
    private static final JsonMapper AS_TYPED = JsonMapper.builder()
            .enable(
                    JsonReadFeature.ALLOW_JAVA_COMMENTS,
                    JsonReadFeature.ALLOW_TRAILING_COMMA,
                    JsonReadFeature.ALLOW_SINGLE_QUOTES,
                    JsonReadFeature.ALLOW_UNQUOTED_PROPERTY_NAMES)
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .build();

    /** {@code cls} is empty when the file gives none. */
    public record Player(String name, String cls) {}

    private RosterFile() {}

    public static List<Player> read(byte[] bytes) {
        return read(TextFile.read(bytes));
    }

    public static List<Player> read(String text) {
        List<Player> players = isJson(text) ? fromJson(text) : fromSpreadsheet(text);
        if (players.isEmpty()) {
            throw Refusal.invalid("There are no players in it.");
        }
        if (players.size() > MAX_PLAYERS) {
            throw Refusal.tooLarge("There are " + players.size() + " players, and a roster holds " + MAX_PLAYERS + ".");
        }
        Set<String> names = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        for (Player player : players) {
            if (!names.add(player.name())) {
                throw Refusal.invalid("Two players are named " + player.name() + ".");
            }
        }
        return players;
    }

    static boolean isJson(String text) {
        return JSON_START.matcher(text).lookingAt();
    }

    static boolean isHeader(Row row) {
        return row.column(NAME) >= 0 && row.column(CLASS) >= 0;
    }

    private static List<Player> fromJson(String text) {
        JsonNode root;
        try {
            root = AS_TYPED.readTree(text);
        } catch (StreamConstraintsException e) {
            throw Refusal.tooLarge("The JSON is nested too deeply, or holds a value that is too long.");
        } catch (JacksonException e) {
            String where =
                    e.getLocation() == null ? "" : " at line " + e.getLocation().getLineNr();
            throw Refusal.invalid("The JSON is broken" + where + ": "
                    + Require.tidy(e.getOriginalMessage()).replaceFirst(" \\((start marker|for \\w+ starting).*", "")
                    + ".");
        }
        JsonNode list = root.isArray() ? root : field(root, List.of("players"));
        if (!list.isArray()) {
            throw Refusal.invalid("A roster is a list of {\"name\", \"cls\"}, alone or under \"players\".");
        }
        List<Player> players = new ArrayList<>();
        for (JsonNode entry : list) {
            String where = "Player " + (players.size() + 1);
            JsonNode name = field(entry, List.of("name"));
            JsonNode cls = field(entry, List.of("cls", "class"));
            if (!name.isString() || cls.isContainer()) {
                throw Refusal.invalid(
                        where + (name.isString() ? ": \"cls\" must be text." : " needs a \"name\" that is text."));
            }
            players.add(player(where, name.stringValue(), cls.isMissingNode() || cls.isNull() ? "" : cls.asString()));
        }
        return players;
    }

    private static JsonNode field(JsonNode object, List<String> names) {
        return names.stream()
                .flatMap(name -> object.has(name)
                        ? Stream.of(name)
                        : object.propertyNames().stream()
                                .filter(key -> key.strip().equalsIgnoreCase(name)))
                .findFirst()
                .map(object::path)
                .orElse(AS_TYPED.missingNode());
    }

    private static List<Player> fromSpreadsheet(String text) {
        List<Row> rows = Spreadsheet.rows(text, row -> row.column(NAME) >= 0);
        List<Row> top = rows.subList(0, Math.min(rows.size(), Spreadsheet.HEADER_ROWS));
        Row header = Stream.concat(
                        top.stream().filter(RosterFile::isHeader), top.stream().filter(row -> row.column(NAME) >= 0))
                .findFirst()
                .orElse(null);
        return rows.stream()
                .filter(row -> header == null
                        || (row.line() > header.line() && !row.cells().equals(header.cells())))
                .map(row -> header == null ? barePlayer(row) : playerUnder(header, row))
                .toList();
    }

    private static Player playerUnder(Row header, Row row) {
        if (row.reachesPast(header)) {
            throw row.refusal("there are more columns than in the header. Put quotes round text that holds a comma.");
        }
        return player("Line " + row.line(), row.cell(header.column(NAME)), row.cell(header.column(CLASS)));
    }

    private static Player barePlayer(Row row) {
        if (row.cells().stream().skip(2).anyMatch(cell -> !cell.isEmpty())) {
            throw row.refusal("with more than two columns, a header must say which are name and class.");
        }
        return player("Line " + row.line(), row.cell(0), row.cell(1));
    }

    private static Player player(String where, String name, String cls) {
        return new Player(
                Require.line(where + ": the name", name, MAX_NAME),
                Require.lineOrEmpty(where + ": the class", cls, MAX_CLASS));
    }
}
