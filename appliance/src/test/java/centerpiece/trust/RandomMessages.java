package centerpiece.trust;

import centerpiece.cli.GameSetup;
import centerpiece.cli.Games;
import centerpiece.fifth.CharacterSheet;
import centerpiece.fifth.StatBlock;
import centerpiece.game.Words;
import centerpiece.reference.Reference;
import centerpiece.testing.TestScreen;
import centerpiece.web.Json;
import com.fasterxml.jackson.annotation.JsonIgnore;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/**
 * Makes up a message for any command from its record alone, so a new command is tried without anyone listing it. A
 * field is filled from what the screens show under its name: "token" gets the id of a "token/" entry.
 */
final class RandomMessages {
    private static final JsonNodeFactory NODES = JsonNodeFactory.instance;
    private static final Map<String, String> SHOWN_AS = Map.of(
            "target", "token", "destination", "scene", "round", "pov-round", "handout", "library", "tray", "dice-tray");
    private static final Map<String, List<String>> WORDS = Map.of(
            "game",
            Games.ALL.stream()
                    .filter(GameSetup::switchable)
                    .map(setup -> setup.game().name())
                    .toList(),
            "formula",
            List.of("d20", "2d6+3", "4d6dl1", "d%", "1d6!"),
            "colour",
            List.of("#aa3311", "#66aaff"),
            "icon",
            List.of("ogre", "wolf-head"),
            "date",
            List.of("2027-01-02", "2027-12-31"),
            "country",
            List.of("GB", "US"),
            "password",
            List.of("long enough", ""),
            "media",
            List.of("a".repeat(64), "b".repeat(64)));
    private static final Map<String, List<String>> RULE_WORDS = Map.of(
            "called",
            List.of(
                    "Longsword",
                    "Dagger",
                    "Fire Bolt",
                    "Shatter",
                    "Hold Person",
                    "Cure Wounds",
                    "Scimitar",
                    "Shortbow"),
            "pool",
            List.of("Hit dice", "Arrows", "Level 1 slots"),
            "thing",
            List.of("Key"),
            "dice",
            List.of("1d6", "2d8+1"),
            "damage",
            List.of("1d4+2"),
            "growth",
            List.of("1d6"));
    private static final List<String> NAMES = List.of("Ann", "Goblin", "Prone", "<b>&\"'", "Žofie 🎲", "Cave");
    private static final List<JsonNode> HOSTILE =
            Json.MAPPER.readTree("""
            [null, true, [], {}, [null], [[]], "", " ", "\\u0000", "\\ud800", "../..", "%s", "1d0", "9999999999d6", "((((",
             0, -1, 0.5, 1e-320, 1e308, -1e308, 2147483647, -2147483648, 9007199254740993, 999999, 65536]""".formatted("x".repeat(3000))).valueStream().toList();

    private final RandomGenerator chance;
    private final List<TestScreen> sources;
    /** Values that a field always gets, by its name. */
    final Map<String, String> fixed = new HashMap<>();
    /** The share of values that are replaced by hostile ones. */
    double hostility;

    RandomMessages(RandomGenerator chance, List<TestScreen> sources) {
        this.chance = chance;
        this.sources = sources;
    }

    static <T> T pick(RandomGenerator chance, List<T> options) {
        return options.get(chance.nextInt(options.size()));
    }

    ObjectNode message(String action, Class<?> type) {
        return withChangedFields(record(type)).put("action", action);
    }

    /** A command that changes only some fields of a record must name fields that the record has. */
    private ObjectNode withChangedFields(ObjectNode message) {
        if (message.has("only") && hostility == 0) {
            JsonNode whole = message.valueStream()
                    .filter(value -> value.isObject() && !value.isEmpty())
                    .findFirst()
                    .orElseGet(() -> message.deepCopy().without("scene"));
            message.putArray("only").add(pick(chance, List.copyOf(whole.propertyNames())));
        }
        return message;
    }

    private ObjectNode record(Class<?> type) {
        ObjectNode object = NODES.objectNode();
        for (RecordComponent field : type.getRecordComponents()) {
            boolean optional =
                    field.getAnnotatedType().isAnnotationPresent(Nullable.class) && !fixed.containsKey(field.getName());
            if (!field.getAccessor().isAnnotationPresent(JsonIgnore.class) && (!optional || chance.nextBoolean())) {
                object.set(field.getName(), value(field.getName(), field.getGenericType()));
            }
        }
        return object;
    }

