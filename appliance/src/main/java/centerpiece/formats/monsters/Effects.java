package centerpiece.formats.monsters;

import static centerpiece.formats.monsters.Amounts.AMOUNT;
import static centerpiece.formats.monsters.Phrase.SIZE;
import static centerpiece.formats.monsters.Phrase.USER;
import static centerpiece.formats.monsters.Terms.pattern;
import static java.util.Objects.requireNonNullElse;

import centerpiece.fifth.ActionEffect;
import centerpiece.fifth.ActionEffect.How;
import centerpiece.fifth.Area;
import centerpiece.fifth.ConditionId;
import centerpiece.fifth.Damage;
import centerpiece.fifth.Extras;
import centerpiece.fifth.Extras.Way;
import centerpiece.fifth.Modifier;
import centerpiece.fifth.Trait;
import centerpiece.fifth.Trigger;
import centerpiece.game.Copies;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds what can be rolled in an action's text, and what follows from each roll. */
final class Effects {
    static final Pattern CONDITION = pattern(Terms.anyOf(ConditionId.class));

    /** Groups: 1 melee or ranged, 2 or 3 the bonus; 4 an ability and 5 its DC, or 6 a DC and 7 its ability. */
    private static final Pattern ROLL = pattern(
            "\\b(Melee or Ranged|Melee|Ranged)(?: Weapon| Spell)?(?: Attack)?(?: Roll)? ?[:.]? ?([+-] ?\\d{1,2})\\b(?: to hit)?"
                    + "|([+-]\\d{1,2}) to hit(?! with)"
                    + "|" + Terms.ABILITY + " (?:Saving Throw|save) ?:? DC ?(\\d{1,2})\\b(?! plus| ?\\+)"
                    + "|DC ?(\\d{1,2}) " + Terms.ABILITY + " (?:saving throw|save)");

    private static final Pattern HEALING =
            pattern("\\b(?:re)?gains " + AMOUNT + " (?<temporary>temporary )?(?:hit points|HP)");

    private static final Pattern FAILURE = pattern("\\bFail(?:ure)?:|First Failure");
    private static final Pattern AFTERWARDS = pattern(
            "Second Fail|Subsequent Fail|Fail(?:ure|s)? by|Success:|Failure or Success|If (?:it|the [a-z ]{1,20}) (?:dies|takes)(?! damage or a creature)");
    private static final Pattern SECOND_FAILURE = pattern("Second Fail(?:ure)?:");
    private static final Pattern AFTER_SECOND = pattern("Success:|Failure or Success|Subsequent Fail");
    private static final Pattern INSTEAD_OF_THE_FIRST = pattern("instead of the \\w+ condition");
    private static final Pattern HALF =
            pattern("Success: half(?: damage)?(?: only)?|half as much|half (?:the )?(?:damage )?on a succ\\w*+");
    private static final Pattern EITHER_WAY = pattern(
            "Failure or Success: The target's Hit Point maximum decreases by an amount equal to the damage taken");
    private static final Pattern SOMETIMES =
            pattern("\\bmoved\\b|\\bcharge\\b|\\b0 (?:hit points|HP)|or fewer|instead of dealing|had Advantage");
    private static final Pattern NOT_GAINED = pattern("\\([^()]*+\\)|\\b(?:if|while|unless|immun\\w*+) [^,.—]*+"
            + "|(?:no longer|isn't|not|the|an?) \\w++ (?:target|creature|condition ends)|(?:no longer|isn't) \\w++");
    private static final Pattern NOT_ON_THE_HIT = pattern("long rest|\\d hours");
    private static final Pattern UP_TO = pattern(
            "(?:\\bUp to |If the target is (?:a )?(?=\\w+ or smaller(?: creature)?,))" + SIZE + "(?: or smaller)?");

