package centerpiece.tabletop.trap;

import static java.util.Objects.requireNonNullElse;

import centerpiece.game.MergedByField;
import centerpiece.game.Require;
import centerpiece.tabletop.state.Look;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.state.StoredKind;
import centerpiece.tabletop.visibility.VisibleArea;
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
        @Nullable String victim) implements MergedByField {
    public static final int MAX_ON_A_SCENE = 100;
    public static final int MAX_IN_ALL = 3000;

    public static final StoredKind<Trap> KIND = StoredKind.many(StoredKind.Home.SCENE, "trap", Trap.class)
            .checkedBy((trap, place) -> {
                Require.line("The trap's name", trap.name, Look.MAX_NAME);
                Require.atMost("A trap's victim", requireNonNullElse(trap.victim, ""), 2 * Look.MAX_NAME);
                StoredKind.require(
                        trap.from.checked().x() < trap.to.checked().x() && trap.from.y() < trap.to.y(), "a trap");
            })
            .atMostOnAScene(MAX_ON_A_SCENE, "traps")
            .atMost(MAX_IN_ALL, "traps over all scenes");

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

    /** A sprung trap leaves a mark for those who see all its ground. */
    boolean showsIn(VisibleArea area) {
        return sprung && area.shows(centre()) && area.fog().revealsAll(from.x(), from.y(), to.x(), to.y());
    }
}
