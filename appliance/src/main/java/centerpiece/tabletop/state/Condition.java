package centerpiece.tabletop.state;

import org.jspecify.annotations.Nullable;

/** {@code rounds} counts down as its bearer's turns end; without it, the condition lasts until it is removed. */
public record Condition(String name, @Nullable Integer rounds) {
    public static final int MAX_A_CREATURE = 20;

    /** Null once it has run out. */
    public @Nullable Condition aRoundOn() {
        if (rounds == null) {
            return this;
        }
        return rounds > 1 ? new Condition(name, rounds - 1) : null;
    }
}