    /** Whether it charged is for the DM to say, so a charge is another way to make the attack. */
    private static final Pattern CHARGE = pattern(
            "(?:After a straight \\d+-ft charge, a target up to |If (?:the )?target is a (?=\\w+ or smaller creature and "
                    + USER + " moved ))" + SIZE
                    + "(?: or smaller creature and [^,]{1,90}, the target)? (?:takes an extra " + Amounts.DAMAGE
                    + " and )?(?:falls prone|has the Prone condition)");

    private static final Pattern HARDER_CHARGE =
            pattern("(?:If it made a straight \\d+-ft charge, |\\bor (?=[^.]{1,60} moved ))" + AMOUNT
                    + " \\w+ (?:instead|damage if [^.]{1,90})");

    private static final Pattern AREA = pattern(
            "\\b([1-9]\\d{0,2})[- ](?:foot|feet|ft\\.?)(?![- ](?:wide|high))(?:[- ](?:radius|long))?,?"
                    + "(?: \\d{1,3}[- ](?:foot|ft\\.?)[- ](?:wide|high))?[- ](cone|line|cube|sphere|cylinder|emanation|radius)(?: sphere)?");
    private static final Pattern LINE = pattern("line (?:that is )?([1-9]\\d{0,2}) (?:feet|ft\\.?) long");
    private static final Pattern WIDTH = pattern("(?:that is |and )?\\b(\\d{1,2})[- ](?:foot|feet|ft\\.?)[- ]wide");
    private static final Pattern AROUND = pattern(
            "(?:each [a-z' ]{1,50}|(?<=start(?:s|ing)? (?:a|its) turn) )within ([1-9]\\d{0,2}) (?:feet|ft\\.?)(?: of)?");

    private final String name;
    private final Unread text;

    private Effects(String name, Unread text) {
        this.name = name;
        this.text = text;
    }

    static List<ActionEffect> take(String name, Unread text) {
        return new Effects(name, text).all();
    }

    private List<ActionEffect> all() {
        List<MatchResult> rolls = text.all(ROLL);
        if (rolls.isEmpty()) {
            return unrolled().stream().toList();
        }
        List<ActionEffect> effects = new ArrayList<>();
        List<ActionEffect> charges = new ArrayList<>();
        rolls.forEach(text::strike);
        // From the last, since the words that bring a save in stand at the end of what the roll before it does.
        for (int i = rolls.size() - 1; i >= 0; i--) {
            MatchResult roll = rolls.get(i);
            Unread before = text.between(i == 0 ? 0 : rolls.get(i - 1).end(), roll.start());
            Unread rest = text.between(
                    roll.end(), i + 1 < rolls.size() ? rolls.get(i + 1).start() : text.end());
            if (isAttack(roll)) {
                List<ActionEffect> ways = attack(roll, rest);
                effects.addFirst(ways.getFirst());
                charges.addAll(ways.subList(1, ways.size()));
            } else if (i == 0) {
                effects.addFirst(save(roll, before, rest, Extras.NONE));
            } else {
                boolean later = before.find(NOT_ON_THE_HIT).isPresent();
                Extras extras = !isAttack(rolls.get(i - 1))
                        ? Extras.NONE.withChoice("Save " + (i + 1))
                        : later ? Extras.NONE : Extras.NONE.also(Way.AFTER_HIT);
                effects.addFirst(save(
                        roll,
                        before.between(roll.start(), roll.start()),
                        rest,
                        Phrase.takeAll(Phrases.SPARED, before, extras)));
            }
        }
        effects.addAll(charges);
        return List.copyOf(effects);
    }

    private static boolean isAttack(MatchResult roll) {
        return roll.group(2) != null || roll.group(3) != null;
    }

