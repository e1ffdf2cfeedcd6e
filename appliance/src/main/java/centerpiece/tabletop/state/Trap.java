package centerpiece.tabletop.state;

import org.jspecify.annotations.Nullable;

/**
 * A rectangle that stops the first character to step into it.
 *
 * @param victim the name of whoever sprang it
 */
public record Trap(
        String name,
        Peril kind,
        Point from,
        Point to,
        boolean sprung,
        @Nullable String victim) implements Piecewise {
    public enum Peril {
        PIT,
        FIRE,
        FLASH
    }

    public Trap set(boolean nowSprung, @Nullable String by) {
        return new Trap(name, kind, from, to, nowSprung, by);
    }

    public Point centre() {
        return from.towards(to, 0.5);
    }

    /** Whether a point is inside it, once it is widened by this much on every side. */
    public boolean holds(Point point, double margin) {
        return point.x() > from.x() - margin
                && point.x() < to.x() + margin
                && point.y() > from.y() - margin
                && point.y() < to.y() + margin;
    }
}
