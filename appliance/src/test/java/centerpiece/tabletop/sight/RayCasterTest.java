package centerpiece.tabletop.sight;

import static org.assertj.core.api.Assertions.assertThat;

import centerpiece.tabletop.state.Fog;
import centerpiece.tabletop.state.Grid;
import centerpiece.tabletop.state.IdMap;
import centerpiece.tabletop.state.Lattice;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.visibility.Vision;
import centerpiece.tabletop.visibility.Wall;
import centerpiece.tabletop.visibility.WallIndex;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Holds sight and movement against a ray caster that tries every wall for every speck. */
class RayCasterTest {
    private static final int WIDTH = 900;
    private static final int HEIGHT = 700;

    @Property(tries = 300, seed = "8")
    void aSpeckIsSeenExactlyWhenARayReachesIt(@ForAll long seed) {
        var chance = new SplittableRandom(seed);
        Grid grid = grid(chance);
        Lattice lattice = Lattice.over(grid, WIDTH, HEIGHT);
        List<Wall> walls = walls(chance, grid);
        WallIndex wallIndex = wallIndex(walls, lattice);
        Point at = chance.nextBoolean() ? anywhere(chance) : grid.cellCentre(new Point(chance.nextInt(200, 700), 350));
        double reach = chance.nextBoolean() ? Double.POSITIVE_INFINITY : chance.nextDouble(500);
        var seen = new Fog(lattice, Eyes.field(wallIndex, new Vision.Eye(at, reach, false)));

        Point eye = standing(wallIndex, at);
        double step = lattice.step();
        double graze = WallIndex.GRAZE * step;
        List<Wall> opaque = walls.stream()
                .filter(wall -> !wall.open() && wall.kind() != Wall.Sort.WINDOW)
                .toList();
        List<Line2D> exact =
                opaque.stream().map(wall -> line(wall.from(), wall.to())).toList();
        List<Line2D> overlapping = opaque.stream()
                .map(wall -> {
                    double more = WallIndex.OVERLAP * step / wall.length();
                    return line(wall.beside(-more, 0), wall.beside(1 + more, 0));
                })
                .toList();
        for (int row = 0; row < lattice.rows(); row++) {
            for (int col = 0; col < lattice.cols(); col++) {
                var centre = new Point(lattice.left(col + 0.5), lattice.top(row + 0.5));
                var inside = new Rectangle2D.Double(
                        lattice.left(col) + graze, lattice.top(row) + graze, step - 2 * graze, step - 2 * graze);
                boolean expected = eye.distanceTo(centre) <= reach
                        && overlapping.stream().noneMatch(line(eye, centre)::intersectsLine)
                        && exact.stream().noneMatch(inside::intersectsLine);
                if (seen.reveals(col, row) != expected) {
                    throw new AssertionError(
                            "Speck " + col + "," + row + " should be " + (expected ? "seen" : "unseen"));
                }
            }
        }
    }

    @Property(tries = 100, seed = "9")
    void noPartOfASpeckShowsThroughACurvedWallWithCracksInIt(@ForAll long seed) {
        var chance = new SplittableRandom(seed);
        Grid grid = grid(chance);
        Lattice lattice = Lattice.over(grid, WIDTH, HEIGHT);
        int pieces = chance.nextInt(5, 200);
        double radius = chance.nextDouble(120, 330);
        List<Point> ring = IntStream.rangeClosed(0, pieces)
                .mapToDouble(i -> i % pieces * 2 * Math.PI / pieces)
                .mapToObj(turn -> new Point(450 + radius * Math.cos(turn), 350 + radius * Math.sin(turn)))
                .toList();
        var attendance = new Path2D.Double();
        attendance.moveTo(ring.getFirst().x(), ring.getFirst().y());
        ring.forEach(corner -> attendance.lineTo(corner.x(), corner.y()));
        List<Wall> cracked = Wall.along(Wall.Sort.WALL, ring).stream()
                .map(wall -> wall.between(wall.beside(grid.size() / 100 / wall.length(), 0), wall.to()))
                .toList();
        var eye = new Vision.Eye(
                new Point(chance.nextDouble(400, 500), chance.nextDouble(300, 400)), Double.POSITIVE_INFINITY, false);

        BitSet seen = Eyes.field(wallIndex(cracked, lattice), eye).copy();

        assertThat(seen.cardinality()).isGreaterThan(10);
        seen.stream()
                .forEach(speck -> assertThat(attendance.contains(
                                lattice.left(speck % lattice.cols() + 0.07),
                                lattice.top(Math.floorDiv(speck, lattice.cols()) + 0.07),
                                lattice.step() * 0.86,
                                lattice.step() * 0.86))
                        .isTrue());
    }

