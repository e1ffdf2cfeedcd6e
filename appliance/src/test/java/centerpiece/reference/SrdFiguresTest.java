package centerpiece.reference;

import static centerpiece.reference.Srd.all;
import static centerpiece.reference.Srd.each;
import static centerpiece.reference.Srd.first;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import centerpiece.fifth.Ability;
import centerpiece.fifth.Action;
import centerpiece.fifth.ActionEffect;
import centerpiece.fifth.Damage;
import centerpiece.fifth.Defences;
import centerpiece.fifth.Spell;
import centerpiece.fifth.StatBlock;
import centerpiece.fifth.Uses;
import centerpiece.formats.monsters.Terms;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Holds the names and figures of the shipped creatures and spells to SRD 5.2.1. */
class SrdFiguresTest {
    private static final Map<String, Action.Timing> SECTIONS = Map.of(
            "Traits", Action.Timing.TRAIT,
            "Actions", Action.Timing.ACTION,
            "Bonus Actions", Action.Timing.BONUS,
            "Reactions", Action.Timing.REACTION,
            "Legendary Actions", Action.Timing.LEGENDARY);
    /** Parts of the entry above them, which the transcription sets as entries of their own. */
    private static final Pattern PART =
            Pattern.compile("\\d-\\d|(First|Second|Third) Roar|Forbiddance|Running Water|Stake to the Heart|Sunlight");

    /** Where a summary adds up what the SRD gives in parts. */
    private static final Map<String, String> SUMS = Map.of(
            "Power Word Heal", "All its hit points are 9999 at most.",
            "Tree Stride", "5 feet in and 5 feet out are 10.");

    private static final List<String> COUNTS =
            List.of("no one two three four five six seven eight nine ten eleven twelve".split(" "));
    private static final String DICE = "\\d+d\\d+(?:[+-]\\d+\\b)?";

    private final List<String> wrong = new ArrayList<>();

    @AfterEach
    void nothingDiffers() {
        assertThat(String.join("\n", wrong)).isEmpty();
    }

    private void same(String what, Object ours, Object theirs) {
        if (!lower(ours).equals(lower(theirs))) {
            wrong.add("%s: %s, and the SRD has %s".formatted(what, ours, theirs));
        }
    }

    private void holds(String what, boolean condition) {
        if (!condition) {
            wrong.add(what);
        }
    }

    @Test
    void theCreaturesAreTheSame() throws IOException {
        assertThat(Srd.creatures().stream().map(Srd.Creature::name))
                .containsExactlyInAnyOrderElementsOf(
                        Bestiary.list().stream().map(one -> one.look().name()).toList());
    }

    @Test
    void everyFigureAboveTheTraits() throws IOException {
        for (Srd.Creature theirs : Srd.creatures()) {
            StatBlock ours = ours(theirs);
            String name = theirs.name();
            String header = theirs.header();
            same(name + " kind", ours.kind(), header.lines().toList().get(1));
            same(name + " AC", ours.ac(), field("AC", header).split(" ", 2)[0]);
            same(name + " initiative", ours.initiative(), Integer.parseInt(first("Initiative (\\S+)", header)));
            same(name + " HP", ours.hp() + " (" + ours.hitDice() + ")", field("HP", header));
            same(name + " speed", ours.speed(), field("Speed", header).replace("ft.", "ft"));
            for (Ability ability : Ability.values()) {
                // Three tables repeat some cells.
                MatchResult row =
                        all(ability + " (\\d+) [+-]?\\d+ ([+-]?\\d+)", header).getFirst();
                same(name + " " + ability, ability.among(ours.scores()), row.group(1));
                same(name + " " + ability + " save", ours.save(ability), Integer.parseInt(row.group(2)));
            }
            same(
                    name + " skills",
                    ours.skills().stream()
                            .map(one ->
                                    "%s %+d".formatted(one.skill(), one.bonus()).replace('_', ' '))
                            .collect(Collectors.joining(", ")),
                    field("Skills", header));
            Defences defences = ours.defences();
            listed(ours, "Resistances", defences.resistances(), header);
            listed(ours, "Vulnerabilities", defences.vulnerabilities(), header);
            listed(
                    ours,
                    "Immunities",
                    Stream.concat(defences.immunities().stream(), defences.conditionImmunities().stream())
                            .toList(),
                    header);
            same(name + " gear", detail(ours, "Gear"), field("Gear", header).replaceAll("s \\((\\d+)\\)", " x $1"));
            same(name + " languages", languages(detail(ours, "Languages")), languages(field("Languages", header)));
            for (String label : List.of("Senses", "Languages")) {
                same(name + " " + label, each("(\\d+)", detail(ours, label)), each("(\\d+)", field(label, header)));
            }
            same(
                    name + " senses",
                    each("(\\w+) \\d", detail(ours, "Senses")),
                    each("(\\w+) \\d", field("Senses", header)));
            same(name + " challenge", ours.challenge(), first("\nCR (\\S+)", header));
            same(
                    name + " XP",
                    ours.xp(),
                    first("\nCR \\S+ \\((?:XP )?([\\d,]+)", header).replace(",", ""));
            same(name + " legendary actions", ours.legendaryActions(), count("Action Uses: (\\d)", theirs.whole()));
            same(name + " resistances", ours.legendaryResistance(), count("Resistance \\((\\d)", theirs.whole()));
        }
    }

