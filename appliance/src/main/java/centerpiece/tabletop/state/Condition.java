package centerpiece.tabletop.state;

import org.jspecify.annotations.Nullable;

/** {@code rounds} counts down as its bearer's turns end; without it, the condition lasts until it is removed. */
public record Condition(String name, @Nullable Integer rounds) {}
