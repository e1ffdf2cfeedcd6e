package centerpiece.tabletop;

import static org.assertj.core.api.Assertions.assertThat;

import centerpiece.game.Refusal;
import centerpiece.tabletop.combat.Combat;
import centerpiece.tabletop.combat.CombatCommand;
import centerpiece.tabletop.history.HistoryCommand;
import centerpiece.tabletop.loot.Loot;
import centerpiece.tabletop.loot.LootCommand;
import centerpiece.tabletop.note.Note;
import centerpiece.tabletop.note.NoteCommand;
import centerpiece.tabletop.scene.SceneCommand;
import centerpiece.tabletop.state.Look;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Stats;
import centerpiece.tabletop.state.Token;
import centerpiece.tabletop.token.TokenCommand;
import centerpiece.tabletop.travel.TravelCommand;
import centerpiece.testing.TestScreen;
import java.util.List;
import org.junit.jupiter.api.Test;

class TravelTest extends Fixture {
    private final String cellar = dm.ok(new SceneCommand.AddBlankScene("Cellar", "", 12, 12));

    @Test
    void thePartyArrivesAtTheEntranceAndOnNobody() {
        var look = new Look("Giant", Look.Kind.ENEMY, "#aa0000", "ogre", null, Look.Size.HUGE);
        dm.ok(new TokenCommand.AddTokens(cellar, look, new Stats(9, 9, 9, 0), cell(3, 3), 1, false));
        dm.ok(new TravelCommand.SetEntrance(cellar, cell(3, 3)));
        dm.ok(new TokenCommand.AddParty(cellar, cell(11, 11)));
        assertThat(below().tokens()
                        .values()
                        .filter(token -> token.own() == null)
                        .map(Token::at))
                .hasSize(campaign().heroes().size())
                .doesNotHaveDuplicates()
                .allSatisfy(at -> assertThat(at.distanceTo(cell(3, 3))).isBetween(200.0, 300.0));
    }

    @Test
    void stairsOnOneSceneTakeAWalkerThroughAndBack() {
        stairs(cell(6, 5), scene, cell(8, 1));
        ann.ok(walk(fighter, cell(6, 5)));
        assertThat(place(guest, fighter).distanceTo(cell(8, 1))).isEqualTo(100);
        ann.ok(walk(fighter, cell(8, 1)));
        assertThat(place(guest, fighter).distanceTo(cell(6, 5))).isEqualTo(100);
    }

    @Test
    void stairsToAnotherSceneAskTheDmWhoTakesThePartyAndItsFight() {
        String stairs = stairs(cell(6, 5), cellar, cell(4, 4));
        String ogre = enemy("Ogre", cell(8, 8));
        dm.ok(new CombatCommand.SetInitiative(scene, ogre, 20.0));
        dm.ok(new CombatCommand.SetInitiative(scene, wizard, 15.0));
        dm.ok(new CombatCommand.SetInitiative(scene, fighter, 10.0));
        for (int turn = 0; turn < 5; turn++) {
            dm.ok(new CombatCommand.NextTurn(scene, state().get(Combat.KIND).turn()));
        }
        dm.ok(new TokenCommand.SetCondition(scene, List.of(fighter), "Poisoned", true, 3));
        ann.ok(walk(fighter, cell(6, 5)));
        assertThat(ann.cues.getLast().path("news").asString()).contains("DM has been asked");
        assertThat(dm.at("on-stairs/" + stairs).path("who").asString()).isEqualTo("Brannoch");
        assertThat(ann.traffic()).doesNotContain(cellar, stairs);

        dm.ok(new TravelCommand.TakeStairs(scene, stairs));
        table.restart();
        assertThat(campaign().live()).isEqualTo(cellar);
        assertThat(state().tokens().ids()).containsExactly(ogre);
        assertThat(place(guest, fighter).distanceTo(cell(4, 4))).isEqualTo(100);
        assertThat(guest.at("token/live/" + fighter).toString()).contains("Poisoned");
        assertThat(below().get(Combat.KIND).turn()).isEqualTo(new Combat.Turn(2, wizard));
        assertThat(dm.all("on-stairs/")).isEmpty();
        dm.refused(new TravelCommand.TakeStairs(scene, stairs), Refusal.Reason.NOT_NOW);

        dm.ok(new TravelCommand.SendTokens(scene, List.of(ogre), cellar, null, false));
        assertThat(below().get(Combat.KIND).order().stream().map(Combat.Combatant::id))
                .containsExactly(ogre, wizard, fighter);
    }

    @Test
    void undoBringsThePartyBack() {
        String stairs = stairs(cell(6, 5), cellar, cell(4, 4));
        dm.ok(new TravelCommand.TakeStairs(scene, stairs));
        dm.ok(new HistoryCommand.Undo());
        assertThat(campaign().live()).isEqualTo(scene);
        assertThat(place(guest, fighter)).isEqualTo(cell(2, 5));
        assertThat(below().tokens().size()).isZero();
    }