    /** What holds only sometimes is a line for the DM to read, and is never applied. */
    private void listed(StatBlock ours, String label, List<?> list, String header) {
        String what = ours.name() + " " + label;
        String theirs = field(label, header).replaceAll("\\(.*?\\)", "");
        boolean sometimes = theirs.matches(".*\\b(from|chosen)\\b.*");
        same(what, words(list.toString()), words(sometimes ? "" : theirs));
        holds(what + " lacks its proviso", !sometimes || !detail(ours, label).isEmpty());
    }

    @Test
    void everyTraitAndActionWithItsUsesAndRolls() throws IOException {
        for (Srd.Creature theirs : Srd.creatures()) {
            Map<String, Action> written = written(ours(theirs)).stream()
                    .collect(Collectors.toMap(one -> one.timing() + " " + bare(one.name()), one -> one));
            for (Srd.Entry entry : entries(theirs)) {
                String what = theirs.name() + ", " + entry.title();
                Action ours = written.remove(SECTIONS.get(entry.section()) + " " + bare(entry.title()));
                if (ours == null) {
                    wrong.add(what + " is missing");
                } else {
                    entry(what, ours, entry);
                }
            }
            same(theirs.name() + " also has", written.keySet(), Set.of());
        }
    }

    private void entry(String what, Action ours, Srd.Entry theirs) {
        String text = theirs.text();
        same(
                what + " uses",
                Objects.toString(ours.uses(), ""),
                text.contains("take this action again until")
                        ? new Uses(Uses.Per.ROUND, 1, null)
                        : uses(theirs.title()));
        noOtherNumbers(what, ours.name() + " " + ours.text(), theirs.title() + " " + text);
        for (String dice : each("(" + DICE + ")", text)) {
            holds(what + " lacks " + dice, ours.text().contains(dice.replaceFirst("^1(d\\d+)$", "$1")));
        }
        for (String dc : each("DC (\\d+)", text)) {
            holds(what + " lacks DC " + dc, each("(\\d+)", ours.text()).contains(dc));
        }
        String reach = "((?:reach|range) [\\d/]+) f";
        same(what + " reach", each(reach, ours.text()), each(reach, text));
        List<MatchResult> rolls =
                all("(Melee|Ranged)(?: or Ranged)? Attack Roll: \\+(\\d+)|(\\w{3})\\w+ Saving Throw: DC (\\d+)", text);
        if (rolls.isEmpty()) {
            return;
        }
        same(
                what + " rolls",
                ours.effects().stream()
                        .filter(effect -> !"Charge".equals(effect.extrasOrNone().choice()))
                        .map(effect -> (effect.isAttack() ? effect.how() : effect.save()) + " " + effect.number())
                        .toList(),
                rolls.stream()
                        .map(roll -> roll.group(1) == null
                                ? roll.group(3) + " " + roll.group(4)
                                : roll.group(1) + " " + roll.group(2))
                        .toList());
        for (int i = 0; i < Math.min(rolls.size(), ours.effects().size()); i++) {
            ActionEffect effect = ours.effects().get(i);
            String outcome = text.substring(
                    rolls.get(i).end(), i + 1 < rolls.size() ? rolls.get(i + 1).start() : text.length());
            String amount = "\\d+(?: \\(" + DICE + "\\))? (?:\\w+ )?damage";
            String dealt = first(
                    "(?:Hit|Failure): (" + amount + "(?:,? plus " + amount + "(?! if))*)",
                    outcome.replaceAll("—or .*?—", " "));
            if (dealt.isEmpty()) {
                effect.damage().forEach(damage -> dealtIn(what, damage, outcome));
            } else {
                same(
                        what + " damage",
                        effect.damage().stream()
                                .map(one -> (one.dice() + " " + Objects.toString(one.type(), "")).strip())
                                .toList(),
                        each("((?:" + DICE + "\\)|\\d+)(?: \\w+)?) damage", dealt).stream()
                                .map(one -> one.replace(")", ""))
                                .toList());
            }
            same(what + " half", effect.half(), outcome.contains("Success: Half"));
            effect.conditions()
                    .forEach(one -> holds(what + " gives " + one, lower(outcome).contains(lower(one))));
            String area = first(
                    "(\\d+)-foot[\\w, -]*? (?:Cone|Line|Cube|Sphere|Cylinder|Emanation)",
                    outcome.split("Failure", 2)[0]);
            if (!area.isEmpty()) {
                same(
                        what + " area",
                        effect.area() == null ? "none" : effect.area().feet(),
                        area);
            }
            areaIn(what, effect, text);
        }
    }

