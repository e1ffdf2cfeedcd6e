package centerpiece.formats.monsters;

import static centerpiece.fifth.Modifier.Op.ADD;
import static centerpiece.fifth.Modifier.Op.ADVANTAGE;
import static centerpiece.fifth.Modifier.Op.DISADVANTAGE;
import static centerpiece.fifth.Modifier.Op.FORBID;
import static centerpiece.formats.monsters.Amounts.AMOUNT;
import static centerpiece.formats.monsters.Amounts.DAMAGE;
import static centerpiece.formats.monsters.Phrase.SIZE;
import static centerpiece.formats.monsters.Phrase.USER;
import static centerpiece.formats.monsters.Phrase.idle;
import static centerpiece.formats.monsters.Phrase.lasting;
import static centerpiece.formats.monsters.Phrase.own;
import static centerpiece.formats.monsters.Phrase.trigger;
import static centerpiece.formats.monsters.Phrase.way;

import centerpiece.fifth.Circumstance;
import centerpiece.fifth.ConditionId;
import centerpiece.fifth.Damage;
import centerpiece.fifth.DamageType;
import centerpiece.fifth.Extras;
import centerpiece.fifth.Extras.Until;
import centerpiece.fifth.Extras.Way;
import centerpiece.fifth.Modifier;
import centerpiece.fifth.Modifier.Op;
import centerpiece.fifth.Modifier.Stat;
import centerpiece.fifth.Range;
import centerpiece.fifth.Trigger;
import centerpiece.fifth.Trigger.Does;
import centerpiece.fifth.Trigger.Time;
import centerpiece.game.Copies;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.MatchResult;
import org.jspecify.annotations.Nullable;

/** What the box understands of an action's text. In each list, an earlier phrase takes its words first. */
final class Phrases {
    private static final String FEET = " ?(?:ft\\b\\.?|feet)";
    private static final String ITS = "(?:its|the target's|the creature's)";
    private static final String CANNOT = "can(?:'t|not)";

    /** It goes on until it is put out, which is done by taking its badge off. */
    private static final Damage BURNING = new Damage("1d4", DamageType.FIRE);

    /** How far it goes, and at whom. */
    static final List<Phrase> AIM = List.of(
            Phrase.of(
                    "reach (\\d{1,3})" + FEET + "(?:,? or range (\\d{1,4})(?:/(\\d{1,4}))?" + FEET + ")?",
                    (extras, found) -> extras.withRange(range(found.group(1), found.group(2), found.group(3)))),
            Phrase.of(
                    "range (\\d{1,4})(?:" + FEET + ")?(?:/(\\d{1,4})" + FEET + ")?",
                    (extras, found) -> extras.withRange(range(null, found.group(1), found.group(2)))),
            Phrase.of(
                    "within (\\d{1,4})" + FEET,
                    (extras, found) -> extras.withRange(Range.of(Terms.number(found.group(1))))),
            Phrase.of(
                    "\\b(?:creatures? up to |one (?=\\w+ or smaller))" + SIZE + "(?: or smaller)?",
                    (extras, found) -> sparing(extras, Phrase.overSize(found))),
            way("\\benem(?:y|ies)\\b|those it picks|of " + USER + "'s choice|of its choice", Way.FOES_ONLY),
            way("unless (?:it|" + USER + ") (?:is|has the) incapacitated", Way.UNLESS_INCAPACITATED),
            way("\\bIt is spared\\b|" + USER + " is unaffected", Way.SPARES_USER),
            idle("originating from|centered on a point"),
            idle(
                    "in (?:its|" + USER
                            + "'s) space|that it holds|grappled by|\\bprone\\b|\\bfrightened creature|that isn't currently affected by this breath"));

    /** Whom it leaves alone. */
    static final List<Phrase> SPARED = List.of(
            Phrase.of(
                    "\\bHumanoids:|\\bone humanoid|If the target is a humanoid(?=,)",
                    (extras, found) -> sparing(extras, Circumstance.NOT_HUMANOID)),
            Phrase.of(
                    "but not for undead|Undead(?: are spared|(?=, and those))|If the target is a (?:non-Undead creature|creature that isn't an Undead)|(?:that isn't an |non-)Undead"
                            + "|If the target is a creature other than an (?=(?:elf or )?undead)",
                    (extras, found) -> sparing(extras, Circumstance.UNDEAD)),
            idle("If the target is a creature(?=,)"),
            idle("it is subjected to the following effect"));

