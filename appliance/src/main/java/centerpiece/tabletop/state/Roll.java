package centerpiece.tabletop.state;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A throw of dice. It does not say who threw them.
 *
 * @param natural 20 or 1, when the one d20 that counts shows it
 */
public record Roll(
        String formula,
        List<Die> dice,
        int modifier,
        int total,
        @Nullable Integer natural) {
    /** {@code kept} is false for a die that was dropped or rolled again; {@code minus} for one that is subtracted. */
    public record Die(int sides, int value, boolean kept, boolean minus) {}

    /** A line of the DM's log. {@code who} is null for the DM. */
    public record Logged(String id, long number, @Nullable String who, Roll roll, boolean shown) {}
}
