package centerpiece.tabletop.plan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import centerpiece.fifth.EncounterBudget;
import centerpiece.reference.Bestiary;
import centerpiece.tabletop.monster.MonsterCommand;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Look;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.visibility.Wall;
import centerpiece.testing.TestTable;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class GeneratorTest {
    private static final Map<String, MonsterCommand.Described> READ = new HashMap<>();
    private static final List<Integer> PARTY = List.of(3, 3, 3, 3);

    static MonsterCommand.Described creature(String id) {
        return READ.computeIfAbsent(id, Bestiary::monster);
    }

    static Plan generate(boolean cave, Generator.Spread size, int seed, List<Integer> levels) {
        return Generator.generate(new Generator.Wish(cave, size, seed, true), levels, GeneratorTest::creature);
    }

    private static long roomsAmong(Survey survey, Set<Point> squares) {
        return survey.rooms().values().stream()
                .filter(outline -> {
                    var room = new java.awt.geom.Path2D.Double();
                    room.moveTo(outline.getFirst().x(), outline.getFirst().y());
                    outline.forEach(corner -> room.lineTo(corner.x(), corner.y()));
                    var box = room.getBounds2D();
                    return squares.stream()
                            .anyMatch(square -> square.distanceTo(new Point(box.getCenterX(), box.getCenterY())) < 1.3);
                })
                .count();
    }

    @Property(tries = 90, seed = "19")
    void everyRoomCanBeReachedAndOneOnlyThroughASecretDoor(
            @ForAll boolean cave, @ForAll Generator.Spread size, @ForAll long chance) {
        Plan plan = generate(cave, size, Math.floorMod(chance, Generator.MAX_SEED), PARTY);
        Survey survey = Survey.of(plan);
        Set<Point> all = SurveyTest.reached(survey, plan.entrance(), Wall.Sort.DOOR, Wall.Sort.SECRET_DOOR);

        assertThat(survey.layout().doorways())
                .hasSameSizeAs(plan.openings())
                .extracting(Layout.Doorway::kind)
                .contains(Wall.Sort.DOOR, Wall.Sort.SECRET_DOOR);
        assertThat(roomsAmong(survey, all)).isEqualTo(size.rooms);
        assertThat(roomsAmong(survey, SurveyTest.reached(survey, plan.entrance(), Wall.Sort.DOOR)))
                .isEqualTo(size.rooms - 1);
        assertThat(plan.contents().places().toList()).allMatch(all::contains);
        assertThat(plan.contents().rooms())
                .extracting(room -> room.name().split("\\.", -1)[0])
                .containsExactlyElementsOf(IntStream.rangeClosed(1, size.rooms)
                        .mapToObj(String::valueOf)
                        .toList());
        assertThat(Survey.of(new Plan(
                                plan.theme(),
                                plan.cols(),
                                plan.rows(),
                                plan.strokes(),
                                List.of(),
                                List.of(),
                                null,
                                null))
                        .layout()
                        .floor())
                .as("a loop goes round some rock")
                .hasSizeGreaterThan(1);
    }

    @Property(tries = 30, seed = "22")
    void everyMonsterStandsOnClearFloorThatCanBeWalkedTo(@ForAll long chance) {
        int seed = Math.floorMod(chance, Generator.MAX_SEED);
        Plan plan = generate(seed % 4 > 0, Generator.Spread.SMALL, seed, Collections.nCopies(6, 1 + seed % 15));
        Survey survey = Survey.of(plan);
        Map<String, MonsterCommand.Described> creatures = new HashMap<>();
        plan.contents().dwellers().forEach(group -> creatures.put(group.creature(), creature(group.creature())));
        var table = new TestTable();
        String id = table.perform(new PlanCommand.SavePlan(null, null, "Deep", "a".repeat(64), survey, creatures))
                .result();
        Campaign campaign = table.world().state(Tabletop.class).campaign();
        Set<Point> walked = SurveyTest.reached(survey, plan.entrance(), Wall.Sort.DOOR, Wall.Sort.SECRET_DOOR);
        plan.props().stream().filter(prop -> prop.kind().girth > 0).forEach(prop -> walked.remove(prop.at()));

        List<Point> stoodOn = campaign.pieces(campaign.scene(id))
                .filter(piece -> piece.look().kind() == Look.Kind.ENEMY)
                .flatMap(piece -> {
                    int side = (int) Math.ceil(piece.look().size().span);
                    return IntStream.range(0, side * side)
                            .mapToObj(i -> Doorways.square(new Point(
                                    piece.at().x() / plan.pixelsPerCell() - (side - 1) / 2.0 + i % side,
                                    piece.at().y() / plan.pixelsPerCell()
                                            - (side - 1) / 2.0
                                            + Math.floorDiv(i, side))));
                })
                .toList();
        assertThat(stoodOn)
                .as("seed %d", seed)
                .isNotEmpty()
                .doesNotHaveDuplicates()
                .isSubsetOf(walked);
    }

    @Test
    void aSeedGivesTheSameMapToAnyPartyAndAnotherSeedAnother() {
        Plan plan = generate(false, Generator.Spread.MEDIUM, 7, PARTY);
        assertThat(generate(false, Generator.Spread.MEDIUM, 7, PARTY)).isEqualTo(plan);
        assertThat(generate(false, Generator.Spread.MEDIUM, 7, List.of(15)).withContents(null))
                .isEqualTo(plan.withContents(null));
        assertThat(generate(false, Generator.Spread.MEDIUM, 8, PARTY).strokes()).isNotEqualTo(plan.strokes());
    }

    @Test
    void noFightIsOverThePartysBudgetAndTheHardestIsAFairShareOfIt() {
        Stocking.BANDS.forEach(band -> assertThat(band)
                .allSatisfy(id -> assertThat(creature(id).block().xp()).isPositive()));
        for (int level = 1; level <= 20; level++) {
            List<Integer> party = Collections.nCopies(4, level);
            Contents contents = generate(level % 2 == 0, Generator.Spread.MEDIUM, level, party)
                    .contents();
            int high = EncounterBudget.of(party).high();
            assertThat(contents.dwellers().stream()
                            .mapToInt(group -> group.count()
                                    * creature(group.creature()).block().xp())
                            .max()
                            .orElseThrow())
                    .as("level %d", level)
                    .isBetween(high / 8, high);
            assertThat(contents.hazards()).isNotEmpty();
            assertThat(contents.hoards()).isNotEmpty();
        }
    }

    @Test
    void anUnstockedOneHasOnlyItsNotes() {
        Contents contents = Generator.generate(
                        new Generator.Wish(false, Generator.Spread.SMALL, 1, false), PARTY, GeneratorTest::creature)
                .contents();
        assertThat(contents.places()).isEmpty();
        assertThat(contents.rooms()).hasSize(6);
        assertThatThrownBy(() -> generate(false, Generator.Spread.SMALL, -1, PARTY))
                .hasMessage("The seed must be from 0 to 999999.");
    }
}
