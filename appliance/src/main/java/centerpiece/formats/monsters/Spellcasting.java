package centerpiece.formats.monsters;

import static centerpiece.formats.monsters.Terms.pattern;

import centerpiece.fifth.Ability;
import centerpiece.fifth.Action;
import centerpiece.fifth.ActionEffect;
import centerpiece.fifth.Damage;
import centerpiece.fifth.Extras;
import centerpiece.fifth.Spell;
import centerpiece.fifth.StatBlock;
import centerpiece.fifth.Trait;
import centerpiece.fifth.Trigger;
import centerpiece.fifth.Uses;
import centerpiece.game.Copies;
import centerpiece.game.Require;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns the spells that a stat block names into actions of its own. One that the box does not know stays as text. */
final class Spellcasting {
    private static final int LONGEST_NAME = 5;
    private static final Pattern DC = pattern("spell (?:save )?DC (\\d{1,2})");
    private static final Pattern BONUS = pattern("([+-]\\d{1,2}) (?:to hit with spell|spell attack)");
    private static final Pattern ABILITY = pattern("(?:using|ability is|with) " + Terms.ABILITY);
    private static final Pattern CASTER_LEVEL = pattern("(\\d{1,2})\\w\\w-level spellcaster");
    private static final Pattern LIST = pattern("(?:at will\\)?|\\b([1-9])e?/day(?: each)?|level \\(\\d slots?\\)) ?:");
    private static final Pattern CASTS = pattern("\\b(?:casts|to cast) ((?:(?!, and it )[^.])*+)");
    private static final Pattern WORD = pattern("\\([^()]*+\\)|[\\w'/]++|[,;]");
    private static final Pattern SLOT = pattern("^\\(level ([1-9])");
    private static final Pattern ON_ITSELF = pattern("\\bon itself|self only");
    private static final Pattern HOURS = pattern("(?:\\bfor|duration is) ([1-9]\\d?) hours");
    private static final Pattern UNENDED = pattern("doesn't (?:end|break) the (?:spell|charm)");
    private static final Pattern UNHELD = pattern("\\bno concentration");

    private static final Pattern PLAIN_CASTING =
            pattern("\\b(?:uses Spellcasting to cast|casts|spell)\\b|\\([^()]*+\\)|requiring no [^.]*+|using [^.]*+");

    private final StatBlock block;
    private final Map<String, Spell> spells;
    private final Map<Action, Spell.Caster> casters = new HashMap<>();

    Spellcasting(StatBlock block, Map<String, Spell> spells) {
        this.block = block;
        this.spells = spells;
    }

    static boolean isExpanded(Action action, Map<String, Spell> spells) {
        Spell spell = action.spell() == null ? null : spells.get(action.spell());
        return spell != null && action.text().endsWith(spell.summary());
    }

    List<Action> actions() {
        Set<String> names = block.actions().stream().map(Action::name).collect(Collectors.toCollection(HashSet::new));
        List<Action> actions = new ArrayList<>();
        for (Action action : block.actions()) {
            boolean mayList = action.name().contains("Spellcasting") || action.timing() == Action.Timing.TRAIT;
            List<Action> listed = mayList ? listed(action) : List.of();
            List<Action> cast = listed.isEmpty() ? castIn(action) : listed;
            if (listed.isEmpty() && cast.size() == 1) {
                Action spell = cast.getFirst();
                actions.add(action.withEffects(spell.effects().stream()
                                .map(effect -> asItSays(effect, action.text()))
                                .toList())
                        .withSpell(spell.spell())
                        .withConcentration(spell.concentration())
                        .withLeftToDm(leftToDm(action, spell)));
            } else {
                actions.add(action);
                Uses shared = listed.isEmpty() && action.uses() != null
                        ? new Uses(action.uses().per(), action.uses().count(), action.name())
                        : null;
                cast.stream()
                        .filter(spell -> names.add(spell.name()))
                        .map(spell -> shared == null ? spell : spell.withUses(shared))
                        .forEach(actions::add);
            }
            Require.between("The number of actions", actions.size(), 0, StatBlock.MAX_ACTIONS);
        }
        return List.copyOf(actions);
    }

    /** An action may give the spell a time of its own, or an exception to what ends it, which is then the DM's to end. */
    private static ActionEffect asItSays(ActionEffect effect, String text) {
        Extras extras = effect.extras();
        if (extras == null) {
            return effect;
        }
        Trait trait = extras.trait();
        return effect.withExtras(extras.withRounds(
                        Terms.number(HOURS, text).map(hours -> 600 * hours).orElse(extras.rounds()))
                .withTrait(
                        trait != null && UNENDED.matcher(text).find()
                                ? trait.withTriggers(
                                        Copies.minus(trait.triggers(), trigger -> trigger.does() == Trigger.Does.END))
                                : trait));
    }

