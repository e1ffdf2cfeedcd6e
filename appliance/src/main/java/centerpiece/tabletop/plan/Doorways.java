package centerpiece.tabletop.plan;

import centerpiece.tabletop.state.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LineSegment;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.linearref.LengthIndexedLine;

/**
 * Works out what a tap for a door means. On a thin wall or a house's outer wall it takes a square's length of that wall. In
 * a passage it goes from side to side. On a wall with rock behind, it first digs the square that it leads to.
 */
final class Doorways {
    /** Between the walls of a passage, in squares. A corridor of two squares fits, and a room of three does not. */
    private static final double WIDEST = 3.3;
    /** A tap this near a wall is on it, and one that is farther off is on it only if there is no passage. */
    private static final double ON = 0.15;

    private static final double NEAR = 0.5;

    private final Plan plan;
    private final List<List<Point>> partitions;
    private final Geometry floor;
    /** For each opening, where to look for its passage, or null if it is on a wall. */
    private final List<@Nullable Point> passages = new ArrayList<>();

    private final List<Geometry> dug = new ArrayList<>();
    private final List<Geometry> gaps = new ArrayList<>();

    private record Nearest(List<Point> run, LineSegment piece, Point at, double distance) {}

    Doorways(Plan plan, Geometry painted, List<List<Point>> partitions) {
        this.plan = plan;
        this.partitions = partitions;
        List<List<Point>> edges = Shapes.lines(painted);
        List<List<Point>> walls =
                plan.openings().isEmpty() ? List.of() : Shapes.lines(Shapes.grown(painted, Survey.FACE));
        Predicate<Point> onFloor = Shapes.inside(painted);
        for (Plan.Opening opening : plan.openings()) {
            Point at = opening.at();
            Nearest edge = nearest(edges, at, onFloor.test(at) ? NEAR : 2 * NEAR);
            if (onPartition(at) != null) {
                passages.add(null);
            } else if (edge == null || (onFloor.test(at) && edge.distance() >= ON && across(walls, at) != null)) {
                passages.add(onFloor.test(at) ? at : null);
            } else {
                passages.add(plan.theme().underground() ? dig(edge, onFloor) : null);
            }
        }
        floor = Shapes.union(Stream.concat(Stream.of(painted), dug.stream()).toList());
    }

    /** With the squares that doors have dug. */
    Geometry floor() {
        return floor;
    }

    List<Geometry> dug() {
        return dug;
    }

    /** What {@link #lay} has taken out of the walls. */
    List<Geometry> gaps() {
        return gaps;
    }

    /** An opening with no place, or in the place of an earlier one, is left out. */
    List<Layout.Doorway> lay(List<List<Point>> walls) {
        List<Layout.Doorway> laid = new ArrayList<>();
        for (int i = 0; i < passages.size(); i++) {
            Plan.Opening opening = plan.openings().get(i);
            Point passage = passages.get(i);
            Nearest partition = onPartition(opening.at());
            var mounting = partition != null
                    ? Layout.Mounting.PARTITION
                    : passage != null ? Layout.Mounting.PASSAGE : Layout.Mounting.OUTER_WALL;
            Nearest wall = partition != null || plan.theme().underground()
                    ? partition
                    : nearest(walls, opening.at(), NEAR + Survey.FACE);
            List<Point> span = passage != null ? across(walls, passage) : wall != null ? along(wall) : null;
            if (span != null
                    && span.getFirst().distanceTo(span.getLast()) > NEAR
                    && laid.stream()
                            .noneMatch(other -> other.from()
                                            .towards(other.to(), 0.5)
                                            .distanceTo(span.getFirst().towards(span.getLast(), 0.5))
                                    < 0.7)) {
                laid.add(new Layout.Doorway(i, opening.kind(), mounting, span.getFirst(), span.getLast()));
                if (passage == null) {
                    gaps.add(Shapes.band(span, 0.01));
                }
            }
        }
        return laid;
    }

    static Point square(Point at) {
        return new Point(Math.floor(at.x()) + 0.5, Math.floor(at.y()) + 0.5);
    }

    static boolean isOn(List<List<Point>> walls, Point at) {
        return nearest(walls, at, 0.05) != null;
    }

    private @Nullable Nearest onPartition(Point at) {
        return nearest(partitions, at, 0.35);
    }

    /** Adds the square behind a wall to the floor, and returns where the door goes. */
    private @Nullable Point dig(Nearest edge, Predicate<Point> onFloor) {
        LineSegment piece = edge.piece();
        boolean upright = Math.abs(piece.p1.y - piece.p0.y) > Math.abs(piece.p1.x - piece.p0.x);
        Point foot = edge.at().towards(Shapes.point(piece.midPoint()), 0.01);
        var side = new Point(upright ? 1 : 0, upright ? 0 : 1);
        Point out = onFloor.test(step(foot, side, 0.05)) ? new Point(-side.x(), -side.y()) : side;
        Point behind = square(step(foot, out, 0.9));
        if (behind.x() < 0 || behind.y() < 0 || behind.x() > plan.cols() || behind.y() > plan.rows()) {
            return null;
        }
        Point start = onFloor.test(step(behind, out, -0.55)) ? step(behind, out, -0.55) : step(behind, out, -1.5);
        dug.add(Shapes.band(List.of(start, step(behind, out, onFloor.test(step(behind, out, 1)) ? 1 : 0.5)), 0.5));
        return step(behind, out, -Survey.FACE);
    }

