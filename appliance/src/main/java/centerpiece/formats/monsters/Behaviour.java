package centerpiece.formats.monsters;

import static centerpiece.formats.monsters.Amounts.AMOUNT;
import static centerpiece.formats.monsters.Amounts.DAMAGE;
import static centerpiece.formats.monsters.Phrase.USER;
import static centerpiece.formats.monsters.Terms.pattern;

import centerpiece.fifth.Action;
import centerpiece.fifth.ActionEffect;
import centerpiece.fifth.Area;
import centerpiece.fifth.Circumstance;
import centerpiece.fifth.Damage;
import centerpiece.fifth.DamageType;
import centerpiece.fifth.Extras;
import centerpiece.fifth.Extras.Way;
import centerpiece.fifth.Modifier;
import centerpiece.fifth.Modifier.Op;
import centerpiece.fifth.Modifier.Stat;
import centerpiece.fifth.Trait;
import centerpiece.fifth.Trigger;
import centerpiece.fifth.Trigger.Does;
import centerpiece.fifth.Trigger.Time;
import centerpiece.fifth.Uses;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.json.JsonMapper;

/** Gives an entry of a stat block what the box does of it, and says what is left. */
final class Behaviour {
    /** @param leftToDm what the box does not do of it */
    private record Known(
            List<String> names,
            List<Modifier> modifiers,
            List<Trigger> triggers,
            @Nullable Integer auraFeet,
            @Nullable String leftToDm) {}