    @Test
    void everySpellThatACreatureCasts() throws IOException {
        Map<String, String> spells = Srd.spells();
        int upcast = 0;
        for (Srd.Creature theirs : Srd.creatures()) {
            StatBlock block = ours(theirs);
            Set<String> named = new TreeSet<>();
            for (Srd.Entry entry : entries(theirs)) {
                String text = entry.text();
                boolean coven = entry.title().equals("Coven Magic");
                if (entry.title().equals("Multiattack") || !text.matches("(?s).*\\b(casts|to cast|can cast one) .*")) {
                    continue;
                }
                String dc = first("save DC (\\d+)", text + theirs.whole().replaceFirst("(?s).*\\*\\*Spellcasting", ""));
                List<MatchResult> cast = all(
                        spells.keySet().stream()
                                .sorted((one, other) -> other.length() - one.length())
                                .map(Pattern::quote)
                                .collect(Collectors.joining(
                                        "|", "(?<=casts |cast |casts the |, |: |or |with )(", ")\\b(?: \\((.*?)\\))?")),
                        entry.title().equals("Spellcasting")
                                ? text
                                : text.replaceFirst("\\. The spell.*| is cast.*", ""));
                for (MatchResult one : cast) {
                    String spell = one.group(1);
                    String note = Objects.toString(one.group(2), "");
                    String what = theirs.name() + ", " + entry.title() + ", " + spell;
                    Action ours = block.actions().stream()
                            .filter(action -> Terms.id(spell).equals(action.spell()))
                            .max((a, b) -> Boolean.compare(isFor(entry, spell, a), isFor(entry, spell, b)))
                            .orElse(null);
                    if (ours == null) {
                        wrong.add(what + " is not cast");
                        continue;
                    }
                    named.add(Terms.id(spell));
                    String source = requireNonNull(spells.get(spell));
                    int steps = Math.max(0, count("level (\\d) version", note) - count("\nLevel (\\d)", source));
                    upcast += steps > 0 ? 1 : 0;
                    holds(
                            what + " does not say its level",
                            steps == 0 || block.allText().contains(spell + " (" + note.replace(" version", ")")));
                    same(
                            what + " concentration",
                            ours.concentration(),
                            source.contains("Duration: Concentration") && !note.contains("no Concentration"));
                    if (coven || entry.title().equals("Spellcasting")) {
                        String line = text.substring(text.lastIndexOf('\n', one.start()) + 1, one.start());
                        same(what + " uses", Objects.toString(ours.uses(), ""), uses(coven ? "(1/Day" : "(" + line));
                    }
                    rolledAs(what, ours, source, steps, dc, first("\\+(\\d+) to hit with spell", theirs.whole()));
                }
            }
            same(
                    theirs.name() + " spells",
                    block.actions().stream()
                            .flatMap(action -> Stream.ofNullable(action.spell()))
                            .collect(Collectors.toCollection(TreeSet::new)),
                    named);
        }
        assertThat(upcast).isGreaterThan(50);
    }

    private static boolean isFor(Srd.Entry entry, String spell, Action action) {
        return bare(action.name()).equals(entry.title().equals("Spellcasting") ? spell : bare(entry.title()));
    }