    @Property(tries = 200, seed = "10")
    void aStepIsBlockedExactlyWhenItCrossesAClosedWall(@ForAll long seed) {
        var chance = new SplittableRandom(seed);
        Grid grid = grid(chance);
        List<Wall> walls = walls(chance, grid);
        WallIndex wallIndex = wallIndex(walls, Lattice.over(grid, WIDTH, HEIGHT));
        for (int i = 0; i < 50; i++) {
            Point from = anywhere(chance);
            Point to = i % 5 == 0
                    ? new Point(from.x(), chance.nextDouble(HEIGHT))
                    : from.towards(anywhere(chance), chance.nextDouble());
            Line2D step = line(standing(wallIndex, from), standing(wallIndex, to));
            assertThat(wallIndex.blocks(from, to))
                    .isEqualTo(walls.stream()
                            .anyMatch(wall ->
                                    !wall.open() && line(wall.from(), wall.to()).intersectsLine(step)));
        }
    }

    private static Grid grid(RandomGenerator chance) {
        return chance.nextBoolean()
                ? Grid.of(100)
                : new Grid(chance.nextDouble(60, 110), chance.nextDouble(60), chance.nextDouble(60), 5, true, true);
    }

    /** Chains of every kind, some on the grid's corners and some running off the map. */
    private static List<Wall> walls(RandomGenerator chance, Grid grid) {
        List<Wall> walls = new ArrayList<>();
        for (int chain = chance.nextInt(12); chain > 0; chain--) {
            boolean onGrid = chance.nextBoolean();
            double stride = chance.nextDouble(10, 400);
            List<Point> corners = Stream.iterate(
                            anywhere(chance),
                            last -> new Point(
                                    last.x() + chance.nextDouble(-stride, stride),
                                    last.y() + chance.nextDouble(-stride, stride)))
                    .limit(chance.nextInt(2, 6))
                    .map(corner -> onGrid ? grid.snapped(corner, 2) : corner)
                    .toList();
            Wall.Sort kind = List.of(Wall.Sort.values()).get(chance.nextInt(4));
            Wall.along(kind, corners).forEach(wall -> walls.add(wall.opened(chance.nextInt(6) == 0)));
        }
        return walls;
    }

    private static WallIndex wallIndex(List<Wall> walls, Lattice lattice) {
        return new WallIndex(
                IdMap.of(IntStream.range(0, walls.size())
                        .boxed()
                        .collect(Collectors.toMap(String::valueOf, walls::get))),
                lattice);
    }

    private static Point standing(WallIndex wallIndex, Point at) {
        Point specks = wallIndex.standing(at);
        return new Point(
                wallIndex.lattice().left(specks.x()), wallIndex.lattice().top(specks.y()));
    }

    private static Point anywhere(RandomGenerator chance) {
        return new Point(chance.nextDouble(WIDTH - 1), chance.nextDouble(HEIGHT - 1));
    }

    private static Line2D line(Point from, Point to) {
        return new Line2D.Double(from.x(), from.y(), to.x(), to.y());
    }
}
