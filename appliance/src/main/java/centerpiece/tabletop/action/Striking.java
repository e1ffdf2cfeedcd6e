package centerpiece.tabletop.action;

import static java.util.Objects.requireNonNull;

import centerpiece.dice.Roll;
import centerpiece.fifth.ActionEffect;
import centerpiece.fifth.Circumstance;
import centerpiece.fifth.ConditionId;
import centerpiece.fifth.Damage;
import centerpiece.fifth.DiceSums;
import centerpiece.fifth.Extras;
import centerpiece.fifth.Harm;
import centerpiece.fifth.Modifier.Op;
import centerpiece.fifth.Modifier.Stat;
import centerpiece.fifth.Range;
import centerpiece.fifth.RollMode;
import centerpiece.fifth.Term;
import centerpiece.fifth.Workings;
import centerpiece.game.Copies;
import centerpiece.game.Moment;
import centerpiece.game.Words;
import centerpiece.tabletop.effect.Bearer;
import centerpiece.tabletop.roll.DiceSource;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Piece;
import centerpiece.tabletop.state.Stats;
import centerpiece.tabletop.visibility.Vision;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Rolls an effect at its targets: the attack, if it is one, and the damage. */
final class Striking {

    /** Rolls a formula under a label. */
    interface Dice {
        Roll roll(String formula, Words label);
    }

    private Striking() {}

    static Dice ofTheBox(Moment moment) {
        return (formula, label) -> DiceSource.ofTheBox(moment).roll(formula);
    }

    /** Damage is rolled for a miss too, so that the DM can make it a hit and a player learns nothing of the armour class. */
    static Result attack(
            Result aimed, Encounter meeting, Vision vision, @Nullable RollMode chosen, Dice dice, Moment moment) {
        Bearer target = requireNonNull(meeting.other());
        Range range = aimed.effect().extrasOrNone().range();
        double feet = Encounter.feet(
                requireNonNull(meeting.scene()).grid(), meeting.one().piece(), target.piece());
        boolean thrown = range != null && range.normal() > 0 && range.reach() > 0 && feet > range.reach();
        ActionEffect effect = thrown ? aimed.effect().withHow(ActionEffect.How.RANGED) : aimed.effect();
        Result result =
                aimed.withEffect(effect).withBeyond((range == null || range.covers(feet)) ? null : Boolean.TRUE);
        Set<Circumstance> ofTheRoll = result.circumstances();
        Workings attack = meeting.workings(Stat.ATTACK, ofTheRoll)
                .and(own(result, Stat.ATTACK, meeting.circumstances(ofTheRoll)))
                .and(meeting.reversed().workings(Stat.ATTACKED, ofTheRoll));
        if (effect.how() == ActionEffect.How.RANGED && meeting.isPressed()) {
            attack = attack.and(Term.of(Words.of("An enemy within 5 feet"), Stat.ATTACK, Op.DISADVANTAGE));
        }
        if (effect.how() == ActionEffect.How.RANGED
                && range != null
                && feet > range.normal()
                && range.furthest() > range.normal()) {
            attack = attack.and(Term.of(Words.of("Long range"), Stat.ATTACK, Op.DISADVANTAGE));
        }
        if (!meeting.sees(vision)) {
            attack = attack.and(Term.of(Words.of("Unseen target"), Stat.ATTACK, Op.DISADVANTAGE));
        }
        if (!meeting.reversed().sees(vision)) {
            attack = attack.and(Term.of(Words.of("Unseen attacker"), Stat.ATTACK, Op.ADVANTAGE));
        }
        Workings armour = meeting.reversed()
                .workings(Stat.AC, ofTheRoll)
                .and(effect.has(Extras.Way.REMOTE) ? Workings.NONE : meeting.cover(vision.wallIndex()));
        int ac = target.armourClass(armour);
        RollMode mode = attack.mode(chosen);
        Roll roll = dice.roll(mode.formula(effect.number()) + attack.added(), Words.verbatim(result.name()));
        boolean critical = Objects.equals(roll.natural(), 20) || attack.has(Op.CRITICAL);

        if (mode == RollMode.ADVANTAGE) {
            ofTheRoll.add(Circumstance.WITH_ADVANTAGE);
        }
        Workings damage = own(result, Stat.DAMAGE, meeting.circumstances(ofTheRoll))
                .and(meeting.workings(Stat.DAMAGE, ofTheRoll))
                .and(new Workings(meeting.reversed()
                        .workings(Stat.DAMAGE_TAKEN, ofTheRoll)
                        .all(Op.ADD)));
        boolean decoyed = isDecoyed(meeting, attack, moment) && roll.hits(ac);
        List<Term> terms =
                Copies.minus(attack.and(armour).and(damage).terms(), term -> term.op() == Op.DECOYS && !decoyed);
        Result.Target struck = Result.Target.certain(target.id())
                .withMode(mode)
                .withTotal(roll.total())
                .withCritical(critical)
                .withReasons(new Result.Reasons(terms, ac, roll.natural(), shrugs(effect, target)));
        List<Harm> harms = new ArrayList<>(harms(result, damage.damage(effect.damage()), critical, dice));
        for (Term least : harms.isEmpty() ? List.<Term>of() : damage.all(Op.AT_LEAST)) {
            harms.set(
                    0,
                    new Harm(
                            Math.max(harms.getFirst().amount(), least.number()),
                            harms.getFirst().type()));
        }
        return result.withHarms(List.copyOf(harms))
                .withTargets(List.of(result.settled(struck, roll.hits(ac) && !decoyed && !attack.has(Op.FORBID))));
    }