    private JsonNode value(String name, Type type) {
        if (chance.nextDouble() < hostility) {
            return pick(chance, HOSTILE);
        }
        if (type instanceof ParameterizedType map && map.getRawType() == Map.class) {
            return NODES.objectNode().set(pick(chance, NAMES), value(name, map.getActualTypeArguments()[1]));
        }
        if (type instanceof ParameterizedType list) {
            ArrayNode items = NODES.arrayNode();
            int size = list.getActualTypeArguments()[0] instanceof Class<?> item
                            && item.getSimpleName().equals("Point")
                    ? 4
                    : 2;
            for (int count = chance.nextInt(size) + 1; count > 0; count--) {
                items.add(value(name.replaceAll("s$", ""), list.getActualTypeArguments()[0]));
            }
            return items;
        }
        Class<?> plain = (Class<?>) type;
        if (plain.isEnum()) {
            return NODES.stringNode(
                    pick(chance, List.of(plain.getEnumConstants())).toString());
        }
        if (plain.isRecord()) {
            return composite(name, plain);
        }
        return switch (plain.getSimpleName().toLowerCase(Locale.ROOT)) {
            case "boolean" -> NODES.booleanNode(chance.nextBoolean());
            case "string" -> NODES.stringNode(text(name));
            case "double" -> NODES.numberNode(chance.nextDouble() * pick(chance, List.of(1, 1, 1, 100)));
            default -> NODES.numberNode(chance.nextInt(pick(chance, List.of(2, 2, 5, 20, 63, 100))));
        };
    }

    /** Often a copy of one that is shown, since settings and the like are seldom valid by luck. */
    private JsonNode composite(String name, Class<?> type) {
        if (type.getSimpleName().equals("Point") && (!name.equals("from") || chance.nextBoolean())) {
            return NODES.objectNode().put("x", chance.nextInt(1200)).put("y", chance.nextInt(900));
        }
        if (type == Words.class) {
            return Json.MAPPER.valueToTree(Words.verbatim(pick(chance, NAMES)));
        }
        if (type == CharacterSheet.class && chance.nextInt(8) > 0) {
            ObjectNode sheet = Json.MAPPER.valueToTree(CharacterSheet.blank(null)
                    .withScores(chance.ints(6, 8, 19).boxed().toList()));
            return sheet.set("skills", value("skills", type.getRecordComponents()[3].getGenericType()));
        }
        if (type == StatBlock.class && chance.nextInt(8) > 0) {
            return Json.MAPPER.valueToTree(
                    Reference.creature(pick(chance, List.of("goblin-warrior", "mage", "adult-red-dragon", "ghoul"))));
        }
        Set<String> fields = Arrays.stream(type.getRecordComponents())
                .map(RecordComponent::getName)
                .collect(Collectors.toSet());
        List<JsonNode> shown = sources.stream()
                .flatMap(screen -> screen.view.values().stream())
                .flatMap(entry -> entry.findValues(type.getSimpleName().equals("Turn") ? "turn" : name).stream())
                .filter(node -> node.isObject() && fields.equals(Set.copyOf(node.propertyNames())))
                .toList();
        if (shown.isEmpty() || chance.nextInt(3) == 0) {
            return record(type);
        }
        var copy = (ObjectNode) pick(chance, shown).deepCopy();
        String field = pick(chance, List.copyOf(copy.propertyNames()));
        return copy.path(field).isBoolean() ? copy.put(field, chance.nextBoolean()) : copy;
    }

    private String text(String name) {
        if (fixed.containsKey(name)) {
            return fixed.get(name);
        }
        if (RULE_WORDS.containsKey(name)) {
            return pick(chance, RULE_WORDS.get(name));
        }
        if (WORDS.containsKey(name)) {
            return pick(chance, WORDS.get(name));
        }
        String key = SHOWN_AS.getOrDefault(name, name);
        List<String> ids = new ArrayList<>();
        for (TestScreen screen : sources) {
            Optional.ofNullable(screen.at(key).path("id").stringValue(null)).ifPresent(ids::add);
            screen.view
                    .subMap(key + "/", key + "0")
                    .keySet()
                    .forEach(found -> ids.add(found.substring(found.lastIndexOf('/') + 1)));
            screen.view
                    .values()
                    .forEach(entry -> entry.path(key + "s").findValues("id").forEach(id -> ids.add(id.asString())));
            if (key.equals("scene")) {
                Optional.ofNullable(screen.at("board/live").path("scene").stringValue(null))
                        .ifPresent(ids::add);
            }
        }
        return pick(chance, ids.isEmpty() ? NAMES : ids);
    }
}
