package centerpiece.tabletop;

import static org.assertj.core.api.Assertions.assertThat;

import centerpiece.game.Command;
import centerpiece.game.Refusal;
import centerpiece.table.lobby.LobbyCommand;
import centerpiece.tabletop.fog.FogCommand;
import centerpiece.tabletop.history.HistoryCommand;
import centerpiece.tabletop.room.RoomCommand;
import centerpiece.tabletop.scene.SceneCommand;
import centerpiece.tabletop.sight.SightCommand;
import centerpiece.tabletop.state.Fog;
import centerpiece.tabletop.state.Grid;
import centerpiece.tabletop.state.Look;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.token.TokenCommand;
import centerpiece.tabletop.visibility.Wall;
import centerpiece.tabletop.wall.WallCommand;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class SightTest extends Dungeon {
    @Test
    void aDoorOpensOnTheNextRoomAndItsMonsterShowsOnlyWhileInSight() {
        String ogre = enemy("Ogre", cell(14, 5));
        sight(null);
        ann.ok(walk(cell(9, 5)));
        assertThat(List.of(explored(9, 0), explored(10, 5))).containsExactly(true, false);
        assertThat(ann.traffic()).doesNotContain("Ogre", ogre);

        ann.ok(use(door));
        assertThat(place(bob, ogre)).isEqualTo(cell(14, 5));
        int open = guest.at("seen/live").path("sight").path("cols").asInt();

        ann.ok(new WallCommand.UseDoor(scene, door, false));
        assertThat(explored(14, 5)).isTrue();
        assertThat(guest.at("seen/live").path("sight").path("cols").asInt())
                .isEqualTo(40)
                .isLessThan(open);
        assertThat(place(bob, ogre)).isNull();
        bob.received.clear();
        dm.ok(carry(ogre, cell(13, 5)));
        assertThat(bob.received).isEmpty();
    }

    @Test
    void aLargeMonsterDoesNotShowThroughTheWallThatItLeansOn() {
        sight(null);
        dm.ok(new SceneCommand.SetGrid(scene, new Grid(100, 0, 0, 5, false, true), null));
        assertThat(place(guest, dm.ok(enemies("Giant", new Point(1040, 200), 1, Look.Size.HUGE))))
                .isNull();
    }

    @Test
    void aTokensRangeReplacesTheScenesAndAnAllySeesOnlyWithOne() {
        sight(5);
        assertThat(explored(7, 5)).isFalse();
        dm.ok(new SightCommand.SetTokenSight(scene, List.of(fighter), 25));
        assertThat(List.of(explored(7, 5), explored(8, 5))).containsExactly(true, false);

        String owl = enemy("Owl", cell(16, 5));
        dm.refused(new SightCommand.SetTokenSight(scene, List.of(owl), 10), Refusal.Reason.INVALID);
        dm.ok(new TokenCommand.EditLook(scene, List.of(owl), null, Look.Kind.ALLY, null, null, null, null));
        assertThat(explored(16, 5)).isFalse();
        dm.ok(new SightCommand.SetTokenSight(scene, List.of(owl), 10));
        assertThat(place(guest, owl)).isNotNull();
    }

    @Test
    void aMoveRevealsAlongItsWayAndOneTakeBackReturnsBoth() {
        sight(10);
        Fog before = state().fog();
        ann.ok(walk(cell(8, 1), cell(8, 9), cell(2, 9)));
        assertThat(List.of(explored(9, 0), explored(9, 5), explored(9, 9))).containsOnly(true);
        dm.ok(new HistoryCommand.TakeBack());
        assertThat(state().fog()).isEqualTo(before);
        assertThat(place(guest, fighter)).isEqualTo(cell(2, 5));
    }

    @Test
    void aTokenThatTheDmLiftsOverAWallSeesOnlyWhereItLands() {
        sight(5);
        dm.ok(carry(fighter, cell(18, 2)));
        assertThat(List.of(explored(12, 3), explored(18, 2))).containsExactly(false, true);
        dm.ok(carry(fighter, cell(18, 9)));
        assertThat(explored(18, 5)).isTrue();
    }

    @Test
    void aSceneInPreparationKeepsItsFogUntilItIsShown() {
        dm.ok(new SceneCommand.ShowScene(dm.ok(new SceneCommand.AddBlankScene("Inn", "", 5, 5))));
        dm.ok(new SceneCommand.OpenScene(scene));
        sight(null);
        dm.ok(carry(fighter, cell(15, 5)));
        assertThat(dm.view).containsKey("fog/desk/4,0");
        dm.ok(carry(fighter, cell(2, 5)));
        assertThat(explored(2, 5)).isFalse();
        dm.ok(new SceneCommand.ShowScene(scene));
        assertThat(List.of(explored(2, 5), explored(15, 5))).containsExactly(true, false);
    }

    @Test
    void whatTheDmHidesStaysHiddenThroughARestartUntilThePartyLooksAgain() {
        sight(null);
        paint(false, 7, 0, 10, 3);
        var before = new TreeMap<>(guest.view).subMap("d", "g");
        table.restart();
        assertThat(guest.view).containsAllEntriesOf(before);
        assertThat(explored(8, 1)).isFalse();
        ann.ok(walk(cell(5, 5)));
        assertThat(explored(8, 1)).isTrue();
    }

    @Test
    void aDragCannotFeelForADoorOnExploredGroundThatIsOutOfSight() {
        sight(15);
        dm.ok(new FogCommand.FillFog(scene, true));
        ann.tell(drag(fighter, cell(15, 5)));
        JsonNode whileShut = held(ann);
        open(door, true);
        ann.tell(drag(fighter, cell(15, 5)));
        assertThat(held(ann)).isEqualTo(whileShut);
        assertThat(whileShut.path("halt").asString()).isEqualTo("FOG");
    }

    @Test
    void aMoveThatChangesNothingInSightIsASmallMessage() {
        sight(null);
        guest.received.clear();
        ann.ok(walk(cell(3, 5)));
        assertThat(guest.traffic().length()).isBetween(1, 200);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void twoNightsThatDifferOnlyInWhatIsUnseenSendAPlayerTheSameBytes(boolean withSight) {
        List<Consumer<Dungeon>> secrets = List.of(
                night -> night.wall(Wall.Sort.SECRET_DOOR, 10, 2, 10, 3),
                night -> night.wall(Wall.Sort.WALL, 10, 1, 18, 1),
                night -> night.wall(Wall.Sort.WALL, 17, 0, 17, 10),
                night -> night.open(night.wall(Wall.Sort.DOOR, 10.3, 1, 10.3, 2), true),
                night -> night.trap(17, 5),
                night -> night.trap(0, 0),
                night -> night.dm.ok(new WallCommand.EditWall(night.scene, night.door, null, null, false)),
                night -> night.dm.ok(new RoomCommand.SaveRoom(
                        night.scene, null, "Hall", "Gold", List.of(cell(0, 0), cell(9, 0), cell(9, 9)))));
        List<String> plain = probe(withSight, night -> {});
        secrets.forEach(secret -> assertThat(probe(withSight, secret)).isEqualTo(plain));
    }

    private static List<String> probe(boolean withSight, Consumer<Dungeon> secret) {
        var night = new Dungeon();
        if (withSight) {
            night.sight(15);
        }
        secret.accept(night);
        night.ann.ok(night.walk(cell(9, 2), cell(12, 2)));
        String unseen = night.walls().entrySet().stream()
                .filter(wall -> !wall.getKey().equals(night.door))
                .max(Comparator.comparing(wall -> wall.getValue().kind()))
                .orElseThrow()
                .getKey();
        night.ann.refused(night.use(unseen), Refusal.Reason.MISSING);
        night.ann.ok(night.walk(cell(9, 5)));
        night.ann.ok(night.use(night.door));
        night.ann.tell(night.drag(night.fighter, cell(19, 5)));
        night.ann.sync();
        return night.ann.received;
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void fogLiftsOnlyWhileThePlayersAreShownTheScene(boolean blackout) {
        sight(10);
        Fog before = state().fog();
        Function<Boolean, Command> offStage = off ->
                blackout ? new SceneCommand.SetBlackout(off) : new LobbyCommand.SwitchGame(off ? null : "tabletop");
        dm.ok(offStage.apply(true));
        dm.ok(carry(fighter, cell(8, 1)));
        dm.ok(carry(fighter, cell(15, 5)));
        dm.ok(carry(fighter, cell(2, 5)));
        dm.ok(offStage.apply(false));
        assertThat(state().fog()).isEqualTo(before);
    }

    @Test
    void undoTakesBackAMistakenRevealAndNotThePlayersMoveAfterIt() {
        sight(10);
        dm.ok(new FogCommand.FillFog(scene, true));
        ann.ok(walk(cell(8, 1)));
        assertThat(dm.at("take-back").path("possible").asBoolean()).isTrue();
        assertThat(dm.ok(new HistoryCommand.Undo())).isEqualTo("Reveal all");
        assertThat(place(guest, fighter)).isEqualTo(cell(8, 1));
        assertThat(List.of(explored(15, 5), explored(9, 1))).containsExactly(false, true);
    }
}
