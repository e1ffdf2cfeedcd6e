package centerpiece.reference;

import centerpiece.fifth.StatBlock;
import centerpiece.formats.monsters.MonsterFile;
import centerpiece.formats.monsters.Terms;
import centerpiece.game.Refusal;
import centerpiece.tabletop.monster.MonsterCommand.Described;
import centerpiece.tabletop.state.Look;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The creatures of seeds/bestiary. They are held as text, to save memory, and read one at a time. */
public final class Bestiary {
    static final List<String> FILES = List.of("animals.md", "dragons.md", "people.md", "monsters.md");

    private static final Map<String, String> TEXTS = texts();
    /** A trait that many creatures have is only named in their stat blocks, and written out here. */
    private static final Map<String, String> SHARED = Reference.seed("bestiary/shared-traits.md")
            .lines()
            .filter(line -> line.startsWith("**"))
            .collect(Collectors.toMap(line -> line.substring(0, line.indexOf(".**") + 3), line -> line));

    /** What a list shows of a creature, and what a search looks in. */
    public record Listed(String id, Look look, String kind, String challenge, int hp, int ac) {}

    private static final class Index {
        static final List<Listed> ALL = TEXTS.keySet().stream()
                .map(id -> {
                    Described monster = monster(id);
                    StatBlock block = monster.block();
                    return new Listed(id, monster.look(), block.kind(), block.challenge(), block.hp(), block.ac());
                })
                .toList();
    }

    private Bestiary() {}

    public static List<Listed> list() {
        return Index.ALL;
    }

    public static Described monster(String id) {
        String text = TEXTS.get(id);
        if (text == null) {
            throw Refusal.missing("creature");
        }
        String whole = text.lines().map(line -> SHARED.getOrDefault(line, line)).collect(Collectors.joining("\n"));
        return MonsterFile.read(whole, Reference.spells()).all().getFirst();
    }

    private static Map<String, String> texts() {
        Map<String, String> texts = new TreeMap<>();
        for (String file : FILES) {
            List<String> parts = List.of(Reference.seed("bestiary/" + file).split("\n## ", -1));
            parts.subList(1, parts.size())
                    .forEach(text -> texts.put(Terms.id(text.substring(0, text.indexOf('\n'))), text));
        }
        return texts;
    }
}