    /** What changes its own roll or damage. */
    static final List<Phrase> ROLL = List.of(
            own(
                    "(?:with )?Advantage (?:on the wounded|if the target doesn't have all its Hit Points)",
                    found -> Modifier.of(ADVANTAGE, Stat.ATTACK).onlyWhen(Circumstance.OTHER_WOUNDED)),
            own(
                    "(?:with )?Advantage (?:on one that it holds|if the target is Grappled by)",
                    found -> Modifier.of(ADVANTAGE, Stat.ATTACK).onlyWhen(Circumstance.HELD)),
            own(
                    "Advantage in the first round|with Advantage during the first round of each combat",
                    found -> Modifier.of(ADVANTAGE, Stat.ATTACK).onlyWhen(Circumstance.FIRST_ROUND)),
            own(
                    "plus " + DAMAGE + " (?:with advantage|if the attack roll had Advantage)",
                    found -> extra(found).onlyWhen(Circumstance.WITH_ADVANTAGE)),
            instead("the target is bloodied", Circumstance.OTHER_BLOODIED),
            instead("(?:" + USER + " (?:is bloodied|has half of its hit points or fewer))", Circumstance.BLOODIED),
            instead("(?:it|" + USER + ") had advantage(?: on the attack roll)?", Circumstance.WITH_ADVANTAGE),
            instead("(?:it holds the target|the target is Grappled by the \\w++)", Circumstance.HELD),
            idle("(?:Thrown, (?:it|the \\w+) flies back|Hit or Miss: The \\w+ magically returns[^.]*+)"),
            Phrase.of(
                    "of its origin's type|of the type chosen for the Draconic Origin trait",
                    (extras, found) -> extras.withTypes(List.of(
                            DamageType.ACID,
                            DamageType.COLD,
                            DamageType.FIRE,
                            DamageType.LIGHTNING,
                            DamageType.POISON))),
            idle(
                    "Water is no shield from it|(?:Failure or Success: )?Being underwater doesn't grant Resistance[^.]*+"));