    /** The doubles that waiting results have struck are gone already. */
    private static boolean isDecoyed(Encounter meeting, Workings attack, Moment moment) {
        int decoys = attack.all(Op.DECOYS).stream().mapToInt(Term::number).sum();
        long left = decoys == 0
                ? 0
                : decoys
                        - meeting.campaign()
                                .all(Result.KIND)
                                .values()
                                .flatMap(result -> result.targets().stream())
                                .filter(row -> row.token()
                                                .equals(requireNonNull(meeting.other())
                                                        .id())
                                        && row.has(Op.DECOYS))
                                .count();
        return left > 0
                && !meeting.one().piece().creature().has(ConditionId.BLINDED)
                && DiceSource.ofTheBox(moment)
                                .roll(Math.min(left, 20) + "d6kh1")
                                .total()
                        >= 3;
    }

    /** For what lands with no roll, unless the target is one that it cannot touch. */
    static Result.Target certain(Result result, Bearer target) {
        Workings guards = new Workings(target.workings(Stat.ATTACKED, result.circumstances(), result.by())
                        .all(Op.FORBID))
                .and(sparing(result.effect(), target));
        Result.Target row = Result.Target.certain(target.id())
                .withReasons(new Result.Reasons(guards.terms(), null, null, shrugs(result.effect(), target)));
        return guards.terms().isEmpty() ? row : row.withLands(false).withShare(Harm.Share.NONE);
    }

    static Workings sparing(ActionEffect effect, Bearer target) {
        return Collections.disjoint(effect.extrasOrNone().spares(), Encounter.of(target))
                ? Workings.NONE
                : Workings.NONE.and(
                        Term.of(Words.of("It does not affect such a creature"), Stat.DAMAGE_TAKEN, Op.IMMUNE));
    }

    static boolean shrugs(ActionEffect effect, Bearer target) {
        return !Collections.disjoint(effect.extrasOrNone().shrugs(), Encounter.of(target));
    }

    /** What the effect itself does to its rolls. */
    static Workings own(Result result, Stat stat, Set<Circumstance> circumstances) {
        return Workings.of(
                Words.verbatim(result.name()),
                result.effect().extrasOrNone().modifiers(),
                stat,
                circumstances::contains);
    }

    static List<Harm> harms(Result result, List<Damage> rolls, boolean critical, Dice dice) {
        Words label = result.effect().helps() ? Words.verbatim(result.name()) : Words.of("{0} damage", result.name());
        return rolls.stream()
                .map(damage -> new Harm(
                        Math.clamp(
                                damage.isFlat()
                                        ? Integer.parseInt(damage.dice())
                                        : dice.roll(critical ? DiceSums.doubled(damage.dice()) : damage.dice(), label)
                                                .total(),
                                0,
                                Stats.MAX_HP),
                        damage.type()))
                .toList();
    }

    /** Adds a result that follows from another, or from a turn. The box rolls for it, but for characters' saves. */
    static Campaign raise(Campaign campaign, Result result, List<Piece> targets, Moment moment) {
        Result rolled = result.withHarms(harms(result, result.effect().damage(), false, ofTheBox(moment)));
        return Result.add(campaign, landing(campaign, rolled, targets, DiceSource.ofTheBox(moment)));
    }

    static Result landing(Campaign campaign, Result result, List<Piece> targets, DiceSource hand) {
        return result.test() == null
                ? result.withTargets(targets.stream()
                        .map(piece -> certain(result, Bearer.of(campaign, piece)))
                        .toList())
                : Saves.ask(campaign, result, targets, hand);
    }
}
