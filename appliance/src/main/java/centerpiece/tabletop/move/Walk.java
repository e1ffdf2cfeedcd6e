package centerpiece.tabletop.move;

import centerpiece.game.Copies;
import centerpiece.tabletop.state.Piece;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.trap.Trap;
import centerpiece.tabletop.visibility.VisibleArea;
import centerpiece.tabletop.visibility.WallIndex;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A token's way along its waypoints, in short steps, up to whatever stops it.
 *
 * @param steps from where it stood
 * @param trap the id of the trap that it stepped into
 */
record Walk(
        List<Point> steps,
        Drag.@Nullable Halt halt,
        @Nullable String trap) {
    static final int STEPS_A_SQUARE = 8;

    /** A move ends after a thousand squares, however its waypoints wind. */
    private static final int MAX_STEPS = 1000 * STEPS_A_SQUARE;

    /** In squares. A wall may fog the very speck that a token stands on, but it knows the ground under its feet. */
    private static final double UNDERFOOT = 0.4;

    enum Manner {
        /** A drag, which waits at the edge of the fog and of sight, so that it cannot feel for what lies beyond. */
        TRIAL,
        WALKED,
        /** In the DM's hand, over any trap. */
        CARRIED
    }

    static Walk of(Scene scene, VisibleArea area, Piece token, List<Point> path, Manner manner) {
        Map<String, Trap> traps = manner == Manner.CARRIED ? Map.of() : armed(scene);
        List<Point> steps = new ArrayList<>(List.of(token.at()));
        for (Point waypoint : path) {
            Point start = steps.getLast();
            int count =
                    (int) Math.ceil(start.distanceTo(waypoint) / scene.grid().size() * STEPS_A_SQUARE);
            for (int i = 1; i <= count; i++) {
                Point last = steps.getLast();
                Point next = i == count ? waypoint : start.towards(waypoint, (double) i / count);
                boolean blocked = steps.size() > MAX_STEPS || area.wallIndex().blocks(last, next);
                // With sight on there is fog behind every wall, but the party can see the wall itself.
                boolean seenToBlock = blocked && area.inSight() != null && area.shows(last);
                if (manner == Manner.TRIAL && !seenToBlock && !isKnown(area, token, next)) {
                    return new Walk(steps, Drag.Halt.FOG, null);
                }
                if (blocked) {
                    return new Walk(steps, Drag.Halt.WALL, null);
                }
                steps.add(next);
                String trap = entered(traps, scene, token, last, next);
                if (trap != null) {
                    return new Walk(steps, Drag.Halt.TRAP, trap);
                }
            }
        }
        return new Walk(steps, null, null);
    }

    /** The same walk ending where the token comes to rest. It backs up if the grid would snap it across a wall. */
    Walk landed(Scene scene, WallIndex wallIndex, Piece token) {
        for (int i = steps.size() - 1; i > 0 || (i == 0 && halt == null); i--) {
            Point spot = scene.resting(steps.get(i), token.look().size());
            if (!wallIndex.blocks(steps.get(i), spot)) {
                String sprung = trap == null ? entered(armed(scene), scene, token, steps.get(i), spot) : trap;
                return new Walk(Copies.plus(steps.subList(0, i + 1), spot), halt, sprung);
            }
        }
        return new Walk(List.of(token.at()), halt, trap);
    }

    private static boolean isKnown(VisibleArea area, Piece token, Point point) {
        return area.shows(point)
                || (area.inSight() != null
                        && token.at().distanceTo(point)
                                < UNDERFOOT * area.grid().size());
    }

    private static Map<String, Trap> armed(Scene scene) {
        Map<String, Trap> traps = new TreeMap<>();
        scene.all(Trap.KIND).forEach(traps::put);
        traps.values().removeIf(Trap::sprung);
        return traps;
    }

    /** Only stepping in springs a trap, so one that is reset under a token lets it leave. */
    private static @Nullable String entered(Map<String, Trap> traps, Scene scene, Piece token, Point last, Point next) {
        double bulk = scene.grid().bulk(token.look().size().span);
        for (var trap : traps.entrySet()) {
            if (trap.getValue().holds(next, bulk) && !trap.getValue().holds(last, bulk)) {
                return trap.getKey();
            }
        }
        return null;
    }
}