    /** The traits that mean the same in every stat block, by name. */
    private static final Map<String, Known> KNOWN = Stream.of(JsonMapper.shared()
                    .readValue(Behaviour.class.getResourceAsStream("/seeds/reference/traits.json"), Known[].class))
            .flatMap(known -> known.names.stream().map(name -> Map.entry(Terms.id(name), known)))
            .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));

    static final Pattern ONCE_A_ROUND = pattern("Once a round|(?:Failure or Success: )?" + USER
            + " can't take this action again until the start of its next turn");

    private static final Pattern REGAINS = pattern("(?:As its turn starts, )?regains " + AMOUNT
            + " (?:HP|Hit Points)(?: at the start of (?:each of )?its turns?)?");
    private static final Pattern WHILE_IT_HAS_ANY = pattern("if it has (?:any left|at least 1 Hit Point)");
    private static final Pattern STOPPED = pattern("unless [a-z ,]{1,40} hurt it since its last turn|If " + USER
            + " takes [a-z ,]{1,40} damage, this trait doesn't function[^.]*+");
    private static final Pattern DIES_ONLY = pattern("dies only (?:when|if) it starts (?:a|its) turn [^.]*+");
    private static final Pattern DAMAGE_TYPE = pattern(Terms.anyOf(DamageType.class));
    private static final Pattern STRUCK =
            pattern("(?:Whoever hits it in melee|A creature that (?:touches " + USER + " or )?hits (?:it|" + USER
                    + ") with a melee attack(?: roll)?(?: while within 5 (?:feet|ft\\.?) of it)?) takes " + DAMAGE);
    private static final Pattern PARRY = pattern(
            "counts its AC as (\\d) higher for that attack|adds (\\d) to its AC against (?:that|the|one melee) attack");
    private static final Pattern PARRYING = pattern(
            "Armed and hit in melee|When hit|Trigger: [^.]*+|Response:|possibly causing it to miss|that would hit it|To do so[^.]*+");
    private static final Pattern MELEE = pattern("\\bmelee\\b");

    private static final List<Phrase> TIMES = List.of(
            Phrase.way("^(?:As its turn ends|At the end of each of " + USER + "'s turns)", Way.AS_TURN_ENDS),
            Phrase.way("(?:explodes )?when (?:it|" + USER + ") dies", Way.AS_IT_DIES),
            Phrase.way(
                    "(?:For )?(?:any(?:one)? (?:creature )?)?(?:who |that )?start(?:s|ing)? (?:a|its) turn\\b",
                    Way.ON_STARTING_THERE));

    /** A trait that the box does not know is named on the rolls that it may change. */
    private static final Map<Stat, Pattern> MAY_CHANGE = new EnumMap<>(Map.of(
            Stat.ATTACK,
                    pattern(
                            "\\b(?:attacks?|d20)\\b.{0,60}advantage|advantage.{0,40}\\b(?:attack|d20)|\\bextra\\b.{0,40}\\bdamage|damage.{0,20}\\bextra\\b"),
            Stat.SAVE, pattern("\\b(?:saves?|d20)\\b.{0,40}advantage|advantage.{0,40}\\b(?:sav|d20)"),
            Stat.ATTACKED,
                    pattern(
                            "\\b(?:At|drops to|reduced to|reduce it to) 0 (?:HP|hit points)|\\bafter \\w+ damage|\\bdamage (?:slows|in a turn)|\\b(?:if|whenever) (?:it|"
                                    + USER + ") (?:takes|is subjected to)")));

    private Behaviour() {}

    static Action of(Action entry) {
        var text = new Unread(entry.text().replace('\n', ' '));
        // "3 Poison Ray" is a count of attacks, and not damage.
        if (entry.name().startsWith("Multiattack") || entry.name().startsWith("Legendary Resistance")) {
            return entry;
        }
        Action action = text.took(ONCE_A_ROUND) && entry.uses() == null
                ? entry.withUses(new Uses(Uses.Per.ROUND, 1, null))
                : entry;
        boolean passive = action.timing() == Action.Timing.TRAIT;
        Known known = passive ? KNOWN.get(Terms.id(action.name())) : null;
        if (known != null) {
            return action.withTrait(
                            new Trait(Terms.badge(action.name()), known.modifiers, known.triggers, known.auraFeet))
                    .withLeftToDm(known.leftToDm);
        }
        List<Trigger> triggers = passive ? triggers(action.name(), text) : List.of();
        if (!triggers.isEmpty()) {
            return action.withTrait(Trait.named(Terms.badge(action.name())).withTriggers(triggers))
                    .withLeftToDm(text.leftToDm());
        }
        List<ActionEffect> effects =
                action.timing() == Action.Timing.REACTION && text.find(PARRY).isPresent()
                        ? List.of(parry(text))
                        : Effects.take(action.name(), text);
        if (effects.isEmpty()) {
            return passive ? action.withTrait(reminder(action)) : action;
        }
        Area area = effects.getFirst().area();
        if (passive && effects.size() == 1 && area != null && area.form() == Area.Form.EMANATION) {
            Extras extras = Phrase.takeAll(TIMES, text, effects.getFirst().extrasOrNone());
            effects = List.of(effects.getFirst().withExtras(extras.equals(Extras.NONE) ? null : extras));
        }
        return action.withEffects(effects).withLeftToDm(text.leftToDm());
    }

    private static List<Trigger> triggers(String name, Unread text) {
        List<Trigger> triggers = new ArrayList<>();
        text.take(STRUCK)
                .ifPresent(found -> triggers.add(new Trigger(
                        found.group().contains("within 5") ? Time.STRUCK : Time.HIT_IN_MELEE,
                        Does.DAMAGE,
                        Amounts.damage(found),
                        List.of())));
        Optional<MatchResult> regains = name.startsWith("Regeneration") ? text.take(REGAINS) : Optional.empty();
        regains.ifPresent(found -> {
            text.take(WHILE_IT_HAS_ANY);
            List<DamageType> stoppers = text.take(STOPPED)
                    .map(stopped -> Terms.all(DamageType.class, DAMAGE_TYPE, stopped.group()))
                    .orElse(List.of());
            triggers.add(new Trigger(Time.TURN_START, Does.HEAL, new Damage(Amounts.amount(found), null), stoppers));
            text.take(DIES_ONLY).ifPresent(unused -> triggers.add(Trigger.of(Time.DROPS, Does.STAY_ALIVE)));
        });
        return List.copyOf(triggers);
    }

    private static ActionEffect parry(Unread text) {
        boolean melee = text.find(MELEE).isPresent();
        MatchResult found = text.take(PARRY).orElseThrow();
        text.takeAll(PARRYING);
        Modifier armour =
                Modifier.of(Op.ADD, Stat.AC).withAmount(Objects.requireNonNullElse(found.group(1), found.group(2)));
        return ActionEffect.unrolled(Extras.NONE
                .also(Way.GUARD)
                .also(Way.SELF)
                .withModifiers(List.of(melee ? armour.onlyWhen(Circumstance.MELEE) : armour)));
    }

    private static @Nullable Trait reminder(Action action) {
        Stat[] on = MAY_CHANGE.keySet().stream()
                .filter(stat -> Objects.requireNonNull(MAY_CHANGE.get(stat))
                        .matcher(action.text())
                        .find())
                .toArray(Stat[]::new);
        return on.length == 0
                ? null
                : Trait.named(Terms.badge(action.name())).withModifiers(List.of(Modifier.of(Op.LEFT_TO_DM, on)));
    }
}
