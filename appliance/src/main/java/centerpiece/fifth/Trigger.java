package centerpiece.fifth;

import static java.util.Objects.requireNonNullElse;

import centerpiece.game.Checked;
import centerpiece.game.Refusal;
import centerpiece.game.Require;
import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a trait does by itself, and when.
 *
 * @param damage what it deals or heals
 * @param stoppedBy types of damage that keep it from happening
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Trigger(Time at, Does does, @Nullable Damage damage, List<DamageType> stoppedBy) implements Checked {

    /** All are the bearer's. */
    public enum Time {
        TURN_START,
        TURN_END,
        /** The turn of whoever gave it the effect starts. */
        SOURCE_STARTS,
        DAMAGED,
        /** It is damaged by whoever gave it the effect, or by an ally of theirs. */
        DAMAGED_BY_SOURCES_SIDE,
        /** Whoever gave it the effect dies. */
        SOURCE_DIES,
        ATTACKS,
        ATTACKED,
        CASTS,
        /** It deals damage, other than with the attack or spell that it has just used. */
        HARMS,
        /** It would fall to 0 hit points. */
        DROPS,
        /** A melee attack from within 5 feet hits it. Damage goes to the attacker. */
        STRUCK,
        /** As that, from any distance. */
        HIT_IN_MELEE,
        /** The effect ends. */
        ENDS
    }

    public enum Does {
        END,
        /** It ends, if it has left the bearer unconscious. */
        WAKE,
        /** The save that it failed is made again, and a success ends it. */
        SAVE,
        /** As that, but a failure is final. */
        LAST_SAVE,
        DAMAGE,
        HEAL,
        TEMPORARY_HP,
        /** It is left with 1 hit point, and the effect ends. */
        STAY_UP,
        /** It is left with 1 hit point on a Constitution save against 5 and the damage, unless the hit was critical. */
        SAVE_TO_STAY_UP,
        /** It dies only if it starts a turn there and does not heal. */
        STAY_ALIVE,
        /** It has the effect's worse conditions, and cannot move, until its next turn ends. */
        WORSEN
    }

    public Trigger {
        stoppedBy = requireNonNullElse(stoppedBy, List.of());
    }

    public static Trigger of(Time at, Does does) {
        return new Trigger(at, does, null, List.of());
    }

    @Override
    public void check() {
        Require.between("The number of damage types", stoppedBy.size(), 0, 13);
        if (damage != null) {
            damage.check();
        } else if (does == Does.DAMAGE || does == Does.HEAL || does == Does.TEMPORARY_HP) {
            throw Refusal.invalid("Damage or healing needs an amount.");
        }
    }
}
