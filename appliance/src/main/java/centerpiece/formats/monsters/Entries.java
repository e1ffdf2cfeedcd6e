package centerpiece.formats.monsters;

import static centerpiece.formats.monsters.Terms.pattern;

import centerpiece.fifth.Action;
import centerpiece.fifth.Action.Timing;
import centerpiece.fifth.StatBlock;
import centerpiece.fifth.Uses;
import centerpiece.game.Require;
import centerpiece.game.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The traits and actions of a stat block, taken a line at a time. */
final class Entries {
    private static final Pattern DICE = pattern("\\dd\\d");
    static final String NOTES = "Notes";

    private static final Map<String, Timing> SECTIONS = Map.of(
            "traits", Timing.TRAIT,
            "actions", Timing.ACTION,
            "bonus-actions", Timing.BONUS,
            "reactions", Timing.REACTION,
            "legendary-actions", Timing.LEGENDARY,
            "mythic-actions", Timing.LEGENDARY,
            "lair-actions", Timing.TRAIT);
    /** Without bold type, a name is a few capitalised words and a full stop, or anything short before an attack. */
    private static final Pattern PLAIN_TITLE = Pattern.compile(
            "(\\p{Lu}[\\p{L}'/-]*+(?: (?:\\p{Lu}[\\p{L}'/-]*+|of|the|and|or|to|with|in|from|an?|\\+\\d)){0,5}(?: \\([^()]{1,45}\\))?)\\.(?: |$)"
                    + "|(\\p{L}[^.:]{0,60})[.:] (?=(?:Melee|Ranged)\\b|[+-]\\d+ to hit)");

    private static final Pattern BEGINS_WITH_ROLL = pattern("Melee|Ranged|" + Terms.ABILITY + " sav");
    private static final Pattern RECHARGE = pattern("\\(Recharge ([1-6])");
    private static final Pattern DAILY = pattern("\\(([1-9]\\d?) ?/ ?Day");
    private static final Pattern REST = pattern("\\(Recharges? after a (Short|Long)");
    private static final Pattern ONLY_USES =
            pattern(" ?\\((?:Recharge [1-6](?: ?- ?6)?|[1-9]\\d? ?/ ?Day|Recharges? after a [a-z ]{4,14} Rest)\\)");
    private static final Pattern LEGENDARY_USES = pattern("(?:can take|Uses:) (\\d{1,2})\\b");
    private static final Pattern OWN_LINE = pattern("at will|\\de?/day|cantrips|\\d\\w\\w level");

    private record Entry(String title, Timing timing, StringBuilder text) {}

    private final boolean bold;
    private final List<Entry> entries = new ArrayList<>();
    private Timing timing = Timing.TRAIT;
    private @Nullable Entry open;
    private boolean begun;
    private int legendaryUses = 3;

    /** @param bold whether the names are in bold type, which leaves no need to guess at them */
    Entries(boolean bold) {
        this.bold = bold;
    }

    boolean hasBegun() {
        return begun;
    }

    /** False if the line is neither a section's heading nor the start of an entry. */
    boolean start(Line line) {
        Timing section = line.text().length() < 20 ? SECTIONS.get(Terms.id(line.text())) : null;
        Matcher plain = PLAIN_TITLE.matcher(line.text());
        String title = line.title();
        if (section != null) {
            timing = section;
            open = null;
        } else if (title != null) {
            add(title, line.text().substring(Math.min(line.text().length(), title.length() + 1)));
        } else if (plain.lookingAt() && isTitle(plain, line.text().substring(plain.end()))) {
            add(plain.group(plain.group(1) == null ? 2 : 1), line.text().substring(plain.end()));
        } else {
            return false;
        }
        begun = true;
        return true;
    }

    /** Among bold names, a plain one counts only before a roll, as when the DM adds an attack to a copy. */
    private boolean isTitle(Matcher plain, String rest) {
        return bold
                ? isBetweenSentences() && BEGINS_WITH_ROLL.matcher(rest).lookingAt()
                : plain.group(2) != null || isBetweenSentences();
    }

