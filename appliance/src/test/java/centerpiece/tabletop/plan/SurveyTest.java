package centerpiece.tabletop.plan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import centerpiece.game.Refusal;
import centerpiece.tabletop.room.Room;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.visibility.Wall;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class SurveyTest {
    private static final Stroke HALL = room(2, 2, 5, 4);

    static Stroke room(int x, int y, int width, int height) {
        return Stroke.box(Stroke.Paint.FLOOR, x, y, width, height, x + "-" + y);
    }

    static Plan plan(Plan.Theme theme, List<Stroke> strokes, Plan.Opening... openings) {
        return new Plan(theme, 20, 16, strokes, List.of(openings), List.of(), null, null);
    }

    static Plan.Opening door(double x, double y) {
        return new Plan.Opening(Wall.Sort.DOOR, new Point(x, y));
    }

    /** The slow and obvious way: it tries every wall. The step is a hair off the grid, as the daemon's are. */
    static boolean blocked(List<Wall> walls, Point from, Point to) {
        return walls.stream()
                .anyMatch(wall -> java.awt.geom.Line2D.linesIntersect(
                        from.x() + 1e-5,
                        from.y() + 2e-5,
                        to.x() + 1e-5,
                        to.y() + 2e-5,
                        wall.from().x(),
                        wall.from().y(),
                        wall.to().x(),
                        wall.to().y()));
    }

    /** The squares that a token can walk to, through those doors that are let open. */
    static Set<Point> reached(Survey survey, Point start, Wall.Sort... open) {
        List<Wall> walls = survey.walls().stream()
                .filter(wall -> !List.of(open).contains(wall.kind()))
                .toList();
        Set<Point> met = new HashSet<>(Set.of(start));
        List<Point> queue = new ArrayList<>(met);
        while (!queue.isEmpty()) {
            Point at = queue.removeLast();
            for (int way = 0; way < 9; way++) {
                var next = new Point(at.x() + way % 3 - 1, at.y() + Math.floorDiv(way, 3) - 1);
                if (next.x() > 0
                        && next.y() > 0
                        && next.x() < survey.plan().cols()
                        && next.y() < survey.plan().rows()
                        && !met.contains(next)
                        && !blocked(walls, at, next)) {
                    met.add(next);
                    queue.add(next);
                }
            }
        }
        return met;
    }

    @Property(tries = 150, seed = "17")
    void wallsStandExactlyBetweenFloorAndRock(@ForAll long seed) {
        var chance = new Seeded(seed);
        List<Stroke> strokes = new ArrayList<>();
        var floor = new boolean[20][16];
        for (int i = chance.between(1, 25); i > 0; i--) {
            int x = chance.between(0, 15);
            int y = chance.between(0, 11);
            int width = chance.between(1, 5);
            int height = chance.between(1, 5);
            boolean erased = chance.percent(30);
            strokes.add(Stroke.box(erased ? Stroke.Paint.ERASE : Stroke.Paint.FLOOR, x, y, width, height, null));
            IntStream.range(0, width * height).forEach(n -> floor[x + n % width][y + n / width] = !erased);
        }
        List<Wall> walls = Survey.of(plan(Plan.Theme.DUNGEON, strokes)).walls();
        for (int x = 0; x < 19; x++) {
            for (int y = 0; y < 15; y++) {
                var at = new Point(x + 0.5, y + 0.5);
                assertThat(blocked(walls, at, new Point(x + 1.5, y + 0.5)))
                        .as("east of %s", at)
                        .isEqualTo(floor[x][y] != floor[x + 1][y]);
                assertThat(blocked(walls, at, new Point(x + 0.5, y + 1.5)))
                        .as("south of %s", at)
                        .isEqualTo(floor[x][y] != floor[x][y + 1]);
                if (floor[x][y] && floor[x + 1][y + 1] && !floor[x + 1][y] && !floor[x][y + 1]) {
                    assertThat(blocked(walls, at, new Point(x + 1.5, y + 1.5)))
                            .as("across the corner of %s", at)
                            .isTrue();
                }
            }
        }
    }

    /** Any shapes and any taps: no wall is on the floor that is drawn, and no way leads from it to the far rock. */
    @Property(tries = 120, seed = "18")
    void wallsEncloseTheFloorOfAnyPlan(@ForAll long seed) {
        var chance = new Seeded(seed);
        Supplier<Point> anywhere = () -> new Point(chance.between(10, 190) / 10.0, chance.between(10, 150) / 10.0);
        List<Stroke> strokes = new ArrayList<>();
        for (int i = chance.between(1, 9); i > 0; i--) {
            Stroke.Paint paint =
                    chance.pick(List.of(Stroke.Paint.FLOOR, Stroke.Paint.ROUND, Stroke.Paint.CAVE, Stroke.Paint.ERASE));
            strokes.add(
                    chance.percent(35)
                            ? new Stroke(
                                    paint,
                                    Stream.generate(anywhere)
                                            .limit(chance.between(1, 3))
                                            .toList(),
                                    chance.pick(List.of(1.0, 1.6, 3.0)),
                                    null)
                            : Stroke.box(
                                    paint,
                                    chance.between(0, 12),
                                    chance.between(0, 8),
                                    chance.between(1, 8),
                                    chance.between(1, 8),
                                    "r" + i));
        }
        var openings = Stream.generate(
                        () -> new Plan.Opening(chance.pick(List.of(Wall.Sort.DOOR, Wall.Sort.WINDOW)), anywhere.get()))
                .limit(12)
                .toArray(Plan.Opening[]::new);
        Survey survey = Survey.of(plan(chance.pick(List.of(Plan.Theme.values())), strokes, openings));
        var drawn = new java.awt.geom.Path2D.Double(java.awt.geom.Path2D.WIND_EVEN_ODD);
        for (List<Point> ring : survey.layout().floor()) {
            drawn.moveTo(ring.getFirst().x(), ring.getFirst().y());
            ring.forEach(corner -> drawn.lineTo(corner.x(), corner.y()));
        }
        List<Wall> edges = survey.layout().floor().stream()
                .flatMap(ring -> Wall.along(Wall.Sort.WALL, ring).stream())
                .toList();
        ToDoubleFunction<Point> depth = at -> (drawn.contains(at.x(), at.y()) ? -1 : 1)
                * edges.stream()
                        .mapToDouble(edge -> at.distanceTo(edge.from(), edge.to()))
                        .min()
                        .orElse(9);
        assertThat(survey.walls())
                .filteredOn(wall -> wall.kind() == Wall.Sort.WALL)
                .allSatisfy(wall ->
                        assertThat(depth.applyAsDouble(wall.beside(0.5, 0))).isBetween(-0.05, 0.6));
        for (int i = 0; i < 300; i++) {
            Point from = anywhere.get();
            Point to = anywhere.get();
            if (depth.applyAsDouble(from) < 0 && depth.applyAsDouble(to) > 0.6) {
                assertThat(blocked(survey.walls(), from, to))
                        .as("from %s to %s", from, to)
                        .isTrue();
            }
        }
    }

    @Property(tries = 200, seed = "20")
    void slipsOfTheHandAreLaidOutLikeAnythingElse(@ForAll long seed) {
        var chance = new Seeded(seed);
        List<Double> few = List.of(0.0, 1e-9, 0.25, 1.0, 1.001, 2.5, 16.0);
        Supplier<Point> crowded = () -> new Point(chance.pick(few), chance.pick(few));
        List<Stroke> strokes = new ArrayList<>();
        while (strokes.size() < 8) {
            var stroke = new Stroke(
                    chance.pick(List.of(Stroke.Paint.values())),
                    Stream.generate(crowded)
                            .limit(chance.pick(List.of(1, 2, 2, 4)))
                            .toList(),
                    chance.pick(List.of(0.0, 0.25, 1.0, 8.0)),
                    chance.pick(List.of("a", "b")));
            try {
                stroke.check();
                strokes.add(stroke);
            } catch (Refusal unsound) {
                assertThat(unsound.reason()).isEqualTo(Refusal.Reason.INVALID);
            }
        }
        var openings = Stream.generate(() ->
                        new Plan.Opening(chance.pick(List.of(Wall.Sort.DOOR, Wall.Sort.SECRET_DOOR)), crowded.get()))
                .limit(6)
                .toArray(Plan.Opening[]::new);
        Survey survey = Survey.of(plan(chance.pick(List.of(Plan.Theme.values())), strokes, openings));

        assertThat(survey.walls()).allMatch(wall -> wall.length() > 0 && wall.length() < 40);
        assertThat(survey.rooms().values())
                .allMatch(outline -> outline.size() >= 3 && outline.size() <= Room.MAX_CORNERS);
    }

    @Test
    void aTapNearACorridorsMouthHangsADoorInLineWithTheRoomsWall() {
        var corridor = new Stroke(Stroke.Paint.FLOOR, List.of(new Point(4.5, 3.5), new Point(12.5, 3.5)), 1, null);
        for (double x : new double[] {6.8, 7, 7.5}) {
            assertThat(Survey.of(plan(Plan.Theme.DUNGEON, List.of(HALL, corridor), door(x, 3.4)))
                            .walls())
                    .contains(Wall.of(Wall.Sort.DOOR, new Point(7.25, 2.75), new Point(7.25, 4.25)));
        }
    }

    @Test
    void aTapOnTheWallBetweenTwoRoomsDigsThroughIt() {
        for (double x : new double[] {6.9, 7.2, 7.5, 7.9}) {
            Survey survey = Survey.of(plan(Plan.Theme.DUNGEON, List.of(HALL, room(8, 2, 4, 4)), door(x, 4.3)));
            assertThat(reached(survey, new Point(3.5, 3.5))).doesNotContain(new Point(9.5, 3.5));
            assertThat(reached(survey, new Point(3.5, 3.5), Wall.Sort.DOOR)).hasSize(20 + 1 + 16);
        }
    }

    @Test
    void aHouseOpensOnItsYardAndAThinWallDividesIt() {
        var partition = new Stroke(Stroke.Paint.WALL, List.of(new Point(4, 2), new Point(4, 6)), 0.25, null);
        Survey survey = Survey.of(plan(
                Plan.Theme.TIMBER,
                List.of(HALL, partition),
                door(4.1, 3.3),
                new Plan.Opening(Wall.Sort.SECRET_DOOR, new Point(5.3, 6.1))));
        assertThat(reached(survey, new Point(2.5, 2.5))).hasSize(8);
        assertThat(blocked(survey.walls(), new Point(3.5, 1.9), new Point(4.5, 1.9)))
                .as("behind the thin wall's end")
                .isTrue();
        assertThat(reached(survey, new Point(2.5, 2.5), Wall.Sort.DOOR)).hasSize(20);
        assertThat(reached(survey, new Point(2.5, 2.5), Wall.Sort.DOOR, Wall.Sort.SECRET_DOOR))
                .hasSize(20 * 16);
    }

    @Test
    void aRoomWithASecretDoorIsDrawnAsOneWithout() {
        Survey secret = Survey.of(plan(
                Plan.Theme.DUNGEON,
                List.of(HALL, room(8, 2, 4, 4)),
                new Plan.Opening(Wall.Sort.SECRET_DOOR, new Point(7.1, 4.5))));
        assertThat(secret.layout().floor())
                .hasSize(2)
                .containsAll(Survey.of(plan(Plan.Theme.DUNGEON, List.of(HALL)))
                        .layout()
                        .floor());
    }

    @Test
    void aDoorInTheOpenOrOnAnotherIsLeftOut() {
        Survey survey = Survey.of(
                plan(Plan.Theme.DUNGEON, List.of(HALL), door(4.5, 4), door(15, 12), door(7, 4.5), door(7.1, 4.6)));
        assertThat(survey.layout().doorways())
                .extracting(Layout.Doorway::opening)
                .containsExactly(2);
    }

    @Test
    void pillarsAndTreesBlockSightAndTablesDoNot() {
        for (PropKind kind : List.of(PropKind.PILLAR, PropKind.TREE, PropKind.TABLE)) {
            var plan = new Plan(
                    Plan.Theme.OUTDOORS,
                    20,
                    16,
                    List.of(),
                    List.of(),
                    List.of(new Plan.Prop(kind, new Point(5.5, 5.5), 0)),
                    null,
                    null);
            assertThat(blocked(Survey.of(plan).walls(), new Point(3.5, 4.5), new Point(7.5, 6.5)))
                    .isEqualTo(kind != PropKind.TABLE);
        }
    }

    @Test
    void aPlanPastALimitIsRefusedWithIt() {
        assertThatThrownBy(() -> Survey.of(plan(Plan.Theme.CAVE, Collections.nCopies(Plan.MAX_STROKES + 1, HALL))))
                .hasMessage("The limit is 1000 strokes in a plan.");
        assertThatThrownBy(() -> Survey.of(plan(Plan.Theme.CAVE, List.of(room(18, 2, 5, 4)))))
                .hasMessage("Something lies outside the plan's 20 by 16 squares.");
        assertThatThrownBy(() -> Survey.of(plan(Plan.Theme.CAVE, List.of(room(2, 2, 0, 4)))))
                .hasMessage("Something is wrong with a box of the plan.");
        assertThatThrownBy(
                        () -> Survey.of(new Plan(Plan.Theme.CAVE, 101, 8, List.of(), List.of(), List.of(), null, null)))
                .hasMessage("A plan's width in squares must be from 8 to 100.");
    }

    @Test
    void muchErasingIsSurveyedAndAMeshOfCrossingStrokesIsRefused() {
        var chance = new Seeded(22);
        List<Stroke> erased = new ArrayList<>();
        List<Stroke> mesh = new ArrayList<>();
        for (int i = 0; i < 500; i++) {
            for (Stroke.Paint paint : List.of(Stroke.Paint.ROUND, Stroke.Paint.ERASE)) {
                erased.add(Stroke.box(
                        paint,
                        chance.between(0, 40),
                        chance.between(0, 40),
                        chance.between(1, 60),
                        chance.between(1, 60),
                        null));
            }
            mesh.add(Stroke.box(Stroke.Paint.FLOOR, i * 0.2, 0, 0.1, 100, null));
            mesh.add(Stroke.box(Stroke.Paint.FLOOR, 0, i * 0.2, 100, 0.1, null));
        }
        assertThat(Survey.of(new Plan(Plan.Theme.DUNGEON, 100, 100, erased, List.of(), List.of(), null, null))
                        .walls())
                .isNotEmpty();
        assertThatThrownBy(
                        () -> Survey.of(new Plan(Plan.Theme.DUNGEON, 100, 100, mesh, List.of(), List.of(), null, null)))
                .hasMessageStartingWith("Too many strokes of that plan cross");
    }
}