    /** The spell's own dice are held by {@link #everySpell}. Here they grow as the SRD's sentence on slots says. */
    private void rolledAs(String what, Action ours, String source, int steps, String dc, String bonus) {
        Spell spell = Reference.spell(requireNonNull(ours.spell()));
        for (int i = 0; i < spell.effects().size(); i++) {
            ActionEffect effect = ours.effects().get(i);
            String number = effect.isAttack() ? bonus : effect.save() == null ? "" : dc;
            if (!number.isEmpty()) {
                same(what + " DC or bonus", effect.number(), number);
            }
            List<Damage> plain = spell.effects().get(i).damage();
            for (int roll = 0; roll < plain.size(); roll++) {
                int more = growth(plain.get(roll), source + "\n" + SUMS.getOrDefault(spell.name(), ""));
                same(
                        what + " dice",
                        count("(\\d+)d", effect.damage().get(roll).dice()),
                        count("(\\d+)d", plain.get(roll).dice()) + steps * more);
            }
        }
    }

    /** How many dice a roll gains for each slot level, or at each of a cantrip's steps. */
    private static int growth(Damage damage, String source) {
        String sentence = first("(?:Spell Slot|Cantrip Upgrade)\\. (.*?increases? by \\d+d)", source);
        List<String> types = each("([A-Z]\\w+) damage", sentence.replaceFirst("^The ", ""));
        return types.isEmpty() || lower(types).contains(lower(String.valueOf(damage.type())))
                ? count("by (\\d+)d", sentence)
                : 0;
    }

    @Test
    void everySpell() throws IOException {
        Map<String, String> spells = Srd.spells();
        assertThat(Reference.spells().values().stream().map(Spell::name))
                .containsExactlyInAnyOrderElementsOf(spells.keySet());
        spells.forEach((name, written) -> {
            String text = written + "\n" + SUMS.getOrDefault(name, "");
            Spell ours = Reference.spell(Terms.id(name));
            same(
                    name,
                    (ours.level() == 0 ? ours.school() + " Cantrip" : "Level " + ours.level() + " " + ours.school())
                            + " (" + String.join(", ", ours.classes()) + ")",
                    text.lines().toList().get(1));
            String time = field("Casting Time:", text);
            same(
                    name + " time",
                    ours.castingTime().split(",", 2)[0],
                    time.replace(" or Ritual", "").split(",", 2)[0]);
            same(
                    name + " timing",
                    ours.timing(),
                    time.startsWith("Bonus") ? "bonus" : time.startsWith("Reaction") ? "reaction" : "action");
            same(name + " ritual", ours.ritual(), time.contains("Ritual"));
            same(name + " range", ours.range(), field("Range:", text));
            same(name + " duration", ours.duration(), field("Duration:", text));
            same(name + " concentration", ours.concentration(), text.contains("Duration: Concentration"));
            String components = field("Components?:", text);
            same(name + " components", bare(ours.components()), bare(components));
            String cost = "(?i)(\\d[\\d,]*)\\+? (?:[gsc]p|Copper)";
            same(name + " cost", each(cost, ours.components()), each(cost, components));
            same(name + " used up", ours.components().contains("used up"), components.contains("consume"));
            noOtherNumbers(name, ours.summary(), text);
            List<ActionEffect> higher =
                    ours.castBy(new Spell.Caster(5, 0, 0, 0), ours.level() + 1).effects();
            for (int i = 0; i < higher.size(); i++) {
                ActionEffect effect = ours.effects().get(i);
                spellEffect(name, effect, text);
                for (int roll = 0; roll < effect.damage().size(); roll++) {
                    Damage damage = effect.damage().get(roll);
                    same(
                            name + " growth of " + damage.dice(),
                            count("(\\d+)d", higher.get(i).damage().get(roll).dice()) - count("(\\d+)d", damage.dice()),
                            growth(damage, text));
                }
            }
        });
    }

    private void spellEffect(String name, ActionEffect effect, String text) {
        holds(name + " attack", !effect.isAttack() || lower(text).contains(lower(effect.how()) + " spell attack"));
        holds(
                name + " save",
                effect.save() == null
                        || !all("(?i)\\b" + effect.save() + "\\w+ sav", text).isEmpty());
        holds(name + " half", !effect.half() || lower(text).contains("half"));
        effect.conditions()
                .forEach(one -> holds(name + " gives " + one, lower(text).contains(lower(one))));
        effect.damage().forEach(damage -> dealtIn(name, damage, text));
        areaIn(name, effect, text);
    }

