package centerpiece.reference;

import static java.nio.charset.StandardCharsets.UTF_8;

import centerpiece.fifth.StatBlock;
import centerpiece.tabletop.monster.MonsterCommand.Correction;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Knows each stat block that a release has shipped by its digest, and so tells a campaign's plain copy from an edited one. */
public final class Released {
    static final String FILE = "bestiary/released.txt";

    private static final Map<String, String> CREATURE_BY_DIGEST = Reference.seed(FILE)
            .lines()
            .filter(line -> !line.startsWith("#"))
            .map(line -> line.split(" ", 2))
            .collect(Collectors.toMap(line -> line[1], line -> line[0]));

    private Released() {}

    /** For those that are just as a release shipped them, and not as the bestiary has them now. */
    public static List<Correction> corrections(Stream<StatBlock> copies) {
        return copies.distinct()
                .flatMap(copy -> Stream.ofNullable(CREATURE_BY_DIGEST.get(digest(copy)))
                        .map(creature -> new Correction(copy, Reference.creature(creature))))
                .filter(correction -> !correction.was().equals(correction.now()))
                .toList();
    }

    static String digest(StatBlock block) {
        return UUID.nameUUIDFromBytes(
                        canonical(JsonMapper.shared().valueToTree(block)).getBytes(UTF_8))
                .toString();
    }

    /** Without nulls and in the order of the names, so that a field added to a record changes no older digest. */
    private static String canonical(JsonNode node) {
        if (node.isObject()) {
            return node.propertyStream()
                    .filter(field -> !field.getValue().isNull())
                    .sorted(Map.Entry.comparingByKey())
                    .map(field -> field.getKey() + ":" + canonical(field.getValue()))
                    .collect(Collectors.joining(",", "{", "}"));
        }
        return node.isArray()
                ? node.valueStream().map(Released::canonical).collect(Collectors.joining(",", "[", "]"))
                : node.toString();
    }
}
