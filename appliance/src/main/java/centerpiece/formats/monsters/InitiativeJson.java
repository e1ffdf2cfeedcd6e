package centerpiece.formats.monsters;

import centerpiece.fifth.Ability;
import centerpiece.formats.TypedJson;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Improved Initiative's stat blocks, written out as the lines that they would have in a book. */
final class InitiativeJson {
    private static final List<String> LISTS = List.of(
            "Speed",
            "Saves",
            "Skills",
            "Damage Vulnerabilities",
            "Damage Resistances",
            "Damage Immunities",
            "Condition Immunities",
            "Senses",
            "Languages",
            "Challenge");
    private static final List<String> SECTIONS =
            List.of("Traits", "Actions", "Bonus Actions", "Reactions", "Legendary Actions", "Mythic Actions");

    private InitiativeJson() {}

    static List<List<Line>> blocks(JsonNode root) {
        return creatures(root)
                .limit(MonsterFile.MAX_MONSTERS + 1)
                .map(creature -> Line.allOf(text(creature)))
                .toList();
    }

    /** One creature, a list, or an export, which holds each under a "Creatures." key and sometimes as a string. */
    private static Stream<JsonNode> creatures(JsonNode node) {
        if (node.has("Name")) {
            return Stream.of(node);
        }
        Stream<JsonNode> inner = node.isArray()
                ? node.valueStream()
                : node.propertyStream()
                        .filter(entry -> entry.getKey().contains("Creatures"))
                        .map(entry -> entry.getValue().isString()
                                ? TypedJson.read(entry.getValue().asString())
                                : entry.getValue());
        return inner.flatMap(InitiativeJson::creatures);
    }

    private static String text(JsonNode creature) {
        String name = line(creature.path("Name"));
        var text = new StringBuilder(name.matches(".*[\\p{L}\\d].*") ? name : "Unnamed");
        text.append("\n%s\nAC %s\nHP %s %s\n"
                .formatted(
                        line(creature.path("Type")),
                        figure(creature.path("AC")),
                        figure(creature.path("HP")),
                        line(creature.path("HP").path("Notes"))));
        JsonNode scores = creature.path("Abilities");
        for (Ability ability : Ability.values()) {
            text.append(ability + " " + scores.path(Terms.label(ability)).asInt(10) + "\n");
        }
        // Its modifier is what is added to Dexterity's.
        text.append("Initiative ")
                .append(Ability.modifier(scores.path("Dex").asInt(10))
                        + creature.path("InitiativeModifier").asInt(0));
        for (String list : LISTS) {
            String value = line(creature.path(list.replace(" ", "")));
            text.append(value.isEmpty() ? "" : "\n" + list + " " + value);
        }
        for (String section : SECTIONS) {
            text.append('\n').append(section);
            for (JsonNode entry : creature.path(section.replace(" ", ""))) {
                String usage = line(entry.path("Usage"));
                text.append("\n**%s%s.** %s"
                        .formatted(
                                line(entry.path("Name")).replaceFirst("\\.$", ""),
                                usage.isEmpty() ? "" : " (" + usage + ")",
                                entry.path("Content").asString("")));
            }
        }
        return text.toString();
    }

    private static String figure(JsonNode node) {
        return line(node.isObject() ? node.path("Value") : node);
    }

    private static String line(JsonNode node) {
        if (node.isArray()) {
            return node.valueStream().map(InitiativeJson::line).collect(Collectors.joining(", "));
        }
        return node.isObject()
                ? "%s %+d"
                        .formatted(
                                line(node.path("Name")), node.path("Modifier").asInt(0))
                : node.isNull() ? "" : node.asString("").replaceAll("\\R", " ").strip();
    }
}
