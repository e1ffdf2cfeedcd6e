package centerpiece.tabletop;

import static org.assertj.core.api.Assertions.assertThat;

import centerpiece.reference.Bestiary;
import centerpiece.table.Reply;
import centerpiece.tabletop.campaign.CampaignCommand;
import centerpiece.tabletop.history.HistoryCommand;
import centerpiece.tabletop.light.Light;
import centerpiece.tabletop.loot.Loot;
import centerpiece.tabletop.monster.MonsterCommand;
import centerpiece.tabletop.note.NoteCommand;
import centerpiece.tabletop.note.Pin;
import centerpiece.tabletop.plan.Contents;
import centerpiece.tabletop.plan.Generator;
import centerpiece.tabletop.plan.Plan;
import centerpiece.tabletop.plan.PlanCommand;
import centerpiece.tabletop.plan.PropKind;
import centerpiece.tabletop.plan.SavedPlan;
import centerpiece.tabletop.plan.Stroke;
import centerpiece.tabletop.plan.Survey;
import centerpiece.tabletop.room.Room;
import centerpiece.tabletop.room.RoomCommand;
import centerpiece.tabletop.scene.SceneCommand;
import centerpiece.tabletop.state.Glow;
import centerpiece.tabletop.state.IdMap;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.trap.Trap;
import centerpiece.tabletop.visibility.Wall;
import centerpiece.tabletop.wall.WallCommand;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class PlanTest extends Fixture {
    private static final int CELL = 96;
    private static final Stroke HALL = Stroke.box(Stroke.Paint.FLOOR, 2, 2, 5, 4, "hall");
    private static final Stroke VAULT = Stroke.box(Stroke.Paint.FLOOR, 8, 2, 4, 4, "vault");
    private static final Stroke ANNEX = Stroke.box(Stroke.Paint.FLOOR, 14, 8, 4, 4, "annex");
    private static final Plan.Prop TORCH = new Plan.Prop(PropKind.TORCH, new Point(2.5, 2.5), 0);

    private static Plan plan(Wall.Sort door, List<Plan.Prop> props, Stroke... strokes) {
        return new Plan(
                Plan.Theme.DUNGEON,
                20,
                16,
                List.of(strokes),
                List.of(new Plan.Opening(door, new Point(7.1, 4.5))),
                props,
                null,
                null);
    }

    private Reply save(@Nullable String id, @Nullable String replaces, String picture, Plan plan) {
        Map<String, MonsterCommand.Described> creatures = new HashMap<>();
        Stream.ofNullable(plan.contents())
                .flatMap(contents -> contents.dwellers().stream())
                .forEach(group -> creatures.computeIfAbsent(group.creature(), Bestiary::monster));
        return table.perform(new PlanCommand.SavePlan(
                id,
                replaces == null ? null : replaces.repeat(64),
                "Keep",
                picture.repeat(64),
                Survey.of(plan),
                creatures));
    }

    private String shown(Plan plan) {
        String id = save(null, null, "a", plan).result();
        dm.ok(new SceneCommand.ShowScene(id));
        return id;
    }

    private String wall(String id, Wall.Sort kind) {
        IdMap<Wall> walls = campaign().scene(id).all(Wall.KIND);
        return walls.ids()
                .filter(wall -> walls.get(wall).kind() == kind)
                .findFirst()
                .orElseThrow();
    }

    @Test
    void aSavedPlanIsReadyToPlay() {
        String id = shown(plan(Wall.Sort.DOOR, List.of(TORCH), HALL, VAULT));
        Scene built = campaign().scene(id);

        assertThat(built.grid().size()).isEqualTo(CELL);
        assertThat(built.all(Room.KIND).values().map(Room::name)).containsExactlyInAnyOrder("1. Room", "2. Room");
        assertThat(built.all(Light.KIND).values())
                .containsExactly(new Light(new Point(240, 240), Glow.Preset.TORCH.glow(), true));
        assertThat(ann.all("door/live/")).hasSize(1);
        assertThat(place(ann, fighter).x()).isBetween(2.0 * CELL, 7.0 * CELL);
        assertThat(built.fog().reveals(new Point(6.5 * CELL, 4.5 * CELL))).isTrue();
        assertThat(built.fog().reveals(new Point(9.5 * CELL, 4.5 * CELL))).isFalse();
        assertThat(ann.traffic()).doesNotContain("vault", "TORCH", "built/");
    }

    @Test
    void aCharacterWhoseFloorIsErasedStepsOntoGroundThatThePartyKnows() {
        String id = shown(plan(Wall.Sort.DOOR, List.of(), HALL, VAULT, ANNEX));
        Point was = place(ann, fighter);
        Stroke hole = Stroke.box(Stroke.Paint.ERASE, Math.floor(was.x() / CELL), 2, 3, 4, null);
        assertThat(save(id, "a", "b", plan(Wall.Sort.DOOR, List.of(), HALL, VAULT, ANNEX, hole))
                        .result())
                .isEqualTo(id);

        Scene built = campaign().scene(id);
        assertThat(built.tokens().values().map(token -> token.at()))
                .doesNotHaveDuplicates()
                .allSatisfy(at -> assertThat(at.x())
                        .isBetween(2.0 * CELL, hole.points().getFirst().x() * CELL));
        assertThat(built.fog().reveals(new Point(13.5 * CELL, 9.5 * CELL))).isFalse();
        assertThat(built.fog().reveals(new Point(9.5 * CELL, 4.5 * CELL))).isFalse();
        assertThat(save(id, "b", "c", plan(Wall.Sort.DOOR, List.of())).message())
                .startsWith("That leaves no floor for");
    }

    @Test
    void savingAgainWhileLiveKeepsWhatHappenedAndWhatWasDrawnByHand() {
        String id = shown(plan(Wall.Sort.DOOR, List.of(TORCH), HALL, VAULT));
        String door = wall(id, Wall.Sort.DOOR);
        IdMap<Room> rooms = campaign().scene(id).all(Room.KIND);
        String room = rooms.ids()
                .filter(one -> rooms.get(one).name().startsWith("1"))
                .findFirst()
                .orElseThrow();
        var fence = Wall.of(Wall.Sort.WALL, new Point(100, 1200), new Point(500, 1200));
        dm.ok(new WallCommand.EditWall(id, door, null, true, null));
        dm.ok(new WallCommand.AddWalls(id, fence.kind(), List.of(fence.from(), fence.to())));
        dm.ok(new RoomCommand.SaveRoom(
                id, room, "Hall", "Rats.", rooms.get(room).outline()));
        dm.ok(new NoteCommand.AddPin(id, "Lever", new Point(300, 300), Pin.Style.PIN));
        Scene before = campaign().scene(id);

        assertThat(save(id, "a", "b", plan(Wall.Sort.DOOR, List.of(), HALL, VAULT, ANNEX))
                        .result())
                .isEqualTo(id);

        Scene after = campaign().scene(id);
        assertThat(List.of(after.tokens(), after.fog(), after.all(Pin.KIND)))
                .isEqualTo(List.of(before.tokens(), before.fog(), before.all(Pin.KIND)));
        assertThat(after.all(Wall.KIND).get(door).open()).isTrue();
        assertThat(after.all(Wall.KIND).values())
                .contains(fence)
                .hasSize(before.all(Wall.KIND).size() + 4);
        assertThat(after.all(Room.KIND).values().map(one -> one.name() + one.notes()))
                .containsExactlyInAnyOrder("HallRats.", "2. Room", "3. Room");
        assertThat(after.all(Light.KIND).size()).isZero();
        assertThat(ann.at("edition/live").path("revision").asInt()).isEqualTo(2);

        dm.ok(new HistoryCommand.Undo());
        assertThat(campaign().scene(id)).isEqualTo(before);
    }

    @Test
    void aNewWallLeavesRoomForADoorDrawnByHand() {
        String id = shown(plan(Wall.Sort.DOOR, List.of(), HALL, VAULT));
        var hatch = Wall.of(Wall.Sort.DOOR, new Point(15 * CELL, 7.75 * CELL), new Point(16 * CELL, 7.75 * CELL));
        dm.ok(new WallCommand.AddWalls(id, hatch.kind(), List.of(hatch.from(), hatch.to())));
        save(id, "a", "b", plan(Wall.Sort.DOOR, List.of(), HALL, VAULT, ANNEX));

        assertThat(campaign()
                        .scene(id)
                        .all(Wall.KIND)
                        .values()
                        .filter(wall -> hatch.beside(0.5, 0).distanceTo(wall.from(), wall.to()) < 1))
                .containsExactly(hatch);
    }

    @Test
    void aSecretDoorIsNothingToPlayersUntilItIsOpened() {
        String id = shown(plan(Wall.Sort.SECRET_DOOR, List.of(), HALL, VAULT));
        String door = wall(id, Wall.Sort.SECRET_DOOR);
        assertThat(ann.traffic()).doesNotContain(door, "gap/");
        assertThat(ann.all("door/live/")).isEmpty();

        dm.ok(new WallCommand.EditWall(id, door, null, true, null));
        assertThat(ann.all("gap/live/")).hasSize(1);
    }

    @Test
    void aRoomWithASecretDoorIsSeenAndLitAsOneWithout() {
        Supplier<List<JsonNode>> seen =
                () -> Stream.of("fog/live", "lifted/live", "seen/live", "lit/live", "flame/live")
                        .flatMap(key -> ann.all(key).stream())
                        .toList();
        shown(new Plan(Plan.Theme.DUNGEON, 20, 16, List.of(HALL), List.of(), List.of(TORCH), null, null));
        List<JsonNode> plain = seen.get();
        shown(plan(
                Wall.Sort.SECRET_DOOR,
                List.of(TORCH, new Plan.Prop(PropKind.BRAZIER, new Point(8.5, 4.5), 0)),
                HALL,
                VAULT));

        assertThat(seen.get()).hasSizeGreaterThan(2).isEqualTo(plain);
    }

    @Test
    void aPlanOffShowCausesPlayersNoTraffic() {
        String traffic = ann.traffic();
        String id = save(null, null, "a", plan(Wall.Sort.DOOR, List.of(TORCH), HALL, VAULT))
                .result();
        save(id, "a", "b", plan(Wall.Sort.WINDOW, List.of(), HALL, VAULT));
        assertThat(ann.traffic()).isEqualTo(traffic);
    }

    @Test
    void itRefusesToSaveOverAnotherSaveAnotherSizeOrAPlainScene() {
        Plan plan = plan(Wall.Sort.DOOR, List.of(), HALL);
        String id = shown(plan);
        save(id, "a", "b", plan);

        assertThat(save(id, "a", "c", plan).message()).isEqualTo("This scene's plan has changed since you opened it.");
        assertThat(save(id, null, "c", plan).result()).isEqualTo(id);
        assertThat(save(id, "c", "d", new Plan(Plan.Theme.CAVE, 21, 16, List.of(), List.of(), List.of(), null, null))
                        .message())
                .isEqualTo("A saved plan keeps its size of 20 by 16 squares.");
        assertThat(save(scene, null, "d", plan).message()).isEqualTo("That scene was not made in the builder.");
    }

    @Test
    void stockIsPlacedOnceAndThePlanOutlastsARestartAndAMoveToAnotherCampaign() {
        Plan plan = Generator.generate(
                new Generator.Wish(false, Generator.Spread.MEDIUM, 3, true), List.of(3, 3), Bestiary::monster);
        Contents contents = plan.contents();
        String id = shown(plan);
        table.restart();
        Scene built = campaign().scene(id);

        assertThat(built.get(SavedPlan.KIND).plan()).isEqualTo(plan.withContents(null));
        assertThat(built.all(Trap.KIND).size()).isEqualTo(contents.hazards().size());
        assertThat(built.tokens().size())
                .isEqualTo(campaign().heroes().size()
                        + contents.hoards().size()
                        + contents.dwellers().stream()
                                .mapToInt(Contents.Dwellers::count)
                                .sum());
        assertThat(built.tokens().ids().filter(campaign().all(Loot.KIND)::has)).hasSameSizeAs(contents.hoards());
        assertThat(built.all(Room.KIND).values().map(Room::notes)).allMatch(notes -> notes.startsWith("> "));

        save(id, "a", "b", built.get(SavedPlan.KIND).plan());
        assertThat(campaign().scene(id).tokens()).isEqualTo(built.tokens());

        SavedPlan saved = campaign().scene(id).get(SavedPlan.KIND);
        table.dm().ok(new CampaignCommand.OpenCampaign(table.adopt("Copy", campaign())));
        assertThat(campaign().scene(id).get(SavedPlan.KIND)).isEqualTo(saved);
    }
}
