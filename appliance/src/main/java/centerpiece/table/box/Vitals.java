package centerpiece.table.box;

import org.jspecify.annotations.Nullable;

/** Each reading is null on a machine that has no such sensor. {@code undervoltage} counts from the daemon's start. */
public record Vitals(
        @Nullable Integer celsius, @Nullable Boolean undervoltage, long freeMegabytes, boolean hasBacklight) {}