    /** What the spell leaves, and whatever the action says besides its casting. */
    private static @Nullable String leftToDm(Action action, Action spell) {
        var text = new Unread(action.text());
        text.take(Behaviour.ONCE_A_ROUND);
        text.takeAll(PLAIN_CASTING);
        text.take(ON_ITSELF);
        text.take(pattern(Pattern.quote(spell.name())));
        String left = Stream.of(spell.leftToDm(), text.leftToDm())
                .filter(Objects::nonNull)
                .collect(Collectors.joining(" "));
        return left.isEmpty() ? null : left;
    }

    private List<Action> listed(Action action) {
        String text = action.text();
        List<MatchResult> lists = LIST.matcher(text).results().toList();
        List<Action> cast = new ArrayList<>();
        for (int i = 0; i < lists.size(); i++) {
            MatchResult list = lists.get(i);
            Uses uses = list.group(1) == null ? null : new Uses(Uses.Per.DAY, Terms.number(list.group(1)), null);
            int end = i + 1 < lists.size() ? lists.get(i + 1).start() : text.length();
            named(text.substring(list.end(), end), action, true).forEach(spell -> cast.add(spell.withUses(uses)));
        }
        return cast;
    }

    private List<Action> castIn(Action action) {
        if (action.name().startsWith("Multiattack") || !action.effects().isEmpty()) {
            return List.of();
        }
        return Terms.find(CASTS, action.text()).stream()
                .flatMap(sentence -> named(sentence, action, false).stream())
                .map(spell -> spell.withTiming(action.timing()))
                .toList();
    }

    /** Outside a list, "light" and "fly" are spells only with a capital or straight after "casts". */
    private List<Action> named(String text, Action action, boolean isList) {
        List<String> words =
                WORD.matcher(text).results().map(MatchResult::group).toList();
        List<Action> cast = new ArrayList<>();
        int at = 0;
        while (at < words.size()) {
            boolean likely =
                    isList || at == 0 || Character.isUpperCase(words.get(at).charAt(0));
            int end = likely ? Math.min(words.size(), at + LONGEST_NAME) : at;
            while (end > at && spell(words.subList(at, end)) == null) {
                end--;
            }
            Spell spell = end > at ? spell(words.subList(at, end)) : null;
            if (spell != null) {
                String next = end >= words.size()
                        ? ""
                        : words.get(end).equals("on")
                                ? String.join(" ", words.subList(end, Math.min(words.size(), end + 2)))
                                : words.get(end);
                cast.add(cast(spell, casters.computeIfAbsent(action, this::caster), next));
            }
            at = spell == null ? at + 1 : end;
        }
        return cast;
    }

    /** @param note what follows the spell's name, such as "(level 4)" */
    private static Action cast(Spell spell, Spell.Caster caster, String note) {
        int level = Terms.number(SLOT, note).orElse(spell.level());
        Action usual = spell.castBy(caster, level);
        Action cast = (ON_ITSELF.matcher(note).find() ? onItself(usual) : usual)
                .withConcentration(
                        usual.concentration() && !UNHELD.matcher(note).find());
        if (spell.level() == 0 || level <= spell.level()) {
            return cast;
        }
        // The summary has the dice of the spell's own level, which are not those that will be rolled.
        String dice = cast.effects().stream()
                .flatMap(effect -> effect.damage().stream())
                .map(Damage::dice)
                .collect(Collectors.joining(" and "));
        return cast.withText("Cast at level %d%s. At level %d: %s"
                .formatted(level, dice.isEmpty() ? "" : ", for " + dice, spell.level(), spell.summary()));
    }

    private static Action onItself(Action cast) {
        return cast.withEffects(cast.effects().stream()
                .map(effect -> effect.withExtras(effect.extrasOrNone().also(Extras.Way.SELF)))
                .toList());
    }

    private @Nullable Spell spell(List<String> words) {
        return words.stream().allMatch(word -> Character.isLetter(word.charAt(0)))
                ? spells.get(Terms.id(String.join(" ", words)))
                : null;
    }

    /** An action that gives no figures of its own uses those of the Spellcasting entry. */
    private Spell.Caster caster(Action action) {
        String text = action.text()
                + block.actions().stream()
                        .filter(other -> other.name().contains("Spellcasting"))
                        .map(Action::text)
                        .collect(Collectors.joining(" ", " ", ""));
        int proficiency = Challenge.proficiency(block.challenge());
        Optional<Integer> stated = Terms.number(DC, text);
        int modifier = Terms.find(ABILITY, text)
                .map(name -> Ability.modifier(Terms.ability(name).among(block.scores())))
                .orElse(stated.map(dc -> dc - 8 - proficiency).orElse(0));
        int dc = stated.orElse(8 + proficiency + modifier);
        return new Spell.Caster(
                Terms.number(CASTER_LEVEL, text).orElse(1),
                modifier,
                Terms.number(BONUS, text).orElse(dc - 8),
                dc);
    }
}