    /** What a hit or a failed save does, besides damage and conditions. */
    static final List<Phrase> OUTCOME = List.of(
            Phrase.of("\\(escape DC (\\d{1,2})\\)", (extras, found) -> extras.withEscape(Terms.number(found.group(1)))),
            idle("(?:by|from) (?:one of \\w+|both|all \\w+)(?: front)? \\w+"),
            idle("until (?:the|this) grapple ends|until free|While Grappled"),
            Phrase.of(
                    "\\bpushe[ds] (?:the target )?(?:up to )?(\\d{1,2})" + FEET + "(?:(?: straight)? away from)?",
                    (extras, found) -> extras.withPush(Terms.number(found.group(1)))),
            Phrase.of(
                    "\\bpull(?:ed|s) (?:the target )?(?:up to )?(\\d{1,2})" + FEET + "(?: straight toward)?",
                    (extras, found) -> extras.withPush(-Terms.number(found.group(1)))),
            way("which heals|regains Hit Points equal to that amount", Way.FEEDS),
            way(
                    "(?:Pass or fail, its )?maximum HP drops (?:as much|by the \\w+ part)|(?:Hit Point maximum) (?:decreases|is reduced) by an amount equal to the (?:\\w+ )?damage taken",
                    Way.DRAINS),
            trigger(
                    "(?:through its next turn, then it saves again|it saves again as its next turn ends|until the end of its next turn, (?:at which point|when) it repeats the save"
                            + "|repeats the save at the end of its next turn if it is still \\w+)",
                    found -> Trigger.of(Time.TURN_END, Does.LAST_SAVE)),
            trigger(
                    "saves again as each turn ends|(?:can )?repeats? the sav(?:e|ing throw) at the end of each of its turns|At the end of each of its turns, the target repeats the save",
                    found -> Trigger.of(Time.TURN_END, Does.SAVE)),
            trigger(
                    "saves again when hurt|repeats the save whenever it takes damage",
                    found -> Trigger.of(Time.DAMAGED, Does.SAVE)),
            idle("ending the (?:effect|poison) on itself on a success"),
            trigger(
                    "(?:or )?until hurt(?: or woken)?|This effect ends for the target if it takes damage or a creature within 5 feet of it takes an action to wake it",
                    found -> Trigger.of(Time.DAMAGED, Does.END)),
            trigger(
                    DAMAGE + " at the start of each (?:turn|of its (?:own )?turns)",
                    found -> dealing(Time.TURN_START, Amounts.damage(found))),
            trigger(
                    DAMAGE + "(?= plus [^.]{1,30} at the start of each of " + USER + "'s turns)",
                    found -> dealing(Time.SOURCE_STARTS, Amounts.damage(found))),
            trigger(
                    "It catches fire|(?:it|the target) starts burning|sets everything there burning|Creatures and flammable objects in the Emanation start burning",
                    found -> dealing(Time.TURN_START, BURNING)),
            lasting("\\bcursed\\b", found -> Modifier.of(Op.LEFT_TO_DM, Stat.ATTACKED)),
            lasting(
                    "\\+(\\d) AC|\\+(\\d) bonus to AC",
                    found -> Modifier.of(ADD, Stat.AC)
                            .withAmount(Objects.requireNonNullElse(found.group(1), found.group(2)))),
            lasting(
                    "attacks with advantage|has Advantage on attack rolls(?= until)",
                    found -> Modifier.of(ADVANTAGE, Stat.ATTACK)),
            trigger(
                    DAMAGE + " at the start of each of " + USER + "'s turns",
                    found -> dealing(Time.SOURCE_STARTS, Amounts.damage(found))),
            trigger(
                    "(?:bleeds|loses) " + AMOUNT
                            + " (?:HP as its turns start|Hit Points at the start of each of its turns)",
                    found -> dealing(Time.TURN_START, new Damage(Amounts.amount(found), null))),
            Phrase.of(
                    "next attack before its next turn ends has disadvantage|Disadvantage on the next attack roll it makes before the end of its next turn",
                    (extras, found) -> Phrase.with(
                                    Phrase.with(extras, Modifier.of(DISADVANTAGE, Stat.ATTACK)),
                                    Trigger.of(Time.ATTACKS, Does.END))
                            .withUntil(Until.BEARER_ENDS)),
            Phrase.of(
                    "next attack (?:on it|roll made against the target) before (?:the start of )?" + USER
                            + "'s next turn has advantage",
                    (extras, found) -> Phrase.with(
                                    Phrase.with(extras, Modifier.of(ADVANTAGE, Stat.ATTACKED)),
                                    Trigger.of(Time.ATTACKED, Does.END))
                            .withUntil(Until.SOURCE_STARTS)),
            lasting(CANNOT + " (?:heal|regain Hit Points)|unable to heal", found -> Modifier.of(FORBID, Stat.HEALING)),
            lasting(
                    "no reactions|(?<=no bonus action or )reaction|" + CANNOT + " take Reactions",
                    found -> Modifier.of(FORBID, Stat.REACTING)),
            lasting("half speed|Speed is halved", found -> Modifier.of(Op.HALVE, Stat.SPEED)),
            lasting("(?<!at )Speed (?:is )?0\\b", found -> Modifier.of(FORBID, Stat.MOVING)),
            lasting(
                    "(\\d{1,2}) ft slower|Speed (?:decreases|is reduced) by (\\d{1,2}) feet",
                    found -> less(found, Stat.SPEED)),
            lasting("-(\\d) AC|-(\\d) penalty to AC", found -> less(found, Stat.AC)),
            lasting(
                    "concentration saves have disadvantage|Disadvantage on saving throws to maintain Concentration",
                    found -> Modifier.of(DISADVANTAGE, Stat.SAVE).onlyWhen(Circumstance.CONCENTRATION)),
            lasting(
                    "disadvantage on (?:attacks and checks|ability checks and attack rolls)",
                    found -> Modifier.of(DISADVANTAGE, Stat.ATTACK, Stat.CHECK)),
            Phrase.of(
                    "Str tests have disadvantage|Disadvantage on Strength-based D20 Tests",
                    (extras, found) -> Phrase.with(
                            Phrase.with(
                                    extras,
                                    Modifier.of(DISADVANTAGE, Stat.SAVE, Stat.CHECK)
                                            .onlyWhen(Circumstance.STR)),
                            Modifier.of(DISADVANTAGE, Stat.ATTACK).onlyWhen(Circumstance.STR))),
            lasting(
                    "(\\dd\\d{1,2}) off attacks and checks|rolls (\\dd\\d{1,2}) whenever it makes an ability check or attack roll and subtracts the number rolled from the D20 Test",
                    found -> less(found, Stat.ATTACK, Stat.CHECK)),
            lasting(
                    "(\\dd\\d{1,2}) off its damage|subtracts \\d \\((\\dd\\d{1,2})\\) from its damage rolls",
                    found -> less(found, Stat.DAMAGE)),
            idle("one level of|1(?= Exhaustion level)"),
            way(
                    "While Poisoned(?: in this way)?|Until this poison ends|(?<=poisoned )and(?= paralyzed)",
                    Way.WHILE_POISONED),
            Phrase.of(
                    "\\bswallowed\\b|swallows the target",
                    (extras, found) -> Phrase.with(extras, Trigger.of(Time.SOURCE_DIES, Does.END))
                            .withCures(List.of(ConditionId.GRAPPLED))),
            idle("(?<=Exhaustion )level|While Deafened|This effect lasts"),
            until("(?:until the end of|through) " + ITS + " next turn", Until.BEARER_ENDS),
            until("until (?:the start of )?" + ITS + " next turn", Until.BEARER_STARTS),
            until("(?:until the end of|through) " + USER + "'s next turn", Until.SOURCE_ENDS),
            until("until (?:the start of )?" + USER + "'s next turn", Until.SOURCE_STARTS),
            until("for that turn|until the end of (?:its|that) turn", Until.THIS_TURN_ENDS),
            Phrase.of(
                    "(?<!safe )\\bfor (?:an?|(\\d{1,2})) (minute|hour|day)s?(?: at most)?",
                    (extras, found) -> extras.withRounds(rounds(found))),
            Phrase.of(
                    "After 1 minute, it succeeds automatically|(?<=\\. )A minute(?=,)|closes after 1 minute",
                    (extras, found) -> extras.withRounds(10)));

