package centerpiece.game;

import org.jspecify.annotations.Nullable;

/** States are immutable, so the same instance means "unchanged" without walking it as {@code equals} would. */
public final class Identity {
    private Identity() {}

    @SuppressWarnings("ReferenceEquality")
    public static boolean same(@Nullable Object one, @Nullable Object other) {
        return one == other;
    }
}
