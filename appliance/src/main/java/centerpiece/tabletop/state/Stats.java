package centerpiece.tabletop.state;

import static java.util.Objects.requireNonNullElse;

import centerpiece.game.Counted;
import centerpiece.game.MergedByField;
import centerpiece.game.Require;
import org.jspecify.annotations.Nullable;

/**
 * A creature's numbers. With no maximum, hit points are not tracked.
 *
 * @param initiative the bonus to its initiative roll
 */
public record Stats(@Counted(atMost = "maxHp") int hp, int maxHp, int ac, int initiative) implements MergedByField {
    public static final int MAX_HP = 9999;
    public static final int MAX_BONUS = 50;

    /** All that others learn of the numbers. */
    public enum Health {
        HEALTHY,
        HURT,
        BLOODIED
    }

    /** Hit points may pass the maximum, which is how temporary ones are kept. */
    public Stats checked() {
        return new Stats(
                Require.between("Hit points", hp, 0, MAX_HP),
                Require.between("Maximum hit points", maxHp, 0, MAX_HP),
                Require.between("Armour class", ac, 0, 99),
                Require.between("The initiative bonus", initiative, -MAX_BONUS, MAX_BONUS));
    }

    /** Null leaves a number as it is. */
    public Stats with(
            @Nullable Integer newHp,
            @Nullable Integer newMaxHp,
            @Nullable Integer newAc,
            @Nullable Integer newInitiative) {
        int max = requireNonNullElse(newMaxHp, maxHp);
        int unhurt = hp == maxHp ? max : hp;
        return new Stats(
                        requireNonNullElse(newHp, unhurt),
                        max,
                        requireNonNullElse(newAc, ac),
                        requireNonNullElse(newInitiative, initiative))
                .checked();
    }

    /** Damage if negative. Healing stops at the maximum, and leaves temporary hit points above it alone. */
    public Stats changedBy(int by) {
        Require.between("The amount", by, -MAX_HP, MAX_HP);
        return new Stats(Math.clamp(hp + by, 0, Math.max(hp, maxHp)), maxHp, ac, initiative);
    }

    public @Nullable Health health() {
        if (maxHp == 0) {
            return null;
        }
        if (hp >= maxHp) {
            return Health.HEALTHY;
        }
        return hp * 2 > maxHp ? Health.HURT : Health.BLOODIED;
    }
}
