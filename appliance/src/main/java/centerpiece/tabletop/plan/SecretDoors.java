package centerpiece.tabletop.plan;

import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.visibility.Wall;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Geometry;

/** Walls up the secret doors in passages, so that the picture cannot give one away. */
final class SecretDoors {
    /** All of the plan's, with those at a {@link Mouth} moved onto it. */
    final List<Layout.Doorway> doorways = new ArrayList<>();

    private final List<Mouth> mouths = new ArrayList<>();
    private final List<Geometry> bands = new ArrayList<>();
    private final Effort effort;

    SecretDoors(List<Layout.Doorway> laid, List<Geometry> floors, List<List<Point>> walls, Effort effort) {
        this.effort = effort;
        for (Layout.Doorway door : laid) {
            boolean secret = door.kind() == Wall.Sort.SECRET_DOOR && door.mounting() == Layout.Mounting.PASSAGE;
            Optional<Mouth> mouth = secret ? Mouth.of(door, floors, walls, effort) : Optional.empty();
            mouth.ifPresent(mouths::add);
            if (secret && mouth.isEmpty()) {
                bands.add(Shapes.band(List.of(door.from(), door.to()), Survey.FACE));
            }
            doorways.add(mouth.map(Mouth::door)
                    .map(span -> new Layout.Doorway(
                            door.opening(), door.kind(), door.mounting(), span.getFirst(), span.getLast()))
                    .orElse(door));
        }
    }

    boolean anyAtAMouth() {
        return !mouths.isEmpty();
    }

    List<Wall> jambs() {
        return mouths.stream()
                .flatMap(mouth -> mouth.jambs().stream())
                .flatMap(run -> Wall.along(Wall.Sort.WALL, run).stream())
                .toList();
    }

    /** The shapes together, each without what a mouth hides of it. Done before they are joined, it leaves the rooms untouched. */
    Geometry trimmed(List<Geometry> shapes) {
        return without(shapes, mouth -> Stream.of(mouth.hidden()));
    }

    /** The same for built floors, whose stones would otherwise run on into a cave and point at the door. */
    Geometry paved(List<Geometry> shapes) {
        return without(shapes, mouth -> Stream.of(mouth.hidden(), mouth.room()));
    }

    private Geometry without(List<Geometry> shapes, Function<Mouth, Stream<Geometry>> cut) {
        return effort.union(shapes.stream()
                .map(shape -> effort.minus(
                        shape,
                        effort.union(mouths.stream()
                                .filter(mouth -> mouth.passage().contains(shape))
                                .flatMap(cut)
                                .toList())))
                .toList());
    }

    Geometry walledUp(Geometry floor) {
        return effort.minus(floor, effort.union(bands));
    }

    /** The parts of the drawn floor that a secret door borders on. */
    List<Layout.Region> regions(Geometry drawn) {
        List<Geometry> doors = new ArrayList<>(bands);
        mouths.forEach(mouth -> doors.add(mouth.wall()));
        List<Layout.Region> regions = new ArrayList<>();
        for (Geometry part : Shapes.parts(drawn)) {
            if (doors.stream().anyMatch(door -> part.isWithinDistance(door, 0.5))) {
                List<Geometry> seen = new ArrayList<>(List.of(Shapes.grown(part, Survey.FACE)));
                // A straight door can lie a little deeper than the rough wall that it stands in.
                mouths.stream()
                        .filter(mouth -> part.isWithinDistance(mouth.wall(), Survey.FACE + 0.02))
                        .forEach(mouth -> seen.add(mouth.wall().convexHull().buffer(0.02, 1)));
                regions.add(new Layout.Region(Shapes.lines(part), Shapes.lines(effort.union(seen))));
            }
        }
        return regions;
    }
}