    static final Phrase SAFE_AFTER = way(
            "safe from this one for a day|immune for a day|(?:The target|the creature) is immune to th(?:is|e) [^.]{1,60} for (?:the next )?24 hours",
            Way.SAFE_AFTER);

    private Phrases() {}

    static Modifier extra(MatchResult found) {
        Damage damage = Amounts.damage(found);
        return Modifier.of(ADD, Stat.DAMAGE).withAmount(damage.dice()).withType(damage.type());
    }

    /** "If this, 2d4 instead", or "or 2d4 if this". */
    private static Phrase instead(String circumstance, Circumstance when) {
        return own(
                "(?:If " + circumstance + ", |\\bor (?=[^.]{1,40} if " + circumstance + "))" + AMOUNT
                        + " \\w+ (?:instead|damage if " + circumstance + ")",
                found -> Modifier.of(Op.INSTEAD, Stat.DAMAGE)
                        .withAmount(Amounts.amount(found))
                        .onlyWhen(when));
    }

    private static Phrase until(String regex, Until until) {
        return Phrase.of(regex, (extras, found) -> extras.withUntil(until));
    }

    private static Trigger dealing(Time time, Damage damage) {
        return new Trigger(time, Does.DAMAGE, damage, List.of());
    }

    private static Modifier less(MatchResult found, Stat... on) {
        return Modifier.of(ADD, on).withAmount("-" + Objects.requireNonNullElse(found.group(1), found.group(2)));
    }

    private static Extras sparing(Extras extras, Circumstance who) {
        return extras.withSpares(Copies.plus(extras.spares(), who));
    }

    private static Range range(@Nullable String reach, @Nullable String normal, @Nullable String furthest) {
        int near = normal == null ? 0 : Terms.number(normal);
        return new Range(
                reach == null ? 0 : Terms.number(reach), near, furthest == null ? near : Terms.number(furthest));
    }

    private static int rounds(MatchResult found) {
        int each = switch (found.group(2).toLowerCase(Locale.ROOT)) {
            case "minute" -> 10;
            case "hour" -> 600;
            default -> 14_400;
        };
        return Math.clamp(each * (found.group(1) == null ? 1L : Terms.number(found.group(1))), 1, Extras.MAX_ROUNDS);
    }
}
