package centerpiece.tabletop.plan;

import centerpiece.tabletop.room.Room;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.visibility.Wall;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.simplify.DouglasPeuckerSimplifier;

/**
 * All that follows from a plan's geometry, in squares. Working it out is too slow for the loop.
 *
 * @param rooms their outlines by key, in the order of painting
 * @param shell the rings of wall round the floor
 * @param clear the squares that a token can stand on, numbered row by row
 */
public record Survey(
        Plan plan,
        Layout layout,
        List<Wall> walls,
        Map<String, List<Point>> rooms,
        List<List<Point>> shell,
        List<Integer> clear) {
    /** Walls stand this far outside the floor, so that players see their face. */
    static final double FACE = 0.25;

    /** Refuses a plan that fails its checks. */
    public static Survey of(Plan plan) {
        var effort = new Effort();
        Map<Stroke.Paint, List<Painted>> painted = painted(plan.checked(), effort);
        Function<Stroke.Paint, List<Geometry>> all = paint -> shapes(painted.getOrDefault(paint, List.of()));
        List<Geometry> rooms = Stream.concat(
                        all.apply(Stroke.Paint.FLOOR).stream(), all.apply(Stroke.Paint.ROUND).stream())
                .toList();
        Geometry built = effort.union(
                List.of(effort.union(all.apply(Stroke.Paint.FLOOR)), effort.union(all.apply(Stroke.Paint.ROUND))));
        Geometry caves = effort.union(all.apply(Stroke.Paint.CAVE));
        List<List<Point>> partitions = all.apply(Stroke.Paint.WALL).stream()
                .flatMap(wall -> Shapes.lines(wall).stream())
                .toList();

        var doorways = new Doorways(plan, effort.union(List.of(built, caves)), partitions);
        Geometry grown = Shapes.grown(doorways.floor(), FACE);
        Geometry floor = filled(doorways.floor(), grown);
        List<List<Point>> shell = Shapes.lines(grown);
        List<Geometry> floors = Stream.of(rooms, all.apply(Stroke.Paint.CAVE), doorways.dug())
                .flatMap(List::stream)
                .toList();
        var secrets = new SecretDoors(doorways.lay(shell), floors, shell, effort);

        List<Wall> walls = new ArrayList<>();
        Geometry gaps = Shapes.union(doorways.gaps());
        Stream.concat(shell.stream(), partitions.stream().map(Survey::lengthened))
                .flatMap(run -> Shapes.lines(effort.minus(Shapes.line(run), near(gaps, run))).stream())
                .forEach(run -> walls.addAll(Wall.along(Wall.Sort.WALL, run)));
        walls.addAll(pinches(floor));
        walls.addAll(secrets.jambs());
        secrets.doorways.forEach(door -> walls.add(Wall.of(door.kind(), door.from(), door.to())));
        plan.props().forEach(prop -> walls.addAll(blocking(prop)));

        Map<String, List<Point>> outlines = new LinkedHashMap<>();
        Point entrance = plan.entrance();
        for (var room : roomAreas(plan, painted, effort).entrySet()) {
            outlines.put(room.getKey(), outline(room.getValue()));
            entrance = entrance == null ? middleSquare(room.getValue()) : entrance;
        }
        if (entrance == null && !floor.isEmpty()) {
            entrance = middleSquare(floor);
        }
        if (secrets.anyAtAMouth()) {
            Geometry trimmed = secrets.trimmed(floors);
            floor = filled(trimmed, Shapes.grown(trimmed, FACE));
            built = secrets.paved(rooms);
            caves = secrets.trimmed(all.apply(Stroke.Paint.CAVE));
        }
        Geometry drawn = secrets.walledUp(floor);
        var layout = new Layout(
                plan.pixelsPerCell(),
                Shapes.lines(drawn),
                secrets.regions(drawn),
                Shapes.lines(Shapes.minus(Shapes.grown(caves, FACE), built)),
                partitions,
                grounds(painted, effort),
                List.copyOf(secrets.doorways),
                entrance);
        return new Survey(
                plan,
                layout,
                walls.stream().distinct().toList(),
                outlines,
                shell,
                Footing.clearSquares(plan, Shapes.inside(drawn)));
    }

    /** Whether a point of the plan lies beyond every wall, where there is no ground. */
    boolean isInRock(Point at) {
        return plan.theme().underground()
                && shell.stream().filter(ring -> Shapes.encloses(ring, at)).count() % 2 == 0;
    }

    /** Rock that is too thin to hold a wall would be drawn, and yet stop nobody. */
    private static Geometry filled(Geometry floor, Geometry shell) {
        return Shapes.union(List.of(floor, Shapes.grown(shell, -FACE - 0.01)));
    }

    private static Geometry near(Geometry shapes, List<Point> run) {
        Envelope box = Shapes.line(run).getEnvelopeInternal();
        return Shapes.FACTORY.buildGeometry(Shapes.parts(shapes).stream()
                .filter(part -> part.getEnvelopeInternal().intersects(box))
                .toList());
    }

    /** What is left of a stroke after the erasing that followed it. */
    private record Painted(Stroke stroke, Geometry shape) {}

    private static Map<Stroke.Paint, List<Painted>> painted(Plan plan, Effort effort) {
        Geometry sheet = Shapes.FACTORY.toGeometry(new Envelope(0, plan.cols(), 0, plan.rows()));
        Map<Stroke.Paint, List<Painted>> painted = new TreeMap<>();
        List<Geometry> erased = new ArrayList<>();
        for (Stroke stroke : plan.strokes().reversed()) {
            Geometry shape = Shapes.of(stroke);
            if (stroke.paint() == Stroke.Paint.ERASE) {
                erased.add(shape);
                continue;
            }
            Predicate<Geometry> touches = one -> one.getEnvelopeInternal().intersects(shape.getEnvelopeInternal());
            Geometry gone = effort.union(erased.stream().filter(touches).toList());
            // Kept joined, or every earlier stroke would join the same ones again.
            erased.removeIf(touches);
            erased.addAll(Shapes.parts(gone));
            // Ground runs on past the edge of the plan, or a river would have a bank there.
            Geometry left = effort.minus(stroke.paint().isGround() ? shape : Shapes.within(shape, sheet), gone);
            if (!left.isEmpty()) {
                painted.computeIfAbsent(stroke.paint(), paint -> new ArrayList<>())
                        .addFirst(new Painted(stroke, left));
            }
        }
        return painted;
    }

    private static List<Geometry> shapes(List<Painted> strokes) {
        return strokes.stream().map(Painted::shape).toList();
    }

    private static List<Layout.Ground> grounds(Map<Stroke.Paint, List<Painted>> painted, Effort effort) {
        List<Layout.Ground> grounds = new ArrayList<>();
        painted.forEach((paint, strokes) -> {
            if (paint == Stroke.Paint.STAIRS) {
                strokes.forEach(flight ->
                        grounds.add(new Layout.Ground(paint, Shapes.lines(flight.shape()), descent(flight.stroke()))));
            } else if (paint.isGround()) {
                grounds.add(new Layout.Ground(paint, Shapes.lines(effort.union(shapes(strokes))), null));
            }
        });
        return grounds;
    }

    /** Along the longer side. On a square flight, the corners lie on one diagonal for down or up, and on the other for across. */
    private static Point descent(Stroke flight) {
        double dx = flight.points().getLast().x() - flight.points().getFirst().x();
        double dy = flight.points().getLast().y() - flight.points().getFirst().y();
        boolean across = Math.abs(dx) == Math.abs(dy) ? dx * dy < 0 : Math.abs(dx) > Math.abs(dy);
        return across ? new Point(Math.signum(dx), 0) : new Point(0, Math.signum(dy));
    }

    /** A room that erasing has cut in two is its larger part. */
    private static Map<String, Geometry> roomAreas(Plan plan, Map<Stroke.Paint, List<Painted>> painted, Effort effort) {
        Map<String, List<Painted>> parts = new LinkedHashMap<>();
        plan.strokes().stream()
                .map(Stroke::room)
                .filter(Objects::nonNull)
                .forEach(room -> parts.put(room, new ArrayList<>()));
        Stream.of(Stroke.Paint.FLOOR, Stroke.Paint.ROUND, Stroke.Paint.CAVE)
                .flatMap(paint -> painted.getOrDefault(paint, List.of()).stream())
                .forEach(part ->
                        Stream.ofNullable(parts.get(part.stroke().room())).forEach(room -> room.add(part)));
        Map<String, Geometry> areas = new LinkedHashMap<>();
        parts.forEach((room, strokes) -> {
            Shapes.parts(effort.union(shapes(strokes))).stream()
                    .filter(part -> part.getArea() >= 1)
                    .max(Comparator.comparingDouble(Geometry::getArea))
                    .ifPresent(part -> areas.put(room, part));
        });
        return areas;
    }

    private static List<Point> outline(Geometry area) {
        Geometry ring = ((Polygon) Shapes.grown(area, FACE).getGeometryN(0)).getExteriorRing();
        for (double tolerance = 0.01; ; tolerance *= 2) {
            List<Point> corners = Shapes.corners(DouglasPeuckerSimplifier.simplify(ring, tolerance));
            if (corners.size() <= Room.MAX_CORNERS) {
                return List.copyOf(corners.subList(1, corners.size()));
            }
        }
    }

    private static Point middleSquare(Geometry area) {
        Coordinate inside = area.getInteriorPoint().getCoordinate();
        return Doorways.square(Shapes.point(inside));
    }

    /** A thin wall ends at the edge of the floor, and must go on to meet the wall that stands outside it. */
    private static List<Point> lengthened(List<Point> run) {
        BinaryOperator<Point> past = (end, inner) -> end.towards(inner, -FACE / end.distanceTo(inner));
        List<Point> longer = new ArrayList<>(run);
        longer.set(0, past.apply(run.getFirst(), run.get(1)));
        longer.set(run.size() - 1, past.apply(run.getLast(), run.get(run.size() - 2)));
        return longer;
    }

    /** Where two floors touch only at a corner, the walls round them merge and would leave a gap to see through. */
    private static List<Wall> pinches(Geometry floor) {
        Predicate<Point> onFloor = Shapes.inside(floor);
        Set<Point> met = new HashSet<>();
        List<Wall> walls = new ArrayList<>();
        for (List<Point> ring : Shapes.lines(floor)) {
            for (Point corner : ring.subList(1, ring.size())) {
                if (!met.add(corner)) {
                    double lean = onFloor.test(new Point(corner.x() + 0.1, corner.y() + 0.1)) ? -FACE : FACE;
                    walls.add(Wall.of(
                            Wall.Sort.WALL,
                            new Point(corner.x() - FACE, corner.y() - lean),
                            new Point(corner.x() + FACE, corner.y() + lean)));
                }
            }
        }
        return walls;
    }

    /** A cross, since a ring would leave a black hole where the prop's own picture should be. */
    private static List<Wall> blocking(Plan.Prop prop) {
        double girth = prop.kind().girth;
        double x = prop.at().x();
        double y = prop.at().y();
        return girth == 0
                ? List.of()
                : List.of(
                        Wall.of(Wall.Sort.WALL, new Point(x - girth, y), new Point(x + girth, y)),
                        Wall.of(Wall.Sort.WALL, new Point(x, y - girth), new Point(x, y + girth)));
    }
}
