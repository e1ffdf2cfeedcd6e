package centerpiece.tabletop.plan;

import centerpiece.game.Refusal;
import centerpiece.game.Require;
import centerpiece.game.Wording;
import centerpiece.game.Words;
import centerpiece.tabletop.room.Room;
import centerpiece.tabletop.state.Lattice;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.state.StoredKind;
import centerpiece.tabletop.visibility.Wall;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A map as the DM painted it. Its points are in squares. Players are never sent any of it.
 *
 * @param strokes in the order of painting, since erasing takes away only what came before
 * @param entrance null for the middle of the first room
 * @param contents what the next save puts on the scene, after which the plan no longer holds it
 */
public record Plan(
        Theme theme,
        int cols,
        int rows,
        List<Stroke> strokes,
        List<Opening> openings,
        List<Prop> props,
        @Nullable Point entrance,
        @Nullable Contents contents) {
    public static final int MIN_SIDE = 8;
    public static final int MAX_SIDE = 100;
    public static final int MAX_STROKES = 1000;
    public static final int MAX_POINTS = 5000;
    /** In squares. It bounds the corners of a cave's walls. */
    public static final int MAX_LENGTH = 5000;

    public static final int MAX_OPENINGS = 400;
    public static final int MAX_PROPS = 1500;

    /** Along a picture's side. The time that a save takes goes with its square. Stored plans are checked against it. */
    private static final int MAX_PIXELS = 3200;

    private static final int BEST_CELL = 96;

    public enum Theme {
        DUNGEON,
        CAVE,
        TIMBER,
        OUTDOORS;

        /** Whether solid rock lies round the floor, and not open ground. */
        boolean underground() {
            return this == DUNGEON || this == CAVE;
        }
    }

    /** A door, a secret door or a window, where the DM tapped. {@link Doorways} finds the wall or passage that is meant. */
    public record Opening(Wall.Sort kind, Point at) {}

    /** @param turn clockwise, in degrees */
    public record Prop(PropKind kind, Point at, int turn) {}

    public int pixelsPerCell() {
        return Math.min(BEST_CELL, MAX_PIXELS / Math.max(cols, rows) / Lattice.SPECKS_A_CELL * Lattice.SPECKS_A_CELL);
    }

    public Point inPixels(Point point) {
        return new Point(point.x() * pixelsPerCell(), point.y() * pixelsPerCell()).rounded();
    }

    public Plan withContents(@Nullable Contents next) {
        return new Plan(theme, cols, rows, strokes, openings, props, entrance, next);
    }

    public Plan checked() {
        Require.between("A plan's width in squares", cols, MIN_SIDE, MAX_SIDE);
        Require.between("A plan's height in squares", rows, MIN_SIDE, MAX_SIDE);
        atMost(strokes.size(), MAX_STROKES, "strokes");
        atMost(openings.size(), MAX_OPENINGS, "doors and windows");
        atMost(props.size(), MAX_PROPS, "props");
        atMost(
                props.stream().filter(prop -> prop.kind().light != null).count(),
                PropKind.MAX_LIGHTS,
                "props that give light");
        atMost(strokes.stream().mapToInt(stroke -> stroke.points().size()).sum(), MAX_POINTS, "bends in its strokes");
        atMost(
                strokes.stream()
                        .map(Stroke::room)
                        .filter(Objects::nonNull)
                        .distinct()
                        .count(),
                Room.MAX_ON_A_SCENE,
                "rooms");
        for (Stroke stroke : strokes) {
            stroke.check();
            stroke.points().forEach(this::requireOnIt);
        }
        atMost(Math.round(strokes.stream().mapToDouble(Stroke::length).sum()), MAX_LENGTH, "squares of brush strokes");
        for (Opening opening : openings) {
            StoredKind.require(opening.kind() != Wall.Sort.WALL, "a door of the plan");
            requireOnIt(opening.at());
        }
        for (Prop prop : props) {
            Require.between("A prop's turn", prop.turn(), 0, 359);
            requireOnIt(prop.at());
        }
        Stream.ofNullable(entrance).forEach(this::requireOnIt);
        if (contents != null) {
            contents.check();
            contents.places().forEach(this::requireOnIt);
        }
        return this;
    }

    static void atMost(long count, int max, @Wording String things) {
        if (count > max) {
            throw Refusal.tooLarge("The limit is {0} {1} in a plan.", max, Words.of(things));
        }
    }

    private void requireOnIt(Point point) {
        if (!(point.x() >= 0 && point.x() <= cols && point.y() >= 0 && point.y() <= rows)) {
            throw Refusal.invalid("Something lies outside the plan's {0} by {1} squares.", cols, rows);
        }
    }
}
