package centerpiece.pov;

import org.jspecify.annotations.Nullable;

/**
 * Who is touching the dial. It is never saved.
 *
 * @param lid the connection that holds the lid open
 * @param quietUntil the box makes no click before then
 */
record Hands(@Nullable Hand needle, @Nullable String lid, long quietUntil) {
    static final Hands OFF = new Hands(null, null, Long.MIN_VALUE);

    /** On the needle, and for no longer than {@code until} unless it is heard from again. */
    record Hand(String connection, @Nullable String seat, int notch, long until) {}
}
