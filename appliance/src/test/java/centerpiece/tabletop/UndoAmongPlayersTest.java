package centerpiece.tabletop;

import static org.assertj.core.api.Assertions.assertThat;

import centerpiece.fifth.Ability;
import centerpiece.tabletop.action.ActionCommand;
import centerpiece.tabletop.combat.Combat;
import centerpiece.tabletop.combat.CombatCommand;
import centerpiece.tabletop.history.HistoryCommand;
import centerpiece.tabletop.loot.LootCommand;
import centerpiece.tabletop.move.MoveCommand;
import centerpiece.tabletop.party.PartyCommand;
import centerpiece.tabletop.roll.DiceCommand;
import centerpiece.tabletop.roll.LoggedRoll;
import centerpiece.tabletop.scene.SceneCommand;
import centerpiece.tabletop.sheet.SheetCommand;
import centerpiece.tabletop.sheet.Sheets;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.token.TokenCommand;
import centerpiece.tabletop.travel.TravelCommand;
import centerpiece.testing.TestScreen;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class UndoAmongPlayersTest extends Fight {
    private String undo() {
        return dm.ok(new HistoryCommand.Undo());
    }

    @Test
    void redoBringsBackTheSheetOfACharacterThatUndoRemoved() {
        dm.ok(new PartyCommand.SaveHero(null, "Nim", "Rogue"));
        String nim = hero("Nim");
        TestScreen cat = playing("Cat", nim);
        cat.ok(new SheetCommand.SetScore(nim, Ability.DEX, 18));
        cat.ok(new SheetCommand.WriteSheet(nim, "Picks", "I am the heir"));
        JsonNode filledIn = cat.at("sheet/" + nim);
        undo();
        assertThat(campaign().heroes().has(nim)).isFalse();
        dm.ok(new HistoryCommand.Redo());
        assertThat(cat.at("sheet/" + nim)).isEqualTo(filledIn);
    }

    @Test
    void undoGivesBackTheDamageAndKeepsTheHealing() {
        hurt(fighter, 17);
        String blow = dm.ok(use(place("goblin-warrior", cell(4, 5), 1), "Scimitar", fighter, 19, 4));
        apply(blow);
        assertThat(hp(fighter)).isEqualTo(11);
        ann.ok(new PartyCommand.ChangeOwnHp(1));
        assertThat(undo()).isEqualTo("result");
        assertThat(hp(fighter)).isEqualTo(18);
        ann.ok(new PartyCommand.ChangeOwnHp(-2));
        dm.ok(new HistoryCommand.Redo());
        assertThat(hp(fighter)).isEqualTo(10);
        ann.ok(new PartyCommand.ChangeOwnHp(9));
        undo();
        assertThat(hp(fighter)).as("never past the maximum").isEqualTo(20);
    }

    @Test
    void undoingARestKeepsWhatWasLostAndSpentSince() {
        var spend = new ActionCommand.EditTally(null, wizard, "Level 1 slots", 1, null, null);
        int slots = left(wizard, "Level 1 slots");
        hurt(wizard, 9);
        bob.ok(spend);
        dm.ok(new ActionCommand.Rest(true));
        bob.ok(spend);
        bob.ok(new PartyCommand.ChangeOwnHp(-3));
        undo();
        assertThat(List.of(hp(wizard), left(wizard, "Level 1 slots"))).containsExactly(6, slots - 2);
    }

    @Test
    void undoingAGiftKeepsWhatItsOwnerHasWrittenSince() {
        dm.ok(new PartyCommand.SaveHero(null, "Nim", "Rogue"));
        TestScreen cat = playing("Cat", hero("Nim"));
        String chest = enemy("Chest", cell(4, 4));
        dm.ok(new LootCommand.StockLoot(scene, chest, "Ruby"));
        dm.ok(new LootCommand.GiveLoot(scene, chest, hero("Nim"), null));
        cat.ok(new SheetCommand.WriteSheet(hero("Nim"), "Ruby\nPicks", null));
        assertThat(undo()).isEqualTo("gift");
        assertThat(campaign().require(Sheets.KIND, hero("Nim")).items()).isEqualTo("Picks");
    }

    @Test
    void aDeletedCharacterComesBackWithItsNotesOpenAndItsFamiliar() {
        ann.ok(new SheetCommand.WriteSheet(fighter, null, "I am the heir"));
        String owl = place("owl", cell(4, 4), 1);
        dm.ok(new TokenCommand.GiveToken(scene, owl, fighter));
        dm.ok(new PartyCommand.RemoveHero(fighter));
        assertThat(state().token(owl).keeper()).isNull();
        undo();
        assertThat(ann.at("sheet/" + fighter).at("/sheet/notes").asString()).isEqualTo("I am the heir");
        assertThat(state().token(owl).keeper()).isEqualTo(fighter);
    }

    @Test
    void theDmGoesBackUpTheStairsWithTheParty() {
        String cellar = dm.ok(new SceneCommand.AddBlankScene("Cellar", "", 10, 10));
        dm.ok(new SceneCommand.OpenScene(scene));
        dm.ok(new TravelCommand.TakeStairs(
                scene, dm.ok(new TravelCommand.AddStairs(scene, cell(8, 8), cellar, cell(5, 5)))));
        undo();
        assertThat(dm.at("board/desk").path("scene").asString()).isEqualTo(scene);
        dm.ok(new HistoryCommand.Redo());
        assertThat(dm.at("board/desk").path("scene").asString()).isEqualTo(cellar);
    }

    @Test
    void itSaysWhatItLeft() {
        ann.ok(walk(fighter, cell(1, 1)));
        dm.ok(carry(fighter, cell(7, 7)));
        assertThat(dm.ok(new HistoryCommand.TakeBack())).isEqualTo("none:Brannoch's move");
        dm.ok(new MoveCommand.NudgeTokens(scene, List.of(fighter, wizard), 0, 1));
        ann.ok(walk(fighter, cell(1, 1)));
        assertThat(undo()).isEqualTo("partly:move");
        assertThat(place(guest, fighter)).isEqualTo(cell(1, 1));
    }

    @Test
    void undoingATurnRollsNoRechargeAndAFullLogDoesNotBlockIt() {
        String dragon = place("adult-red-dragon", cell(6, 5), 1);
        dm.ok(new CombatCommand.SetInitiative(scene, dragon, 20));
        dm.ok(new CombatCommand.SetInitiative(scene, fighter, 10));
        dm.ok(new CombatCommand.NextTurn(scene, state().get(Combat.KIND).turn()));
        dm.ok(use(dragon, "Fire Breath", fighter));
        Campaign before = campaign();
        dm.ok(new CombatCommand.NextTurn(scene, state().get(Combat.KIND).turn()));
        undo();
        assertThat(campaign()).isEqualTo(before);
        Runnable fillTheLog = () ->
                IntStream.range(0, LoggedRoll.MAX).forEach(i -> ann.ok(new DiceCommand.RollDice("d6", null, null)));
        fillTheLog.run();
        dm.ok(new ActionCommand.Rest(false));
        fillTheLog.run();
        assertThat(undo()).endsWith("rest");
    }
}
