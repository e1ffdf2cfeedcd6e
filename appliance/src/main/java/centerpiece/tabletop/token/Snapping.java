package centerpiece.tabletop.token;

import centerpiece.tabletop.state.Look;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.visibility.WallIndex;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Lines a token up with the grid without taking it through a wall. */
public final class Snapping {
    private Snapping() {}

    /** The nearest resting place on this side of every wall, with room for its whole body if there is one. */
    public static Point from(Scene scene, WallIndex wallIndex, Point wanted, Look.Size size) {
        Point start = scene.inside(wanted);
        Point nearest = scene.resting(start, size);
        if (!wallIndex.blocks(start, nearest) && fits(scene, wallIndex, nearest, size)) {
            return nearest;
        }
        double step = Math.min(1, size.span);
        int reach = (int) Math.ceil(size.span / 2);
        List<Point> reachable = new ArrayList<>();
        for (int row = -reach; row <= reach; row++) {
            for (int col = -reach; col <= reach; col++) {
                Point spot = scene.resting(scene.grid().stepped(start, col * step, row * step), size);
                if ((scene.grid().snap() || (row == 0 && col == 0)) && !wallIndex.blocks(start, spot)) {
                    reachable.add(spot);
                }
            }
        }
        return reachable.stream()
                .min(Comparator.<Point, Boolean>comparing(spot -> !fits(scene, wallIndex, spot, size))
                        .thenComparingDouble(start::distanceTo))
                .orElse(start);
    }

    /** Whether no wall parts its centre from a square under it. */
    static boolean fits(Scene scene, WallIndex wallIndex, Point at, Look.Size size) {
        return size.span <= 1
                || scene.grid().footprint(at, size.span).stream().noneMatch(cell -> wallIndex.blocks(at, cell));
    }
}
