package centerpiece.formats;

import centerpiece.tabletop.light.Light;
import centerpiece.tabletop.state.Grid;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.visibility.Lighting;
import centerpiece.tabletop.visibility.Wall;
import centerpiece.tabletop.wall.WallRules;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a Universal VTT file says of its picture. Its points are in cells.
 *
 * @param outlines round pillars and furniture
 */
public record FloorPlan(
        Point origin,
        @Nullable Point size,
        double pixelsPerCell,
        List<Wall> walls,
        List<Wall> outlines,
        List<Wall> portals,
        List<Light> lights,
        Lighting.Ambient ambient) {
    /** In pixels. Walls along the picture's very edge are on it. */
    private static final double MARGIN = 1;

    /** In cells: portals this near each other are in one opening. */
    private static final double SAME_OPENING = 0.1;

    /** The plan in the pixels of its picture, without what lies outside that. */
    public record Fitted(Grid grid, List<Wall> walls, List<Wall> outlines, List<Wall> portals, List<Light> lights) {
        public List<Wall> all() {
            return Stream.of(walls, outlines, portals).flatMap(List::stream).toList();
        }
    }

    /** Refuses a plan that no scene could hold. */
    public Fitted on(int width, int height) {
        double cell = cellOn(width, height);
        Grid grid =
                new Grid(cell, -origin.x() % 1 * cell, -origin.y() % 1 * cell, 5, true, true).checked(width, height);
        UnaryOperator<List<Wall>> fit = pieces -> pieces.stream()
                .map(wall -> wall.between(inPixels(wall.from(), cell), inPixels(wall.to(), cell)))
                .flatMap(wall -> cropped(wall, width, height).stream())
                .toList();
        List<Light> placed = lights.stream()
                .map(light -> new Light(inPixels(light.at(), cell), light.glow(), true))
                .filter(light -> Math.min(light.at().x(), light.at().y()) >= 0
                        && light.at().x() < width
                        && light.at().y() < height)
                .toList();
        Light.KIND.limits().forEach(limit -> limit.require(placed.size()));
        var fitted = new Fitted(grid, fit.apply(walls), fit.apply(outlines), fit.apply(portals), placed);
        WallRules.requireRoom(fitted.all(), width, height);
        return new Fitted(
                grid, fitted.walls(), fitted.outlines(), oneToAnOpening(fitted.portals(), SAME_OPENING * cell), placed);
    }

    /** A door and its frame are exported as two portals, one on the other. The opening is a door if either is. */
    private static List<Wall> oneToAnOpening(List<Wall> portals, double tolerance) {
        List<Wall> openings = new ArrayList<>();
        for (Wall portal : portals) {
            int same = IntStream.range(0, openings.size())
                    .filter(i ->
                            covers(openings.get(i), portal, tolerance) || covers(portal, openings.get(i), tolerance))
                    .findFirst()
                    .orElse(-1);
            if (same < 0) {
                openings.add(portal);
            } else {
                Wall other = openings.get(same);
                Wall longer = portal.length() > other.length() ? portal : other;
                openings.set(
                        same, (other.kind() == Wall.Sort.DOOR ? other : portal).between(longer.from(), longer.to()));
            }
        }
        return openings;
    }

    private static boolean covers(Wall outer, Wall inner, double tolerance) {
        double near = Math.min(tolerance, inner.length() / 4);
        return distance(outer, inner.from()) <= near && distance(outer, inner.to()) <= near;
    }

    private static double distance(Wall wall, Point point) {
        return wall.beside(Math.clamp(wall.fractionAt(point), 0, 1), 0).distanceTo(point);
    }

    /** A picture that was shrunk after export keeps its shape, and its cells shrink with it. */
    private double cellOn(int width, int height) {
        if (size == null || size.x() <= 0) {
            return pixelsPerCell;
        }
        double cell = width / size.x();
        boolean resized = Math.abs(size.x() * pixelsPerCell - width) > 1 && Math.abs(size.y() * cell - height) <= 2;
        return resized ? cell : pixelsPerCell;
    }

    private Point inPixels(Point point, double cell) {
        return new Point(
                Math.round((point.x() - origin.x()) * cell * 100) / 100.0,
                Math.round((point.y() - origin.y()) * cell * 100) / 100.0);
    }

    /** A cropped export keeps the walls of the whole map. */
    private static Optional<Wall> cropped(Wall wall, int width, int height) {
        double[] across = within(wall.from().x(), wall.to().x(), width);
        double[] down = within(wall.from().y(), wall.to().y(), height);
        double start = Math.max(0, Math.max(across[0], down[0]));
        double end = Math.min(1, Math.min(across[1], down[1]));
        boolean whole = start == 0 && end == 1;
        if (!((end - start) * wall.length() > (whole ? 0 : 2 * MARGIN))) {
            return Optional.empty();
        }
        return Optional.of(wall.between(wall.beside(start, 0), end == 1 ? wall.to() : wall.beside(end, 0)));
    }

    /** The fractions of the way between two coordinates at which it enters and leaves the picture. */
    private static double[] within(double from, double to, int side) {
        if (from == to) {
            return from >= -MARGIN && from <= side + MARGIN ? new double[] {0, 1} : new double[] {1, 0};
        }
        double low = (-MARGIN - from) / (to - from);
        double high = (side + MARGIN - from) / (to - from);
        return new double[] {Math.min(low, high), Math.max(low, high)};
    }
}