    /** Text that belongs to nothing is kept as a note. */
    void carryOn(String text) {
        if (open != null) {
            open.text().append(OWN_LINE.matcher(text).lookingAt() ? '\n' : ' ').append(text);
            Require.between(
                    Words.of("The length of {0}", open.title()), open.text().length(), 0, Action.MAX_TEXT);
            return;
        }
        if (timing == Timing.LEGENDARY) {
            legendaryUses = Terms.number(LEGENDARY_USES, text).orElse(legendaryUses);
            if (LEGENDARY_USES.matcher(text).find() && text.length() < 30) {
                return;
            }
        }
        add(NOTES, text);
    }

    /** A list of spells ends with no full stop. */
    private boolean isBetweenSentences() {
        return open == null
                || open.text().indexOf("\n") >= 0
                || (!open.text().isEmpty()
                        && ".)!".indexOf(open.text().charAt(open.text().length() - 1)) >= 0);
    }

    private void add(String title, String text) {
        Require.between("The number of actions", entries.size() + 1, 0, StatBlock.MAX_ACTIONS);
        open = new Entry(
                title, timing, new StringBuilder(Require.atMost(Words.verbatim(title), text.strip(), Action.MAX_TEXT)));
        entries.add(open);
    }

    StatBlock addedTo(StatBlock block) {
        // Before the work on each entry, some of which looks at all the others.
        Require.atMost(
                Words.of("The text of {0}", block.name()),
                entries.stream().map(Entry::text).collect(Collectors.joining()),
                StatBlock.MAX_TEXT);
        List<Action> actions = entries.stream().map(Entries::action).toList();
        return block.withActions(actions.stream()
                        .map(action -> borrowing(action, actions))
                        .toList())
                .withLegendaryActions(
                        actions.stream().anyMatch(action -> action.timing() == Timing.LEGENDARY) ? legendaryUses : 0)
                .withLegendaryResistance(entries.stream()
                        .filter(entry -> entry.title().startsWith("Legendary Resistance"))
                        .mapToInt(entry -> Terms.number(DAILY, entry.title()).orElse(3))
                        .findFirst()
                        .orElse(0));
    }

    private static Action action(Entry entry) {
        String title = entry.title();
        String text = entry.text().toString().strip();
        Uses uses = Terms.number(RECHARGE, title)
                .map(face -> new Uses(Uses.Per.RECHARGE, face, null))
                .or(() -> Terms.number(DAILY, title).map(count -> new Uses(Uses.Per.DAY, count, null)))
                .or(() -> Terms.find(REST, title)
                        .map(rest ->
                                new Uses(rest.equalsIgnoreCase("short") ? Uses.Per.SHORT_REST : Uses.Per.DAY, 1, null)))
                .orElse(null);
        return Behaviour.of(new Action(
                ONLY_USES.matcher(title).replaceFirst(""),
                entry.timing(),
                text,
                List.of(),
                uses,
                null,
                false,
                null,
                null));
    }

    /** A legendary action that "makes one Rend attack" rolls as Rend does. */
    private static Action borrowing(Action action, List<Action> all) {
        if (action.timing() == Timing.TRAIT
                || action.name().startsWith("Multiattack")
                || !action.effects().isEmpty()) {
            return action;
        }
        return all.stream()
                .filter(other -> !other.effects().isEmpty())
                .filter(other -> pattern("\\b(?:one|an?|(?<!or )uses(?: its)?) "
                                + Pattern.quote(other.name().split(" \\(", 2)[0]) + "\\b")
                        .matcher(action.text())
                        .find())
                .findFirst()
                .map(other -> action.withEffects(other.effects())
                        .withLeftToDm(
                                // Dice of its own, such as what it heals, are not rolled.
                                DICE.matcher(action.text()).find() ? action.text() : other.leftToDm()))
                .orElse(action);
    }
}
