package centerpiece.tabletop;

import static org.assertj.core.api.Assertions.assertThat;

import centerpiece.game.Refusal;
import centerpiece.tabletop.combat.Combat;
import centerpiece.tabletop.combat.CombatCommand;
import centerpiece.tabletop.fog.FogCommand;
import centerpiece.tabletop.handout.HandoutCommand;
import centerpiece.tabletop.history.History;
import centerpiece.tabletop.history.HistoryCommand;
import centerpiece.tabletop.monster.MonsterCommand;
import centerpiece.tabletop.party.PartyCommand;
import centerpiece.tabletop.roll.DiceCommand;
import centerpiece.tabletop.scene.SceneCommand;
import centerpiece.tabletop.sound.SoundCommand;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Grid;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Stats;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.token.TokenCommand;
import java.util.List;
import org.junit.jupiter.api.Test;

class HistoryTest extends Fixture {
    private void undo() {
        dm.ok(new HistoryCommand.Undo());
    }

    @Test
    void undoLeavesWhatAPlayerDidSince() {
        dm.ok(new TokenCommand.EditStats(scene, List.of(fighter), null, null, 19, null));
        dm.ok(carry(fighter, cell(9, 9)));
        ann.ok(new PartyCommand.SetOwnStats(3, null, null));
        ann.ok(walk(fighter, cell(1, 1)));
        undo();
        undo();
        assertThat(place(guest, fighter)).isEqualTo(cell(1, 1));
        assertThat(campaign().piece(state(), fighter).creature().stats()).isEqualTo(new Stats(3, 20, 14, 0));
        dm.ok(new HistoryCommand.Redo());
        assertThat(campaign().piece(state(), fighter).creature().stats()).isEqualTo(new Stats(3, 20, 19, 0));
    }

    @Test
    void undoPutsTheFogBackOverAMonster() {
        String lich = enemy("Lich", cell(15, 5));
        dm.ok(new FogCommand.FillFog(scene, true));
        assertThat(label(guest, lich)).isEqualTo("Lich");
        undo();
        assertThat(label(guest, lich)).isEmpty();
    }

    @Test
    void aDeletedSceneComesBackWhole() {
        Scene before = state();
        dm.ok(new SceneCommand.RemoveScene(scene));
        assertThat(guest.view).doesNotContainKey("board/live");
        undo();
        assertThat(state()).isEqualTo(before);
        assertThat(guest.view).containsKey("board/live");
    }

    @Test
    void undoTakesBackAHandoutSentToTheWrongPeople() {
        dm.ok(new HandoutCommand.SendHandout(dm.ok(new HandoutCommand.AddHandout("", "Oops", null)), null));
        undo();
        assertThat(guest.view.toString()).doesNotContain("Oops", "overlay");
    }

    @Test
    void anImageThatUndoCouldBringBackIsStillWanted() {
        String image = "a".repeat(64);
        dm.ok(new HandoutCommand.RemoveHandout(dm.ok(new HandoutCommand.AddHandout("", "", image))));
        assertThat(table.world().state(Tabletop.class).get(History.KEY).media()).contains(image);
    }

    @Test
    void aRestartKeepsEverythingButTheHistoryAndTheOverlays() {
        dm.ok(new CombatCommand.RollInitiative(scene, List.of(enemy("Lich", cell(15, 5)), fighter), null, null));
        dm.ok(new CombatCommand.NextTurn(scene, state().get(Combat.KIND).turn()));
        ann.ok(new DiceCommand.RollDice("4d6dl1", null, null));
        Campaign before = table.world().state(Tabletop.class).campaign();
        table.restart();
        assertThat(table.world().state(Tabletop.class).campaign()).isEqualTo(before);
        assertThat(ann.at("own-hero").path("id").asString()).isEqualTo(fighter);
        assertThat(ann.all("roll/")).isEmpty();
        dm.refused(new HistoryCommand.Undo(), Refusal.Reason.NOT_NOW);
    }

    @Test
    void groupedEditsAreOneStepAndLeaveAPlayersMoveBetweenThem() {
        String before = dm.at("history").path("undo").asString();
        dm.ok(new HistoryCommand.GroupEdits(true));
        String note = dm.ok(new HandoutCommand.AddHandout("", "Oops", null));
        ann.ok(walk(fighter, cell(1, 1)));
        dm.ok(new HandoutCommand.SendHandout(note, null));
        dm.ok(new HistoryCommand.GroupEdits(false));
        undo();
        assertThat(dm.view).doesNotContainKey("library/" + note);
        assertThat(dm.at("history").path("undo").asString()).isEqualTo(before);
        assertThat(place(guest, fighter)).isEqualTo(cell(1, 1));
    }

    @Test
    void undoTakesBackChoosingAnAmbienceAndKeepsTheSound() {
        String rain = table.perform(new SoundCommand.AddSound("Rain", "a".repeat(64), true))
                .orThrow();
        dm.ok(new SoundCommand.SetAmbience(scene, rain));
        assertThat(dm.ok(new HistoryCommand.Undo())).isEqualTo("ambience");
        assertThat(dm.view).containsKey("sound/" + rain);
    }

    @Test
    void twoScreensChangeTwoFieldsOfOneRecord() {
        dm.ok(new SceneCommand.SetGrid(scene, new Grid(100, 0, 0, 5, false, true), List.of("snap")));
        dm.ok(new SceneCommand.SetGrid(scene, new Grid(100, 0, 0, 10, true, true), List.of("feet")));
        assertThat(state().grid()).isEqualTo(new Grid(100, 0, 0, 10, false, true));
    }

    @Test
    void aBookmarkSaysWhenItReplacesAndNeverReplacesAnotherSpelling() {
        int saved = dm.all("monster/").size();
        assertThat(dm.ok(new MonsterCommand.SaveMonster(scene, enemy("goblin", cell(1, 1)))))
                .isEqualTo("saved");
        assertThat(dm.ok(new MonsterCommand.SaveMonster(scene, enemy("Goblin", cell(1, 1)))))
                .isEqualTo("replaced");
        assertThat(dm.all("monster/")).hasSize(saved + 1);
    }
}
