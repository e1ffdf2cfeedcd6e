package centerpiece.tabletop.plan;

import centerpiece.game.Copies;
import centerpiece.tabletop.state.Point;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.linearref.LengthIndexedLine;
import org.locationtech.jts.operation.linemerge.LineMerger;

/**
 * Where a passage with a secret door opens into a round room or a cave. A door straight across the passage would leave
 * a flat notch in the wall. So the door goes on the room's own wall, and the room is drawn as if it had no passage.
 *
 * @param room its floor near the door
 * @param wall the room's wall across the opening
 * @param passage the painted shapes that make the passage
 * @param hidden the part of them that is not drawn
 */
record Mouth(Geometry room, Geometry wall, List<Geometry> passage, Geometry hidden) {
    /** In squares, like the rest. A door that is farther in stands where the DM meant a dead end. */
    private static final double NEAR = 1.3;

    private static final double AROUND = 3.5;
    /** Half the width of what counts as a passage. */
    private static final double NARROW = 1.4;
    /** The room's wall runs this far on into the wall on each side, so that no crack is left. */
    private static final double LAP = 0.1;
    /** A little over two faces of wall, which would otherwise be taken for rock too thin to stand. */
    private static final double ROCK = 0.6;

    /**
     * Empty for a straight wall, and where the door closes no one opening.
     *
     * @param floors each painted or dug shape of the floor
     * @param walls round all of them
     */
    static Optional<Mouth> of(Layout.Doorway door, List<Geometry> floors, List<List<Point>> walls, Effort effort) {
        Point middle = door.from().towards(door.to(), 0.5);
        Geometry spot = Shapes.FACTORY.createPoint(Shapes.coordinate(middle));
        var box = new Envelope(Shapes.coordinate(middle));
        box.expandBy(AROUND);
        Geometry around = Shapes.FACTORY.toGeometry(box);
        List<Geometry> near = floors.stream()
                .filter(floor -> floor.getEnvelopeInternal().intersects(box))
                .map(effort::counted)
                .toList();
        List<Geometry> atMiddle = passagesAt(spot, near);
        // Where a cavern bulges, a door can lie across the bulge with its middle beside the passage.
        List<Geometry> passage =
                atMiddle.isEmpty() ? passagesAt(Shapes.line(List.of(door.from(), door.to())), near) : atMiddle;
        List<Geometry> others = Copies.minus(near, passage::contains);
        Optional<Geometry> room = nearest(Shapes.parts(Shapes.within(effort.union(others), around)), spot);
        if (passage.isEmpty() || room.isEmpty()) {
            return Optional.empty();
        }
        Geometry opening = Shapes.grown(effort.union(passage), Survey.FACE + LAP);
        var merger = new LineMerger();
        merger.add(Shapes.within(Shapes.grown(room.get(), Survey.FACE).getBoundary(), opening));
        Collection<?> runs = merger.getMergedLineStrings();
        double width = door.from().distanceTo(door.to());
        Geometry zone = Shapes.band(
                List.of(door.from().towards(door.to(), -1 / width), door.to().towards(door.from(), -1 / width)), 2);
        return nearest(runs.stream().map(Geometry.class::cast).toList(), spot)
                .filter(wall -> closes(wall, door, walls))
                .map(wall -> new Mouth(room.get(), wall, passage, Shapes.within(Shapes.grown(room.get(), ROCK), zone)));
    }

    /** One straight piece, as wide as the passage's floor. */
    List<Point> door() {
        List<Point> between = piece(Survey.FACE + LAP, wall.getLength() - Survey.FACE - LAP);
        return List.of(between.getFirst(), between.getLast());
    }

    /** The wall on each side of the door. */
    List<List<Point>> jambs() {
        return List.of(piece(0, Survey.FACE + LAP), piece(wall.getLength() - Survey.FACE - LAP, wall.getLength()));
    }

    private List<Point> piece(double from, double to) {
        return Shapes.corners(new LengthIndexedLine(wall).extractLine(from, to));
    }

    private static List<Geometry> passagesAt(Geometry place, List<Geometry> floors) {
        return floors.stream()
                .filter(floor ->
                        floor.intersects(place) && floor.buffer(-NARROW, 2).isEmpty())
                .toList();
    }

    private static boolean closes(Geometry wall, Layout.Doorway door, List<List<Point>> walls) {
        List<Point> run = Shapes.lines(wall).stream().findFirst().orElse(List.of());
        if (run.size() < 2) {
            return false;
        }
        Point from = run.getFirst();
        Point to = run.getLast();
        boolean straight = run.size() == 2 && (from.x() == to.x() || from.y() == to.y());
        double width = door.from().distanceTo(door.to());
        double span = from.distanceTo(to);
        double alongDoor = Math.abs((to.x() - from.x())
                                * (door.to().x() - door.from().x())
                        + (to.y() - from.y()) * (door.to().y() - door.from().y()))
                / width;
        return !straight
                && span > 1.2
                && span < 2 * width
                && alongDoor > 0.6 * span
                && Doorways.isOn(walls, from)
                && Doorways.isOn(walls, to);
    }

    private static Optional<Geometry> nearest(List<Geometry> shapes, Geometry spot) {
        return shapes.stream()
                .filter(shape -> shape.isWithinDistance(spot, NEAR))
                .min(Comparator.comparingDouble(spot::distance));
    }
}
