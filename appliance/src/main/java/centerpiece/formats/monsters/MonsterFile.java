package centerpiece.formats.monsters;

import static centerpiece.formats.monsters.Terms.pattern;

import centerpiece.fifth.Spell;
import centerpiece.fifth.StatBlock;
import centerpiece.formats.TypedJson;
import centerpiece.game.Refusal;
import centerpiece.game.Words;
import centerpiece.tabletop.monster.MonsterCommand.Described;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * The stat blocks in text from a PDF, in Markdown or in Improved Initiative's JSON.
 *
 * @param leftOut why, once for each stat block that was left out
 */
public record MonsterFile(List<Described> monsters, List<Words> leftOut) {
    public static final int MAX_MONSTERS = 500;

    private static final Pattern KIND = pattern("(?:Tiny|Small|Medium|Large|Huge|Gargantuan) [^.:]{3,120}");
    private static final Pattern FIGURE = pattern("\\d{1,6}(?:$| ?\\(| [a-z]|,\\d)");

    /** @param spells by id, for the spells that the monsters cast */
    public static MonsterFile read(String text, Map<String, Spell> spells) {
        boolean json = !text.stripLeading().startsWith("{{") && TypedJson.isOne(text);
        List<List<Line>> blocks = json ? InitiativeJson.blocks(TypedJson.read(text)) : split(Line.allOf(text));
        if (blocks.isEmpty()) {
            throw Refusal.invalid("No stat block was found. One needs a name, then lines for AC and HP.");
        }
        if (blocks.size() > MAX_MONSTERS) {
            throw Refusal.tooLarge("The limit is {0} stat blocks at a time.", MAX_MONSTERS);
        }
        List<Described> monsters = new ArrayList<>();
        List<Words> problems = new ArrayList<>();
        for (List<Line> lines : blocks) {
            try {
                monsters.add(monster(lines, spells));
            } catch (Refusal refusal) {
                Line first = lines.getFirst();
                String name =
                        first.text().substring(0, Math.min(60, first.text().length()));
                problems.add(
                        json
                                ? Words.joined(": ", List.of(name, refusal.words()))
                                : Words.of("{0} (line {1}): {2}", name, first.number(), refusal.words()));
            }
        }
        return new MonsterFile(List.copyOf(monsters), List.copyOf(problems));
    }

    @JsonProperty
    public List<String> problems() {
        return leftOut.stream().map(Words::english).toList();
    }

    /** Refuses if any was left out. */
    public List<Described> all() {
        if (!leftOut.isEmpty()) {
            throw Refusal.invalid(Words.joined(" ", leftOut.subList(0, Math.min(5, leftOut.size()))));
        }
        return monsters;
    }

    private static List<List<Line>> split(List<Line> lines) {
        List<Integer> starts = new ArrayList<>();
        for (int at = 0; at < lines.size(); at++) {
            if (opensBlock(lines, at)) {
                boolean hasKind =
                        at > 0 && KIND.matcher(lines.get(at - 1).text()).matches();
                // "Huge Spider" may be a name, if nothing that could be one stands above it.
                boolean nameAbove =
                        hasKind && at > 1 && !lines.get(at - 2).text().endsWith(".");
                int start = Math.max(0, at - (nameAbove ? 2 : 1));
                if (starts.isEmpty() || start > starts.getLast()) {
                    starts.add(start);
                }
            }
        }
        List<List<Line>> blocks = new ArrayList<>();
        for (int i = 0; i < starts.size(); i++) {
            blocks.add(lines.subList(starts.get(i), i + 1 < starts.size() ? starts.get(i + 1) : lines.size()));
        }
        return blocks;
    }

    /** The first field of a block: one under a size and type, or else an AC or HP with neither just above it. */
    private static boolean opensBlock(List<Line> lines, int at) {
        Line line = lines.get(at);
        if (Field.of(line.text()) == null || line.title() != null) {
            return false;
        }
        boolean underKind = at > 0 && KIND.matcher(lines.get(at - 1).text()).matches();
        return underKind
                || (isFigure(line)
                        && (at == 0 || Field.of(lines.get(at - 1).text()) == null)
                        && lines.subList(Math.max(0, at - 2), at).stream()
                                .noneMatch(above -> Field.of(above.text()) == Field.AC && !isFigure(above)));
    }

    private static boolean isFigure(Line line) {
        Field field = Field.of(line.text());
        return (field == Field.AC || field == Field.HP)
                && FIGURE.matcher(field.valueIn(line.text())).lookingAt();
    }

    private static Described monster(List<Line> lines, Map<String, Spell> spells) {
        String name = lines.getFirst().text();
        boolean hasKind = lines.size() > 1 && Field.of(lines.get(1).text()) == null;
        if (isFigure(lines.getFirst()) || (!hasKind && KIND.matcher(name).matches() && name.contains(","))) {
            throw Refusal.invalid("It has no name. Put one on the line above.");
        }
        var header = new Header();
        var entries = new Entries(lines.stream().anyMatch(line -> line.title() != null));
        for (Line line : lines.subList(hasKind ? 2 : 1, lines.size())) {
            boolean inHeader = !entries.hasBegun();
            if ((inHeader && line.title() == null && header.take(line.text())) || entries.start(line)) {
                continue;
            }
            // Any other heading begins the next part of the document.
            if (line.heading()) {
                break;
            }
            if (!(inHeader && header.carryOn(line.text()))) {
                entries.carryOn(line.text());
            }
        }
        StatBlock bare =
                entries.addedTo(header.block(name, hasKind ? lines.get(1).text() : ""));
        StatBlock block = bare.withActions(new Spellcasting(bare, spells).actions());
        block.check();
        return new Described(Looks.of(block, header.value(Field.TOKEN)), block);
    }
}