    /** The attack, and then as it is after a charge, if that differs. */
    private List<ActionEffect> attack(MatchResult roll, Unread rest) {
        Optional<MatchResult> charge = rest.take(CHARGE);
        Optional<MatchResult> harder = rest.take(HARDER_CHARGE);
        Extras extras =
                Phrase.takeAll(Phrases.AIM.subList(0, 2), rest, Phrase.takeAll(Phrases.ROLL, rest, Extras.NONE));
        Unread outcome = rest.before(AFTERWARDS);
        var plain = ActionEffect.attack(
                "ranged".equalsIgnoreCase(roll.group(1)),
                Terms.number(requireNonNullElse(roll.group(2), roll.group(3))),
                Amounts.take(outcome));
        ActionEffect attack = landing(plain, outcome, roll.group().contains("Spell") ? extras.also(Way.MAGIC) : extras);
        Extras own = attack.extrasOrNone().withChoice("Charge");
        return Stream.of(
                        Optional.of(attack),
                        charge.map(found -> attack.withConditions(Copies.plus(attack.conditions(), ConditionId.PRONE))
                                .withExtras(own.withShrugs(List.of(Phrase.overSize(found)))
                                        .withModifiers(
                                                found.group("type") == null
                                                        ? own.modifiers()
                                                        : Copies.plus(
                                                                own.modifiers(),
                                                                Phrases.extra(found)
                                                                        .exceptWhen(Phrase.overSize(found)))))),
                        harder.map(found -> attack.withExtras(own.withModifiers(Copies.plus(
                                own.modifiers(),
                                Modifier.of(Modifier.Op.INSTEAD, Modifier.Stat.DAMAGE)
                                        .withAmount(Amounts.amount(found)))))))
                .flatMap(Optional::stream)
                .toList();
    }

    private ActionEffect save(MatchResult roll, Unread before, Unread rest, Extras start) {
        boolean labelled = rest.find(FAILURE).isPresent();
        Unread aim =
                text.between(before.start(), labelled ? rest.before(FAILURE).end() : rest.end());
        Area area = area(aim);
        Extras extras = Phrase.takeAll(
                Phrases.AIM,
                labelled ? aim : before,
                Phrase.takeAll(Phrases.SPARED, text.between(before.start(), rest.end()), start));
        extras = Phrase.takeAll(List.of(Phrases.SAFE_AFTER), rest, Phrase.takeAll(Phrases.ROLL, rest, extras));
        Unread outcome = (labelled ? rest.from(FAILURE) : rest).before(AFTERWARDS);
        List<Damage> damage = Amounts.take(outcome);
        Unread second = rest.from(SECOND_FAILURE).before(AFTER_SECOND);
        var save = new ActionEffect(
                How.SAVE,
                Terms.number(requireNonNullElse(roll.group(5), roll.group(6))),
                Terms.ability(requireNonNullElse(roll.group(4), roll.group(7))),
                !damage.isEmpty() && rest.took(HALF),
                damage,
                List.of(),
                area,
                null);
        return worsening(landing(save, outcome, rest.took(EITHER_WAY) ? extras.also(Way.DRAINS) : extras), second);
    }

    /** With the conditions and the rest that a hit or a failed save brings. */
    private ActionEffect landing(ActionEffect effect, Unread outcome, Extras start) {
        Unread certain = outcome.beforeSentenceWith(SOMETIMES);
        Extras extras = start;
        Unread ungated = certain.before(UP_TO);
        if (ungated.find(CONDITION).isPresent()) {
            // The box has one limit of size for all that an effect does.
            certain = ungated;
        } else {
            extras = certain.take(UP_TO)
                    .map(found -> start.withShrugs(List.of(Phrase.overSize(found))))
                    .orElse(start);
        }
        extras = Phrase.takeAll(Phrases.OUTCOME, certain, extras);
        List<ConditionId> conditions = conditions(certain);
        Trait trait = extras.trait();
        boolean leavesSomething = trait != null
                && (!conditions.isEmpty()
                        || !trait.modifiers().isEmpty()
                        || trait.triggers().stream().anyMatch(trigger -> trigger.damage() != null));
        extras =
                extras.withTrait(leavesSomething ? Objects.requireNonNull(trait).withName(Terms.badge(name)) : null);
        return effect.withConditions(conditions).withExtras(extras.equals(Extras.NONE) ? null : extras);
    }

