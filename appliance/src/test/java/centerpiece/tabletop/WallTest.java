package centerpiece.tabletop;

import static org.assertj.core.api.Assertions.assertThat;

import centerpiece.game.Refusal;
import centerpiece.tabletop.fog.FogCommand;
import centerpiece.tabletop.history.HistoryCommand;
import centerpiece.tabletop.party.PartyCommand;
import centerpiece.tabletop.room.RoomCommand;
import centerpiece.tabletop.sight.SightCommand;
import centerpiece.tabletop.state.Look;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.visibility.Wall;
import centerpiece.tabletop.wall.WallCommand;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class WallTest extends Dungeon {
    @Test
    void aDoorDrawnAlongAWallTakesItsPlace() {
        assertThat(walls().values())
                .containsExactlyInAnyOrder(
                        Wall.of(Wall.Sort.WALL, corner(10, 0), corner(10, 5)),
                        Wall.of(Wall.Sort.DOOR, corner(10, 5), corner(10, 6)),
                        Wall.of(Wall.Sort.WALL, corner(10, 6), corner(10, 10)));
    }

    @Test
    void aCornerMovesWithAllThatEndsThereAndUndoBringsErasedWallsBack() {
        dm.ok(new WallCommand.MoveWallCorner(scene, corner(10, 6), corner(10, 7)));
        assertThat(walls().values().stream().map(Wall::length)).containsExactlyInAnyOrder(500.0, 200.0, 300.0);
        Map<String, Wall> before = walls();
        dm.ok(new WallCommand.RemoveWalls(scene, List.copyOf(before.keySet())));
        assertThat(dm.all("wall/")).isEmpty();
        dm.ok(new HistoryCommand.Undo());
        table.restart();
        assertThat(walls()).isEqualTo(before);
    }

    @ParameterizedTest
    @EnumSource(Wall.Sort.class)
    void whatIsShutStopsAPlayerAndTheirPreviewButNotTheDm(Wall.Sort kind) {
        wall(kind, 6, 4, 6, 7);
        ann.tell(drag(fighter, cell(8, 5)));
        assertThat(held(guest).path("x").asDouble()).isBetween(550.0, 599.9);
        assertThat(held(ann).path("halt").asString()).isEqualTo("WALL");
        ann.ok(walk(cell(8, 5)));
        assertThat(place(guest, fighter)).isEqualTo(cell(5, 5));
        ann.ok(walk(cell(5, 8), cell(7, 8), cell(7, 5)));
        assertThat(place(guest, fighter)).isEqualTo(cell(7, 5));
        dm.ok(carry(fighter, cell(3, 5)));
        assertThat(place(guest, fighter)).isEqualTo(cell(3, 5));
    }

    @Test
    void theGridNeverSnapsATokenThroughAWall() {
        wall(Wall.Sort.WALL, 6.3, 0, 6.3, 10);
        ann.ok(walk(new Point(620, 550)));
        assertThat(place(guest, fighter)).isEqualTo(cell(5, 5));
    }

    @Test
    void aPlayerOpensOnlyAnUnlockedDoorBesideTheirToken() {
        assertThat(ann.refused(use(door), Refusal.Reason.NOT_NOW)).contains("next to the door");
        ann.ok(walk(cell(9, 4)));
        bob.refused(use(door), Refusal.Reason.NOT_NOW);
        dm.ok(new WallCommand.EditWall(scene, door, null, null, true));
        assertThat(ann.refused(use(door), Refusal.Reason.NOT_NOW)).isEqualTo("The door is locked.");
        dm.ok(new WallCommand.EditWall(scene, door, null, null, false));
        dm.ok(new PartyCommand.LockHeroes(fighter, true));
        ann.refused(use(door), Refusal.Reason.LOCKED);
        dm.ok(new PartyCommand.LockHeroes(fighter, false));
        panel.ok(use(door));
        assertThat(guest.at("door/live/" + door).path("open").asBoolean()).isTrue();
        ann.ok(walk(cell(9, 5), cell(12, 5)));
        assertThat(place(ann, fighter)).isEqualTo(cell(12, 5));
    }

    @Test
    void aDoorIsOutOfReachThroughAWall() {
        wall(Wall.Sort.WALL, 8, 5, 10, 5);
        dm.ok(carry(fighter, cell(9, 4)));
        ann.refused(use(door), Refusal.Reason.NOT_NOW);
    }

    @Test
    void aGroupIsNotPlacedAcrossAWall() {
        dm.ok(new FogCommand.FillFog(scene, true));
        for (String rat :
                dm.ok(enemies("Rat", cell(10, 2), 9, Look.Size.MEDIUM)).split(",", -1)) {
            assertThat(place(guest, rat).x()).isGreaterThan(1000);
        }
    }

    @Test
    void aRoomIsShownAndHiddenWhole() {
        List<Point> outline = List.of(corner(12, 0), corner(15, 0), corner(15, 3), corner(12, 3));
        String attendance = dm.ok(new RoomCommand.SaveRoom(scene, null, "Larder", "A mimic", outline));
        String cook = enemy("Cook", cell(13, 1));
        table.restart();
        dm.ok(new RoomCommand.ShowRoom(scene, attendance, true));
        assertThat(place(guest, cook)).isNotNull();
        assertThat(explored(15, 1)).isFalse();
        dm.ok(new RoomCommand.ShowRoom(scene, attendance, false));
        assertThat(place(guest, cook)).isNull();
        assertThat(dm.at("room/" + attendance).at("/room/notes").asString()).isEqualTo("A mimic");
        assertThat(guest.traffic() + ann.traffic() + panel.traffic()).doesNotContain("Larder", "mimic", attendance);
    }

    @Test
    void pastTheLimitsComesARefusal() {
        List<Point> zigzag =
                IntStream.range(0, 500).mapToObj(i -> corner(i % 2 * 9000, i)).toList();
        dm.refused(new WallCommand.AddWalls(scene, Wall.Sort.WALL, zigzag), Refusal.Reason.TOO_LARGE);
        dm.refused(new WallCommand.AddWalls(scene, Wall.Sort.DOOR, zigzag), Refusal.Reason.INVALID);
        dm.refused(new SightCommand.SetSight(scene, true, -5, null), Refusal.Reason.INVALID);
        assertThat(walls()).hasSize(3);
    }
}
