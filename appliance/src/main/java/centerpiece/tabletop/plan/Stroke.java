package centerpiece.tabletop.plan;

import static java.util.Objects.requireNonNullElse;

import centerpiece.game.Require;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.state.StoredKind;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One drag of the DM's hand.
 *
 * @param points two opposite corners of a box, or else a path. Stairs go down from the first corner to the second.
 * @param width of the path in squares, or 0 for a box
 * @param room strokes with the same key make one numbered room
 */
public record Stroke(
        Paint paint,
        List<Point> points,
        double width,
        @Nullable String room) {
    public static final int MAX_WIDTH = 8;

    public enum Paint {
        /** Built floor: a square room, or a corridor. */
        FLOOR,
        ROUND,
        /** Floor with rough walls: a cavern, or a tunnel. */
        CAVE,
        /** A thin wall that divides a floor. */
        WALL,
        ERASE,
        // The kinds of ground, from the lowest to the highest.
        GRASS,
        ROAD,
        WATER,
        LAVA,
        PIT,
        STAIRS;

        boolean isGround() {
            return compareTo(GRASS) >= 0;
        }
    }

    public static Stroke box(Paint paint, double x, double y, double width, double height, @Nullable String room) {
        return new Stroke(paint, List.of(new Point(x, y), new Point(x + width, y + height)), 0, room);
    }

    void check() {
        Require.atMost("A room's key", requireNonNullElse(room, ""), 40);
        if (width == 0) {
            StoredKind.require(
                    paint != Paint.WALL
                            && points.size() == 2
                            && points.get(0).x() != points.get(1).x()
                            && points.get(0).y() != points.get(1).y(),
                    "a box of the plan");
        } else {
            Require.between("A brush's width", width, 0.25, MAX_WIDTH);
            StoredKind.require(
                    paint != Paint.STAIRS && points.size() >= (paint == Paint.WALL ? 2 : 1), "a stroke of the plan");
        }
    }

    /** Of its path, or of a cavern's diagonal. A plain box has four corners whatever its size, and counts nothing. */
    double length() {
        return width == 0 && paint != Paint.CAVE
                ? 0
                : IntStream.range(1, points.size())
                        .mapToDouble(i -> points.get(i - 1).distanceTo(points.get(i)))
                        .sum();
    }
}
