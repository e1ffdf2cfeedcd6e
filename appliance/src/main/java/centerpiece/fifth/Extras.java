package centerpiece.fifth;

import static java.util.Objects.requireNonNullElse;

import centerpiece.game.Checked;
import centerpiece.game.Copies;
import centerpiece.game.Refusal;
import centerpiece.game.Require;
import com.fasterxml.jackson.annotation.JsonInclude;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * All that an {@link ActionEffect} does besides its roll, damage and conditions.
 *
 * @param modifiers for its own roll and damage. The other creature is the target.
 * @param spares a target is not affected at all if any of these holds
 * @param shrugs a target takes the damage and nothing else if any of these holds
 * @param types of which whoever uses it picks one, for the damage or resistance that has none
 * @param cures conditions that it ends
 * @param count of rays or darts with {@link Way#EACH}, and otherwise the most targets
 * @param trait what it leaves on a target, beside its conditions
 * @param until when those end, if not by {@code rounds}
 * @param rounds how long it lasts, if it ends by itself
 * @param worse the conditions that a second failed save gives in place of the first ones
 * @param push feet that a target is moved away, or with a minus, towards the user
 * @param level of a spell, as it was cast
 * @param choice the name of one of several ways to use the action. Each is a use of its own.
 * @param escape the DC of a check to get free, with Athletics or Acrobatics
 */
@RecordBuilder
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Extras(
        List<Way> ways,
        List<Modifier> modifiers,
        List<Circumstance> spares,
        List<Circumstance> shrugs,
        List<DamageType> types,
        List<ConditionId> cures,
        @Nullable Integer count,
        @Nullable Trait trait,
        @Nullable Until until,
        @Nullable Integer rounds,
        List<ConditionId> worse,
        @Nullable Range range,
        @Nullable Integer push,
        @Nullable Integer level,
        @Nullable String choice,
        @Nullable Integer escape)
        implements Checked, ExtrasBuilder.With {

    public static final Extras NONE = new Extras(
            List.of(), List.of(), List.of(), List.of(), List.of(), List.of(), null, null, null, null, List.of(), null,
            null, null, null, null);
    public static final int MAX_ROUNDS = 1_000_000;

    public enum Way {
        MAGIC,
        MISSILE,
        /** Its spell is over as it is cast, so what it leaves cannot be dispelled. */
        INSTANT,
        /** Its only target is whoever uses it. */
        SELF,
        /** It does not wait for the DM. */
        AT_ONCE,
        /** Each of its count is aimed and rolled by itself. */
        EACH,
        /** The count rises by one with each slot level, or each step of a cantrip. */
        COUNT_GROWS,
        /** What it leaves grows as damage does: the damage of its triggers, and what it adds to damage or hit points. */
        LATER_GROWS,
        FOES_ONLY,
        SPARES_USER,
        UNLESS_INCAPACITATED,
        /** Whoever saves is safe from this creature's use of it for a day. */
        SAFE_AFTER,
        /** Its rounds count from the second failed save. */
        TIMED_FROM_WORSE,
        /** An Athletics check against its own DC ends it. */
        BREAK_FREE,
        /** The effect before it calls for it, on a hit. */
        AFTER_HIT,
        /** The effect before it calls for it, around its target, on a hit or a miss. */
        AFTER_ANYWAY,
        /** While it lasts it can be used again for nothing, as it was cast. */
        REPEATS,
        /** A new target frees the last one. */
        MOVES,
        /** It can go to a new target for nothing only when the last one is down. */
        MOVES_ONCE_DOWN,
        /** What it leaves on a creature ends when that is out of its area. */
        WHILE_INSIDE,
        /** Its area stays while it lasts. An emanation moves with its maker. */
        STAYS,
        /** Its area does nothing as it is laid. */
        ONLY_LATER,
        ON_ENTERING,
        ON_STARTING_THERE,
        ON_ENDING_THERE,
        /** A trait's area acts as its owner's turn ends, or as its owner dies. */
        AS_TURN_ENDS,
        AS_IT_DIES,
        /** Nothing is seen in or through its area. */
        OBSCURES,
        /** What obscures it is magical darkness, which some creatures see through. */
        DARKENS,
        /** Its area may act on a creature more than once in a turn. */
        EVERY_TIME,
        /** It strikes from somewhere else, so no cover between its user and the target counts. */
        REMOTE,
        /** Its other conditions last only while the target is poisoned. */
        WHILE_POISONED,
        FRIENDS_ONLY,
        STABILISES,
        REVIVES,
        BREAKS_CONCENTRATION,
        /** It ends the spells on its target, up to its own level. */
        DISPELS,
        /** The last damage that it deals lowers the target's maximum hit points until a long rest. */
        DRAINS,
        /** That damage heals its user, in full or by half. */
        FEEDS,
        FEEDS_HALF,
        /** It calls the creature of its {@link Spell}. */
        SUMMONS,
        /** While it lasts, the target has a form that the DM picks. */
        TRANSFORMS,
        /** It is offered as a reaction to a spell, which a failed save undoes. */
        COUNTERS,
        /** It is offered as a reaction against whoever has just hurt its owner. */
        RETORT,
        /** It is offered on its owner's melee weapon attack, and joins the hit. */
        RIDER,
        /** As a rider, it joins a ranged weapon's hit too. */
        ANY_WEAPON,
        /** It is offered as a reaction when its owner is hit. */
        GUARD
    }

    /** The next such moment. */
    public enum Until {
        BEARER_STARTS,
        BEARER_ENDS,
        SOURCE_STARTS,
        SOURCE_ENDS,
        THIS_TURN_ENDS
    }

    public Extras {
        ways = requireNonNullElse(ways, List.of());
        modifiers = requireNonNullElse(modifiers, List.of());
        spares = requireNonNullElse(spares, List.of());
        shrugs = requireNonNullElse(shrugs, List.of());
        types = requireNonNullElse(types, List.of());
        cures = requireNonNullElse(cures, List.of());
        worse = requireNonNullElse(worse, List.of());
    }

    public Extras also(Way way) {
        return ways.contains(way) ? this : withWays(Copies.plus(ways, way));
    }

    @Override
    public void check() {
        Require.between(
                "The number of an effect's parts",
                ways.size()
                        + modifiers.size()
                        + spares.size()
                        + shrugs.size()
                        + types.size()
                        + cures.size()
                        + worse.size(),
                0,
                40);
        if (ways.contains(Way.AT_ONCE) && !ways.contains(Way.SELF)) {
            throw Refusal.invalid("Only an effect on whoever uses it can go without the DM.");
        }
        Require.between("The number of targets", requireNonNullElse(count, 1), 1, 20);
        Require.between("The rounds", requireNonNullElse(rounds, 1), 1, MAX_ROUNDS);
        Require.between("The push in feet", requireNonNullElse(push, 0), -120, 120);
        Require.between("The DC", requireNonNullElse(escape, 0), 0, 99);
        Require.between("A spell's level", requireNonNullElse(level, 0), 0, 9);
        Require.atMost("An action's name", requireNonNullElse(choice, ""), Action.MAX_NAME);
        modifiers.forEach(Modifier::check);
        Optional.ofNullable(trait).ifPresent(Trait::check);
    }
}
