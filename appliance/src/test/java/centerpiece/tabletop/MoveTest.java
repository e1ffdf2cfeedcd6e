package centerpiece.tabletop;

import static org.assertj.core.api.Assertions.assertThat;

import centerpiece.game.Command;
import centerpiece.game.Perishable;
import centerpiece.game.Refusal;
import centerpiece.table.Reply;
import centerpiece.tabletop.fog.FogCommand;
import centerpiece.tabletop.move.MoveCommand;
import centerpiece.tabletop.party.PartyCommand;
import centerpiece.tabletop.roll.DiceCommand;
import centerpiece.tabletop.scene.SceneCommand;
import centerpiece.tabletop.state.Grid;
import centerpiece.tabletop.state.Look;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.token.TokenCommand;
import centerpiece.testing.TestScreen;
import centerpiece.web.Json;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.node.ObjectNode;

class MoveTest extends Fixture {
    @Test
    void aDragShowsEverywhereWithItsDistanceAndLandsOnASquare() {
        ann.tell(drag(fighter, new Point(561, 342)));
        assertThat(guest.at("drag/live/" + fighter).path("feet").asInt()).isEqualTo(15);
        assertThat(dm.view).containsKey("drag/desk/" + fighter);
        ann.ok(walk(fighter, new Point(561, 342)));
        assertThat(place(guest, fighter)).isEqualTo(cell(5, 3));
        assertThat(guest.all("drag/")).isEmpty();
    }

    @Test
    void withoutSnappingATokenStaysWhereItIsLetGoButOnTheMap() {
        dm.ok(new SceneCommand.SetGrid(scene, new Grid(100, 0, 0, 5, false, true), null));
        ann.ok(walk(fighter, new Point(561.26, -900)));
        assertThat(place(guest, fighter)).isEqualTo(new Point(561.3, 0));
    }

    @Test
    void aPlayerMovesOnlyTheirOwnTokenAndThePanelOnlyCharacters() {
        String ogre = enemy("Ogre", cell(8, 8));
        ann.refused(walk(wizard, cell(1, 1)), Refusal.Reason.FORBIDDEN);
        guest.refused(walk(wizard, cell(1, 1)), Refusal.Reason.FORBIDDEN);
        panel.refused(walk(ogre, cell(1, 1)), Refusal.Reason.FORBIDDEN);
        panel.ok(walk(wizard, cell(1, 1)));
        dm.ok(new SceneCommand.FreezePanel(true));
        panel.refused(walk(wizard, cell(2, 1)), Refusal.Reason.LOCKED);
        bob.ok(walk(wizard, cell(2, 1)));
    }

    @Test
    void aLockEndsADragAndItsMovesAreDroppedForGood() {
        Point start = place(guest, fighter);
        ann.tell(drag(fighter, cell(7, 7)));
        dm.ok(new PartyCommand.LockHeroes(fighter, true));
        assertThat(guest.all("drag/")).isEmpty();
        ann.refused(walk(fighter, cell(7, 7)), Refusal.Reason.LOCKED);
        bob.ok(walk(wizard, cell(1, 1)));
        dm.ok(new PartyCommand.LockHeroes(null, false));
        ann.connect();
        assertThat(place(guest, fighter)).isEqualTo(start);
    }

    @Test
    void aDragEndsWithItsSocketOrItsToken() {
        ann.tell(drag(fighter, cell(7, 7)));
        bob.tell(drag(wizard, cell(7, 8)));
        ann.disconnect();
        dm.ok(new TokenCommand.RemoveTokens(scene, List.of(wizard)));
        assertThat(guest.all("drag/")).isEmpty();
    }

    @Test
    void onlyItsPlayerSeesATokenInFog() {
        ann.tell(drag(fighter, cell(15, 5)));
        assertThat(bob.at("drag/live/" + fighter).path("x").asDouble()).isLessThan(1000);
        ann.ok(walk(fighter, cell(15, 5)));
        assertThat(place(ann, fighter)).isEqualTo(cell(15, 5));
        assertThat(place(bob, fighter)).isNull();
    }

    @Test
    void aMoveAndAFogCellAreSmallMessagesAmongManyTokens() {
        dm.ok(enemies("Rat", cell(5, 5), 50, Look.Size.TINY));
        for (TestScreen screen : List.of(dm, ann, guest)) {
            screen.received.clear();
            ann.ok(walk(fighter, cell(screen.view.size() % 9, 0)));
            assertThat(screen.traffic().length()).isLessThanOrEqualTo(200);
            screen.received.clear();
            dm.ok(new FogCommand.PaintFogCells(scene, true, List.of(new FogCommand.Cell(19, screen.view.size() % 4))));
            assertThat(screen.traffic().length()).isLessThanOrEqualTo(300);
        }
    }

    @Test
    void aDragCountsTheWayWalkedAndNotTheHandsWobble() {
        ann.tell(new MoveCommand.DragTokens(
                scene,
                List.of(new MoveCommand.Move(
                        fighter,
                        List.of(
                                new Point(260, 410),
                                cell(2, 3),
                                new Point(440, 395),
                                new Point(560, 310),
                                cell(6, 3),
                                cell(6, 5))))));
        assertThat(guest.at("drag/live/" + fighter).path("feet").asInt()).isEqualTo(40);
    }

    @Test
    void twoQuickArrowKeysMoveTwoSquares() {
        var up = new MoveCommand.NudgeTokens(scene, List.of(fighter), 0, -1);
        dm.ok(up);
        dm.ok(up);
        assertThat(place(guest, fighter)).isEqualTo(cell(2, 3));
    }

    @Test
    void aMoveOrRollThatComesLateIsDroppedAndOtherCommandsAreNot() {
        long made = table.now();
        Function<Command, Reply> send =
                command -> ann.send(Json.MAPPER.<ObjectNode>valueToTree(command).put("made", made));
        table.advance(Perishable.FRESH_MS);
        assertThat(send.apply(walk(fighter, cell(1, 1))).refusal()).isNull();
        table.advance(1);
        assertThat(send.apply(walk(fighter, cell(7, 7))).message()).contains("link was down");
        assertThat(send.apply(new DiceCommand.RollDice("d20", null, null)).message())
                .contains("link was down");
        assertThat(send.apply(new PartyCommand.ChangeOwnHp(-1)).refusal()).isNull();
        assertThat(place(guest, fighter)).isEqualTo(cell(1, 1));
        assertThat(dm.all("log/")).isEmpty();
    }
}
