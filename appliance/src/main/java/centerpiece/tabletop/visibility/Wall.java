package centerpiece.tabletop.visibility;

import static java.util.Objects.requireNonNull;

import centerpiece.game.MergedByField;
import centerpiece.game.Words;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.state.StoredKind;
import java.util.List;
import java.util.stream.IntStream;

/** One straight piece of wall, or a door or window in one. */
public record Wall(Sort kind, Point from, Point to, boolean open, boolean locked) implements MergedByField {
    public static final int MAX_ON_A_SCENE = 20_000;
    public static final int MAX_IN_ALL = 100_000;

    /** The length of a scene's walls, in longer sides of its map. It bounds the memory that filing them takes. */
    public static final int MAX_MAP_LENGTHS = 500;

    public static final StoredKind<Wall> KIND = StoredKind.many(StoredKind.Home.SCENE, "wall", Wall.class)
            .checkedBy((wall, place) ->
                    StoredKind.require(wall.from.checked().distanceTo(wall.to.checked()) > 0, "a piece of wall"))
            .atMostOnAScene(MAX_ON_A_SCENE, "pieces of wall")
            .atMost(MAX_IN_ALL, "pieces of wall over all scenes")
            .limited(new StoredKind.Limit<>(
                    true,
                    MAX_MAP_LENGTHS,
                    (wall, scene) ->
                            wall.length() / requireNonNull(scene).setting().longerSide(),
                    Words.of("A scene's walls may be {0} times as long as its map, in all.", MAX_MAP_LENGTHS)));

    public enum Sort {
        WALL,
        DOOR,
        /** A wall to players, and a gap once the DM opens it. */
        SECRET_DOOR,
        /** Stops tokens, but not sight. */
        WINDOW
    }

    public static Wall of(Sort kind, Point from, Point to) {
        return new Wall(kind, from, to, false, false);
    }

    /** The pieces of a line through these corners. A repeated corner makes none. */
    public static List<Wall> along(Sort kind, List<Point> corners) {
        return IntStream.range(1, corners.size())
                .mapToObj(i -> of(kind, corners.get(i - 1), corners.get(i)))
                .filter(wall -> wall.length() > 0)
                .toList();
    }

    public Wall between(Point start, Point end) {
        return new Wall(kind, start, end, open, locked);
    }

    public Wall opened(boolean now) {
        return new Wall(kind, from, to, now, locked);
    }

    public double length() {
        return from.distanceTo(to);
    }

    /** How far along its line the foot of a point falls: 0 at one end and 1 at the other. */
    public double fractionAt(Point point) {
        double dx = to.x() - from.x();
        double dy = to.y() - from.y();
        return ((point.x() - from.x()) * dx + (point.y() - from.y()) * dy) / (dx * dx + dy * dy);
    }

    /** The point this far along it, and this many pixels to one side. */
    public Point beside(double fraction, double aside) {
        double dx = to.x() - from.x();
        double dy = to.y() - from.y();
        double out = aside / length();
        return new Point(from.x() + dx * fraction - dy * out, from.y() + dy * fraction + dx * out);
    }
}
