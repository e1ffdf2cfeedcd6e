package centerpiece.fifth;

import static java.util.Objects.requireNonNullElse;

import centerpiece.game.Checked;
import centerpiece.game.Copies;
import centerpiece.game.Refusal;
import centerpiece.game.Require;
import com.fasterxml.jackson.annotation.JsonInclude;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * One change to a roll or a number.
 *
 * @param amount a number or dice, with a minus to take it away
 * @param type of the damage that is added or resisted. With none, added damage is of the attack's type, and all types are resisted.
 * @param when all of these must hold
 * @param unless none of these may
 */
@RecordBuilder
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Modifier(
        List<Stat> on,
        Op op,
        @Nullable String amount,
        @Nullable DamageType type,
        @Nullable ConditionId condition,
        List<Circumstance> when,
        List<Circumstance> unless)
        implements Checked, ModifierBuilder.With {

    public enum Stat {
        ATTACK,
        /** Attacks on the bearer. */
        ATTACKED,
        SAVE,
        CHECK,
        DEATH_SAVE,
        AC,
        /** Of the bearer's hits. */
        DAMAGE,
        /** Of hits on the bearer, or for resistance and immunity, any that it takes. */
        DAMAGE_TAKEN,
        HEALING,
        TEMPORARY_HP,
        MOVING,
        ACTING,
        REACTING,
        INITIATIVE,
        SPEED,
        MAX_HP,
        /** Opportunity attacks by the bearer, and {@code PROVOKING} those on it. */
        OPPORTUNITY,
        PROVOKING
    }

    public enum Op {
        ADD,
        ADVANTAGE,
        DISADVANTAGE,
        /** A save fails, and anything else cannot be done. */
        FORBID,
        /** A hit is a critical one. */
        CRITICAL,
        RESIST,
        IMMUNE,
        AT_LEAST,
        /** At least the amount and the bearer's Dexterity modifier. */
        ARMOUR,
        /** In place of the first damage roll. */
        INSTEAD,
        HALVE,
        DOUBLE,
        /** A save for half takes none on a success, and half on a failure. */
        EVADE,
        /** Damage of the type heals. */
        ABSORB,
        /** That many doubles, each of which takes a hit in the bearer's place on a d6 of 3 or more. */
        DECOYS,
        /** It changes nothing, and reminds the DM of a rule that the box does not apply. */
        LEFT_TO_DM
    }

    public Modifier {
        when = requireNonNullElse(when, List.of());
        unless = requireNonNullElse(unless, List.of());
    }

    public static Modifier of(Op op, Stat... on) {
        return new Modifier(List.of(on), op, null, null, null, List.of(), List.of());
    }

    public Modifier onlyWhen(Circumstance circumstance) {
        return withWhen(Copies.plus(when, circumstance));
    }

    public Modifier exceptWhen(Circumstance circumstance) {
        return withUnless(Copies.plus(unless, circumstance));
    }

    boolean holds(Stat stat, Predicate<Circumstance> isTrue) {
        return on.contains(stat)
                && when.stream().allMatch(isTrue)
                && unless.stream().noneMatch(isTrue);
    }

    @Override
    public void check() {
        Require.between("The number of things that it changes", on.size(), 1, 12);
        Require.between("The number of circumstances", when.size() + unless.size(), 0, 12);
        if (!Set.of(Op.ADD, Op.AT_LEAST, Op.ARMOUR, Op.INSTEAD, Op.DECOYS).contains(op)) {
            Require.atMost("The amount", requireNonNullElse(amount, ""), 0);
            return;
        }
        boolean plain = !Collections.disjoint(on, Set.of(Stat.AC, Stat.SPEED, Stat.MAX_HP))
                || op == Op.DECOYS
                || op == Op.AT_LEAST
                || op == Op.ARMOUR;
        if (amount == null
                || !amount.matches(
                        plain
                                ? "[+-]?\\d{1,3}"
                                : op == Op.ADD
                                        ? "[+-]?(\\d{1,3}|[1-9]\\d?d[1-9]\\d?)"
                                        : "[1-9]\\d?d[1-9]\\d?([+-]\\d{1,2})?")) {
            throw Refusal.invalid(
                    plain
                            ? "The amount must be a number, such as 2 or -1."
                            : "The amount must be a number or dice, such as 2 or -1d4.");
        }
    }
}