    @Test
    void copiesKeepTheirWoundsAndACharacterIsNeverDoubled() {
        String ogre = enemy("Ogre", cell(8, 8));
        hurt(ogre, 7);
        String copy = dm.ok(new TravelCommand.SendTokens(scene, List.of(ogre, fighter), cellar, cell(1, 1), true))
                .substring(0, ogre.length());
        assertThat(below().tokens().ids()).containsExactlyInAnyOrder(copy, fighter);
        assertThat(campaign().piece(below(), copy).creature().stats().hp()).isEqualTo(7);
        assertThat(state().tokens().ids()).contains(ogre).doesNotContain(fighter, copy);
        String twin = dm.ok(new TravelCommand.SendTokens(scene, List.of(ogre), scene, cell(8, 8), true));
        assertThat(label(guest, twin)).isEqualTo("Ogre 2");
        assertThat(place(guest, twin)).isNotEqualTo(cell(8, 8));
    }

    @Test
    void aCopyHasItsOwnNoteAndContentsUntilItIsUndone() {
        String ogre = enemy("Ogre", cell(8, 8));
        dm.ok(new NoteCommand.SetTokenNote(scene, ogre, "A coward"));
        dm.ok(new LootCommand.StockLoot(scene, ogre, "Key"));
        Look look = campaign().piece(state(), ogre).look();
        var stats = new Stats(9, 9, 9, 0);
        String pasted = dm.ok(new TravelCommand.SendTokens(scene, List.of(ogre), cellar, cell(1, 1), true));
        String copied = dm.ok(new TokenCommand.AddTokens(scene, look, stats, cell(8, 8), 1, false, null, null, ogre));
        for (String id : List.of(ogre, pasted, copied)) {
            assertThat(campaign().require(Note.OF_TOKEN, id).text()).isEqualTo("A coward");
            assertThat(campaign().require(Loot.KIND, id).things()).containsExactly("Key");
        }
        assertThat(guest.traffic()).doesNotContain("A coward");
        dm.ok(new HistoryCommand.Undo());
        assertThat(campaign().all(Loot.KIND).ids()).contains(ogre, pasted).doesNotContain(copied);
        dm.refused(
                new TokenCommand.AddTokens(scene, look, stats, cell(8, 8), 1, false, null, null, "gone"),
                Refusal.Reason.MISSING);
    }

    @Test
    void whereThereIsNoRoomNobodyGoes() {
        String closet = dm.ok(new SceneCommand.AddBlankScene("Closet", "", 1, 1));
        dm.refused(
                new TravelCommand.SendTokens(scene, List.of(fighter, wizard), closet, null, false),
                Refusal.Reason.NOT_NOW);
        assertThat(state().tokens().ids()).contains(fighter, wizard);
    }

    @Test
    void stairsNeedTwoFreeSquaresAndGoWithTheirScene() {
        dm.refused(new TravelCommand.AddStairs(scene, cell(6, 5), scene, new Point(660, 560)), Refusal.Reason.INVALID);
        stairs(cell(6, 5), cellar, cell(4, 4));
        dm.refused(new TravelCommand.AddStairs(scene, cell(1, 1), cellar, cell(4, 4)), Refusal.Reason.INVALID);
        dm.ok(new SceneCommand.RemoveScene(cellar));
        assertThat(guest.all("steps/")).isEmpty();
        dm.ok(new HistoryCommand.Undo());
        assertThat(guest.all("steps/")).hasSize(1);
    }

    @Test
    void thePartyLeavesNoGapWhereAHiddenTokenLurks() {
        var look = new Look("Lurker", Look.Kind.ENEMY, "#aa0000", "ogre", null, Look.Size.HUGE);
        dm.ok(new TravelCommand.SetEntrance(cellar, cell(3, 3)));
        dm.ok(new TokenCommand.AddParty(cellar, cell(11, 11)));
        List<Token> alone = below().tokens().values().toList();
        dm.ok(new HistoryCommand.Undo());
        dm.ok(new TokenCommand.AddTokens(cellar, look, new Stats(9, 9, 9, 0), cell(3, 3), 1, true));
        dm.ok(new TokenCommand.AddParty(cellar, cell(11, 11)));
        assertThat(below().tokens().values()).containsAll(alone);
    }

    @Test
    void unseenStairsAndEntrancesCausePlayersNoTraffic() {
        String seen = stairs(cell(6, 5), scene, cell(15, 1));
        assertThat(guest.all("steps/")).hasSize(1);
        assertThat(guest.traffic()).doesNotContain(seen, "1550");
        List<TestScreen> players = List.of(ann, guest, panel);
        players.forEach(screen -> screen.received.clear());
        dm.ok(new TravelCommand.SetEntrance(scene, cell(3, 3)));
        dm.ok(new TravelCommand.RemoveStairs(stairs(cell(14, 5), scene, cell(16, 5))));
        stairs(cell(14, 5), cellar, cell(4, 4));
        players.forEach(screen -> assertThat(screen.received).isEmpty());
        paint(true, 14, 5, 15, 6);
        assertThat(guest.all("steps/")).hasSize(2);
    }

    private String stairs(Point at, String destination, Point to) {
        return dm.ok(new TravelCommand.AddStairs(scene, at, destination, to));
    }

    private Scene below() {
        return campaign().scene(cellar);
    }
}