    /** A square's length of a wall, on the grid where the wall is straight. */
    private static List<Point> along(Nearest wall) {
        LineSegment piece = wall.piece();
        Point middle = piece.isVertical() || piece.isHorizontal()
                ? Shapes.point(piece.closestPoint(
                        Shapes.coordinate(square(wall.at().towards(Shapes.point(piece.midPoint()), 0.01)))))
                : wall.at();
        List<Point> run = wall.run();
        LineString once = Shapes.line(run);
        double index = new LengthIndexedLine(once).project(Shapes.coordinate(middle));
        if (!once.isClosed()) {
            return Shapes.corners(new LengthIndexedLine(once).extractLine(Math.max(0, index - 0.5), index + 0.5));
        }
        // Twice round, so that a door may lie across the ring's first corner.
        double start = (index - 0.5 + once.getLength()) % once.getLength();
        return Shapes.corners(new LengthIndexedLine(Shapes.line(
                        Stream.concat(run.stream(), run.stream().skip(1)).toList()))
                .extractLine(start, start + 1));
    }

    /** Doors stand a quarter of a square from the grid's lines, which is in line with a room's wall. A passage's mouth is preferred. */
    private static @Nullable List<Point> across(List<List<Point>> all, Point tap) {
        List<List<Point>> walls = piecesNear(all, tap, WIDEST + 2);
        List<Point> best = null;
        double bestScore = Double.MAX_VALUE;
        for (Point axis : List.of(new Point(1, 0), new Point(0, 1))) {
            var sideways = new Point(axis.y(), axis.x());
            for (double offset : new double[] {-0.25, 0.25, -0.75, 0.75}) {
                Point at = step(square(tap), axis, offset);
                double away = Math.abs((at.x() - tap.x()) * axis.x() + (at.y() - tap.y()) * axis.y());
                // A hair into its square, since at a mouth the room's own wall runs along the same line.
                double outwards = Math.abs(offset) < 0.5 ? Math.signum(offset) : -Math.signum(offset);
                Point probe = step(at, axis, -outwards * 0.002);
                double left = reach(walls, probe, sideways, -1);
                double right = reach(walls, probe, sideways, 1);
                if (away > 0.65 || left + right > WIDEST) {
                    continue;
                }
                Point outside = step(at, axis, outwards * 0.5);
                boolean mouth =
                        reach(walls, outside, sideways, -1) + reach(walls, outside, sideways, 1) > left + right + 0.9;
                double score = away - (mouth ? 0.3 : 0) + (left + right) / 4;
                if (score < bestScore) {
                    bestScore = score;
                    best = List.of(step(at, sideways, -left), step(at, sideways, right));
                }
            }
        }
        return best;
    }

    private static List<List<Point>> piecesNear(List<List<Point>> runs, Point at, double within) {
        List<List<Point>> pieces = new ArrayList<>();
        for (List<Point> run : runs) {
            for (int i = 1; i < run.size(); i++) {
                if (at.distanceTo(run.get(i - 1), run.get(i)) < within) {
                    pieces.add(run.subList(i - 1, i + 1));
                }
            }
        }
        return pieces;
    }

    /** How far the first wall is in a direction. It goes a little into a slanting wall, so that no crack is left. */
    private static double reach(List<List<Point>> walls, Point from, Point axis, int sign) {
        var ray = new LineSegment(Shapes.coordinate(from), Shapes.coordinate(step(from, axis, sign * WIDEST)));
        var box = new Envelope(ray.p0, ray.p1);
        double nearest = 2 * WIDEST;
        for (List<Point> run : walls) {
            for (int i = 1; i < run.size(); i++) {
                Point one = run.get(i - 1);
                Point other = run.get(i);
                if (Math.max(one.x(), other.x()) >= box.getMinX()
                        && Math.min(one.x(), other.x()) <= box.getMaxX()
                        && Math.max(one.y(), other.y()) >= box.getMinY()
                        && Math.min(one.y(), other.y()) <= box.getMaxY()) {
                    Coordinate hit =
                            ray.intersection(new LineSegment(Shapes.coordinate(one), Shapes.coordinate(other)));
                    boolean slanting = one.x() != other.x() && one.y() != other.y();
                    nearest = hit == null ? nearest : Math.min(nearest, hit.distance(ray.p0) + (slanting ? 0.03 : 0));
                }
            }
        }
        return nearest;
    }

    private static @Nullable Nearest nearest(List<List<Point>> runs, Point to, double within) {
        Nearest best = null;
        for (List<Point> run : runs) {
            for (int i = 1; i < run.size(); i++) {
                double distance = to.distanceTo(run.get(i - 1), run.get(i));
                if (distance < (best == null ? within : best.distance())) {
                    var piece = new LineSegment(Shapes.coordinate(run.get(i - 1)), Shapes.coordinate(run.get(i)));
                    best = new Nearest(run, piece, Shapes.point(piece.closestPoint(Shapes.coordinate(to))), distance);
                }
            }
        }
        return best;
    }

    private static Point step(Point from, Point direction, double squares) {
        return Shapes.point(new Coordinate(from.x() + direction.x() * squares, from.y() + direction.y() * squares));
    }
}