    @Test
    void noSentenceIsCopied() throws IOException {
        Set<String> theirs = new HashSet<>();
        Srd.creatures().forEach(one -> one.entries().forEach(entry -> theirs.addAll(runs(entry.text()))));
        Srd.spells().values().forEach(text -> theirs.addAll(runs(text)));
        Stream.concat(
                        Reference.spells().values().stream().map(Spell::summary),
                        Bestiary.list().stream()
                                .flatMap(one -> Reference.creature(one.id()).actions().stream())
                                // A list of spells is only names.
                                .map(action -> action.text().split("\n", 2)[0]))
                .flatMap(text -> runs(text).stream())
                .filter(theirs::contains)
                .forEach(wrong::add);
    }

    private static List<String> runs(String text) {
        return each("(?<![\\w'])(?=((?:[\\w']+\\W+){11}[\\w']+))", lower(text));
    }

    private void dealtIn(String what, Damage damage, String text) {
        String type = damage.type() == null ? "" : lower(damage.type());
        holds(
                what + " deals " + damage,
                !all("\\b" + Pattern.quote(damage.dice()) + "(?![\\d+])", text).isEmpty()
                        && lower(text).contains(type));
    }

    private void areaIn(String what, ActionEffect effect, String text) {
        holds(
                what + " covers " + effect.area(),
                effect.area() == null
                        // Within 5 feet of a ball that is 5 feet across.
                        || (effect.area().feet() == 15
                                && text.contains("5-foot-diameter")
                                && text.contains("within 5 feet"))
                        || !all("\\b" + effect.area().feet() + "[- ]f", text).isEmpty());
    }

    /** A summary may leave a number out, but has none of its own. */
    private void noOtherNumbers(String what, String ours, String theirs) {
        Set<String> others = numbers(ours);
        others.removeAll(numbers(theirs));
        others.remove("1");
        words(theirs).forEach(word -> others.remove(String.valueOf(word.equals("twice") ? 2 : COUNTS.indexOf(word))));
        holds(what + " has " + others, others.isEmpty());
    }

    private static Set<String> numbers(String text) {
        return new TreeSet<>(each(
                "(" + DICE + "|(?<![d\\d])\\d+)",
                text.replaceAll("(\\d),(\\d{3})", "$1$2").replaceAll("(d\\d+) \\+ (\\d)", "$1+$2")));
    }

    private static StatBlock ours(Srd.Creature theirs) {
        return Reference.creature(Terms.id(theirs.name()));
    }

    private static List<Srd.Entry> entries(Srd.Creature creature) {
        List<Srd.Entry> entries = new ArrayList<>();
        for (Srd.Entry entry : creature.entries()) {
            if (PART.matcher(entry.title()).matches()) {
                Srd.Entry above = entries.removeLast();
                entries.add(new Srd.Entry(
                        above.section(), above.title(), above.text() + " " + entry.title() + " " + entry.text()));
            } else {
                entries.add(entry);
            }
        }
        return entries;
    }

    /** Without the spells that its lists were turned into. */
    private static List<Action> written(StatBlock block) {
        return block.actions().stream()
                .filter(action -> action.spell() == null
                        || !action.text()
                                .endsWith(Reference.spell(action.spell()).summary()))
                .toList();
    }

    private static Object uses(String title) {
        int daily = count("\\((\\d)/Day", title);
        int face = count("\\(Recharge (\\d)", title);
        if (title.contains("Short or Long Rest")) {
            return new Uses(Uses.Per.SHORT_REST, 1, null);
        }
        return daily > 0
                ? new Uses(Uses.Per.DAY, daily, null)
                : face > 0 ? new Uses(Uses.Per.RECHARGE, face, null) : "";
    }

    /** The names, and how many others. */
    private static Set<String> languages(String line) {
        return words(each(
                        "\\b((?!And|Cant|None|Understands)[A-Z]\\w+|\\w+(?<!any)(?= languages?))",
                        line.replaceAll(" (more|other) ", " "))
                .toString());
    }

    private static String field(String label, String text) {
        return first("\n" + label + " (.*)", text);
    }

    private static String detail(StatBlock block, String label) {
        return block.details().stream()
                .filter(detail -> detail.label().equals(label))
                .map(StatBlock.Detail::text)
                .collect(Collectors.joining());
    }

    private static int count(String regex, String text) {
        return Integer.parseInt("0" + first(regex, text));
    }

    private static String bare(String title) {
        return title.split(" \\(", 2)[0];
    }

    private static Set<String> words(String text) {
        return new TreeSet<>(each("(\\w+)", lower(text)));
    }

    private static String lower(Object value) {
        return value.toString().toLowerCase(Locale.ROOT);
    }
}
