package centerpiece.tabletop.plan;

import centerpiece.tabletop.state.Point;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.locationtech.jts.algorithm.PointLocation;
import org.locationtech.jts.algorithm.locate.IndexedPointInAreaLocator;
import org.locationtech.jts.densify.Densifier;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.geom.Location;
import org.locationtech.jts.geom.PrecisionModel;
import org.locationtech.jts.geom.util.LinearComponentExtracter;
import org.locationtech.jts.operation.buffer.BufferOp;
import org.locationtech.jts.operation.buffer.BufferParameters;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.locationtech.jts.operation.union.UnaryUnionOp;
import org.locationtech.jts.operation.union.UnionStrategy;
import org.locationtech.jts.simplify.DouglasPeuckerSimplifier;

/** The outline of a stroke, and the few things that the builder asks of JTS. All is on a lattice of thousandths of a square. */
final class Shapes {
    private static final PrecisionModel PRECISION = new PrecisionModel(1000);
    static final GeometryFactory FACTORY = new GeometryFactory(PRECISION);
    private static final int CORNERS_OF_A_CIRCLE = 48;

    private Shapes() {}

    static Geometry of(Stroke stroke) {
        if (stroke.paint() == Stroke.Paint.WALL) {
            return line(stroke.points());
        }
        if (stroke.width() == 0) {
            var box = new Envelope(
                    coordinate(stroke.points().getFirst()),
                    coordinate(stroke.points().getLast()));
            return switch (stroke.paint()) {
                case ROUND -> oval(box, 1);
                case CAVE ->
                    roughened(roughened(oval(box, 0.8), 2.7, Math.min(0.6, box.minExtent() / 10), 0), 1.1, 0.2, 0.07);
                default -> FACTORY.toGeometry(box);
            };
        }
        Geometry path = stroke.points().size() == 1
                ? FACTORY.createPoint(coordinate(stroke.points().getFirst()))
                : line(stroke.points());
        double radius = stroke.width() / 2;
        return switch (stroke.paint()) {
            case FLOOR, ERASE -> grown(path, radius);
            case CAVE -> roughened(path.buffer(radius, 3), 1.1, Math.min(0.2, radius / 4), 0.07);
            default -> roughened(path.buffer(radius, 5), 0.9, Math.min(0.24, radius / 3), 0);
        };
    }

    /** With square corners, so that a room stays a rectangle. */
    static Geometry grown(Geometry shape, double by) {
        return BufferOp.bufferOp(
                shape, by, new BufferParameters(4, BufferParameters.CAP_SQUARE, BufferParameters.JOIN_MITRE, 1.5));
    }

    /** A rectangle that reaches this far to each side of a line, and no farther than its ends. */
    static Geometry band(List<Point> along, double aside) {
        return line(along).buffer(aside, 2, BufferParameters.CAP_FLAT);
    }

    static Geometry union(List<Geometry> shapes) {
        return union(shapes, step -> step);
    }

    /** @param check sees each partial result, and may end the work by throwing */
    static Geometry union(List<Geometry> shapes, UnaryOperator<Geometry> check) {
        if (shapes.isEmpty()) {
            return FACTORY.createPolygon();
        }
        var union = new UnaryUnionOp(shapes);
        union.setUnionFunction(new UnionStrategy() {
            @Override
            public Geometry union(Geometry one, Geometry other) {
                return check.apply(OverlayNG.overlay(one, other, OverlayNG.UNION, PRECISION));
            }

            @Override
            public boolean isFloatingPrecision() {
                return false;
            }
        });
        return union.union();
    }

    static List<Geometry> parts(Geometry shape) {
        return IntStream.range(0, shape.getNumGeometries())
                .mapToObj(shape::getGeometryN)
                .filter(part -> !part.isEmpty())
                .toList();
    }

    static Geometry minus(Geometry shape, Geometry other) {
        return other.isEmpty() ? shape : overlay(shape, other, OverlayNG.DIFFERENCE);
    }

