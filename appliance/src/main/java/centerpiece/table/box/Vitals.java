package centerpiece.table.box;

import org.jspecify.annotations.Nullable;

/**
 * Each reading is null on a machine that has no such sensor.
 *
 * @param undervoltage counts from the daemon's start
 * @param untouchable it has a display, such as a television, and no touch screen
 */
public record Vitals(
        @Nullable Integer celsius,
        @Nullable Boolean undervoltage,
        long freeMegabytes,
        boolean hasBacklight,
        boolean untouchable) {}