    /** With what a second failed save does. */
    private static ActionEffect worsening(ActionEffect effect, Unread second) {
        Trait first = effect.extrasOrNone().trait();
        if (first == null
                || !first.does(Trigger.Time.TURN_END, Trigger.Does.LAST_SAVE)
                || !second.took(SECOND_FAILURE)) {
            return effect;
        }
        second.take(INSTEAD_OF_THE_FIRST);
        Extras extras =
                Phrase.takeAll(Phrases.OUTCOME, second, effect.extrasOrNone()).also(Way.TIMED_FROM_WORSE);
        Trait both = Objects.requireNonNull(extras.trait());
        List<Trigger> triggers = both.triggers().stream()
                .map(trigger ->
                        trigger.does() == Trigger.Does.END ? Trigger.of(trigger.at(), Trigger.Does.WAKE) : trigger)
                .toList();
        return effect.withExtras(extras.withWorse(conditions(second)).withTrait(both.withTriggers(triggers)));
    }

    /** An aura's damage, or healing, which no d20 decides. */
    private Optional<ActionEffect> unrolled() {
        Optional<MatchResult> damage =
                text.find(Amounts.ANY).filter(found -> found.group("flat") == null || found.group("type") != null);
        damage.ifPresent(text::strike);
        return damage.map(found -> {
                    Area area = area(text);
                    Extras extras = area == null ? Extras.NONE : Phrase.takeAll(Phrases.AIM, text, Extras.NONE);
                    var effect = new ActionEffect(
                            How.DAMAGE, 0, null, false, List.of(Amounts.damage(found)), List.of(), area, null);
                    return area == null ? effect : landing(effect, text.between(found.end(), text.end()), extras);
                })
                .or(() -> text.take(HEALING)
                        .map(healing -> landing(
                                new ActionEffect(
                                        healing.group("temporary") == null ? How.HEALING : How.TEMPORARY_HP,
                                        0,
                                        null,
                                        false,
                                        List.of(new Damage(Amounts.amount(healing), null)),
                                        List.of(),
                                        null,
                                        null),
                                text.between(healing.end(), text.end()),
                                Extras.NONE)));
    }

    private static List<ConditionId> conditions(Unread certain) {
        List<MatchResult> others = certain.all(NOT_GAINED);
        List<MatchResult> gained = Copies.minus(
                certain.all(CONDITION),
                found -> others.stream()
                        .anyMatch(other -> other.start() <= found.start() && found.end() <= other.end()));
        gained.forEach(certain::strike);
        return gained.stream()
                .map(found -> Terms.constant(ConditionId.class, found.group(1)))
                .distinct()
                .toList();
    }

    private static @Nullable Area area(Unread aim) {
        int width = aim.find(WIDTH).map(found -> Terms.number(found.group(1))).orElse(5);
        Area.Form line = width == 10 ? Area.Form.WIDE_LINE : Area.Form.LINE;
        Optional<Area> area = aim.take(AREA)
                .map(found -> new Area(
                        switch (found.group(2).toLowerCase(Locale.ROOT)) {
                            case "cylinder", "radius" -> Area.Form.SPHERE;
                            case "line" -> line;
                            default -> Terms.constant(Area.Form.class, found.group(2));
                        },
                        Terms.number(found.group(1))))
                .or(() -> aim.take(LINE).map(found -> new Area(line, Terms.number(found.group(1)))))
                .or(() -> aim.take(AROUND).map(found -> new Area(Area.Form.EMANATION, Terms.number(found.group(1)))));
        if (width == 5 || width == 10) {
            aim.take(WIDTH);
        }
        return area.orElse(null);
    }
}
