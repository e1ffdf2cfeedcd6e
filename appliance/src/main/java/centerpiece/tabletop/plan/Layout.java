package centerpiece.tabletop.plan;

import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.visibility.Wall;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the renderer needs besides the plan itself, in squares. Areas are rings, filled even-odd.
 *
 * @param floor with every secret door walled up, so that the renderer cannot give one away
 * @param regions the parts of it that secret doors border on
 * @param rough the part of the floor that is cave
 * @param doorways one for each opening of the plan that found a place
 */
public record Layout(
        int pixelsPerCell,
        List<List<Point>> floor,
        List<Region> regions,
        List<List<Point>> rough,
        List<List<Point>> partitions,
        List<Ground> grounds,
        List<Doorway> doorways,
        @Nullable Point entrance) {
    /**
     * It is drawn again as if it were the only floor, so that nothing behind its walls leaves a trace on them.
     *
     * @param seen its floor and the face of its walls
     */
    public record Region(List<List<Point>> floor, List<List<Point>> seen) {}

    /** @param down for stairs, one step in the direction in which they descend */
    public record Ground(
            Stroke.Paint paint,
            List<List<Point>> rings,
            @Nullable Point down) {}

    public enum Mounting {
        /** From one side of a passage to the other. */
        PASSAGE,
        OUTER_WALL,
        PARTITION
    }

    /** @param opening its index in the plan */
    public record Doorway(int opening, Wall.Sort kind, Mounting mounting, Point from, Point to) {}
}