    static Geometry within(Geometry shape, Geometry other) {
        return overlay(shape, other, OverlayNG.INTERSECTION);
    }

    /** Strictly, so that areas which only touch leave no line behind. */
    private static Geometry overlay(Geometry shape, Geometry other, int operation) {
        var overlay = new OverlayNG(shape, other, PRECISION, operation);
        overlay.setStrictMode(true);
        return overlay.getResult();
    }

    static Predicate<Point> inside(Geometry area) {
        var locator = new IndexedPointInAreaLocator(area);
        return point -> locator.locate(coordinate(point)) != Location.EXTERIOR;
    }

    static boolean encloses(List<Point> ring, Point at) {
        return PointLocation.isInRing(coordinate(at), line(ring).getCoordinates());
    }

    /** Its rings or lines, without the corners that lie on a straight run. A ring ends where it began, and all have their area on the same hand. */
    static List<List<Point>> lines(Geometry shape) {
        List<?> parts = LinearComponentExtracter.getLines(shape.getDimension() == 2 ? shape.norm() : shape);
        return parts.stream()
                .map(part -> corners(DouglasPeuckerSimplifier.simplify((Geometry) part, 0.002)))
                .filter(corners -> corners.size() > 1)
                .toList();
    }

    static List<Point> corners(Geometry shape) {
        return Arrays.stream(shape.getCoordinates()).map(Shapes::point).toList();
    }

    static LineString line(List<Point> points) {
        return FACTORY.createLineString(points.stream().map(Shapes::coordinate).toArray(Coordinate[]::new));
    }

    static Coordinate coordinate(Point point) {
        return new Coordinate(point.x(), point.y());
    }

    static Point point(Coordinate at) {
        return new Point(PRECISION.makePrecise(at.x), PRECISION.makePrecise(at.y));
    }

    /** A power below 1 pushes it out towards the corners of its box. */
    private static Geometry oval(Envelope box, double power) {
        var corners = new Coordinate[CORNERS_OF_A_CIRCLE + 1];
        for (int i = 0; i < corners.length; i++) {
            double angle = 2 * Math.PI * (i % CORNERS_OF_A_CIRCLE) / CORNERS_OF_A_CIRCLE;
            double x = StrictMath.cos(angle);
            double y = StrictMath.sin(angle);
            corners[i] = new Coordinate(
                    box.centre().x + Math.copySign(StrictMath.pow(Math.abs(x), power), x) * box.getWidth() / 2,
                    box.centre().y + Math.copySign(StrictMath.pow(Math.abs(y), power), y) * box.getHeight() / 2);
        }
        return FACTORY.createPolygon(corners);
    }

    /** Pushes each corner by an amount that follows from its place alone, so a plan always gives the same walls. */
    private static Geometry roughened(Geometry shape, double wavelength, double sway, double jitter) {
        Geometry dense = Densifier.densify(
                DouglasPeuckerSimplifier.simplify(shape, 0.02), jitter > 0 ? 0.6 : Math.min(0.6, wavelength / 3));
        for (Coordinate corner : dense.getCoordinates()) {
            double x = corner.x;
            double y = corner.y;
            corner.x += sway * noise(x / wavelength, y / wavelength) + jitter * noise(x * 9, y * 9);
            corner.y += sway * noise(x / wavelength + 71, y / wavelength + 37) + jitter * noise(x * 9 + 53, y * 9);
        }
        dense.geometryChanged();
        return dense.buffer(0);
    }

    /** Smooth, from -1 to 1. */
    private static double noise(double x, double y) {
        int col = (int) Math.floor(x);
        int row = (int) Math.floor(y);
        return eased(
                eased(hash(col, row), hash(col + 1, row), x - col),
                eased(hash(col, row + 1), hash(col + 1, row + 1), x - col),
                y - row);
    }

    private static double eased(double from, double to, double part) {
        return from + (to - from) * part * part * (3 - 2 * part);
    }

    private static double hash(int col, int row) {
        return new Seeded(col * 100_003L + row).nextDouble(-1, 1);
    }
}
