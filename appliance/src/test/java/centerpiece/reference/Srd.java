package centerpiece.reference;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** SRD 5.2.1 as plain text. It shares nothing with the stat block reader, so that a slip of the reader's shows. */
final class Srd {
    private static final String SECTION = "(?:Traits|Actions|Bonus Actions|Reactions|Legendary Actions)\n";

    /** Mistakes of the transcription: the creature, what it has, and what it should have. */
    private static final List<List<String>> SLIPS = List.of(
            List.of("Archmage", "XP 8,000", "XP 8,400"),
            List.of("Young White Dragon", "INT 6 -2 2", "INT 6 -2 -2"),
            List.of("Will-o'-Wisp", "STR -5", "STR 1 -5"),
            List.of("Druid", "Long-strider", "Longstrider"),
            List.of("Medusa", "**Petrifying Gaze", "# Bonus Actions\n**Petrifying Gaze"));

    /** @param title with its uses, as in "Fire Breath (Recharge 5-6)" */
    record Entry(String section, String title, String text) {}

    record Creature(String name, String header, List<Entry> entries, String whole) {}

    private Srd() {}

    static List<Creature> creatures() throws IOException {
        List<Creature> creatures = new ArrayList<>();
        for (String part :
                (chapter("monsters.md") + "\n" + chapter("animals.md")).split("\n# (?!" + SECTION + ")", -1)) {
            if (part.contains("**AC**")) {
                creatures.add(creature(part));
            }
        }
        return creatures;
    }

    private static Creature creature(String written) {
        String name = written.substring(0, written.indexOf('\n'));
        String text = written;
        for (List<String> slip : SLIPS) {
            text = slip.get(0).equals(name) ? text.replace(slip.get(1), slip.get(2)) : text;
        }
        List<String> sections = List.of(text.split("\n# ", -1));
        List<Entry> entries = new ArrayList<>();
        for (String section : sections.subList(1, sections.size())) {
            for (MatchResult entry : all("(?s)\n\\*\\*([^*]+)\\.\\*\\*(.*?)(?=\n\\*\\*[^*]+\\.\\*\\*|$)", section)) {
                entries.add(new Entry(
                        section.substring(0, section.indexOf('\n')),
                        entry.group(1),
                        entry.group(2).replace("*", "").strip()));
            }
        }
        return new Creature(name, sections.getFirst().replace("*", ""), entries, text);
    }

    /** By name. A spell's text takes in the headings under it, such as those of what it summons. */
    static Map<String, String> spells() throws IOException {
        Map<String, String> spells = new LinkedHashMap<>();
        for (String part : chapter("spells.md").replace("*", "").split("\n# (?=.*\n.*\nCasting Time:)", -1)) {
            if (part.contains("\nCasting Time:")) {
                spells.put(part.substring(0, part.indexOf('\n')), part);
            }
        }
        return spells;
    }

    static List<MatchResult> all(String regex, String text) {
        return Pattern.compile(regex).matcher(text).results().toList();
    }

    /** The first group of each match. */
    static List<String> each(String regex, String text) {
        return all(regex, text).stream().map(found -> found.group(1)).toList();
    }

    /** Empty if there is no match. */
    static String first(String regex, String text) {
        return each(regex, text).stream().findFirst().orElse("");
    }

    /** A table's cells come on one line, a name in bold has two stars, and dice have no spaces. */
    private static String chapter(String file) throws IOException {
        String samples = System.getenv("CENTERPIECE_SAMPLES");
        assumeTrue(samples != null, "CENTERPIECE_SAMPLES does not name a folder with srd-5.2.1/ in it");
        return Files.readString(Path.of(samples, "srd-5.2.1", file))
                .replaceAll("</?strong>|<br>|<hr>|&emsp;|_", "")
                .replace("<table>", "\nTable")
                .replaceAll("(?:\\s*+</?t\\w++[^>]*+>)++", " ")
                .replaceAll("[−–]", "-")
                .replace('’', '\'')
                .replaceAll("(d\\d+) ([+-]) (\\d)", "$1$2$3")
                .replaceAll("(?m)^#+ ", "# ")
                .replaceAll(" +", " ")
                .replaceAll(" ?\n\\s*", "\n");
    }
}
