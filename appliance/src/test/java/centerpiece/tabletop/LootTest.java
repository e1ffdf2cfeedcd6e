package centerpiece.tabletop;

import static org.assertj.core.api.Assertions.assertThat;

import centerpiece.fifth.CharacterSheet;
import centerpiece.fifth.Coins;
import centerpiece.game.Refusal;
import centerpiece.tabletop.history.HistoryCommand;
import centerpiece.tabletop.loot.Loot;
import centerpiece.tabletop.loot.LootCommand;
import centerpiece.tabletop.sheet.SheetCommand;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LootTest extends Fixture {
    private final String chest = enemy("Chest", cell(5, 5));

    private static Loot gold(int count, String... things) {
        return new Loot(List.of(things), new Coins(0, count, 0, 0));
    }

    private void carrying(String items) {
        dm.ok(new SheetCommand.EditSheet(fighter, CharacterSheet.blank(null).withItems(items), List.of("items")));
    }

    private String items() {
        return ann.at("sheet/" + fighter).at("/sheet/items").asString();
    }

    private void fill(Loot loot) {
        loot.things().forEach(thing -> dm.ok(new LootCommand.StockLoot(scene, chest, thing)));
        dm.ok(new LootCommand.SetCoins(scene, chest, loot.coins(), null));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Rope, 12 gold     | Rope, 17 gold
            12gp; rope        | 17gp; rope
            3 gold rings      | 3 gold rings/5 gold
            1,200 gold        | 1,200 gold/5 gold
            Rope/7 Gold coins | Rope/12 Gold coins
            ''                | 5 gold
            """)
    void coinsJoinThePurseOnTheSheet(String before, String after) {
        carrying(before.replace('/', '\n'));
        fill(gold(5));
        dm.ok(new LootCommand.GiveLoot(scene, chest, fighter, null));
        assertThat(items()).isEqualTo(after.replace('/', '\n'));
    }

    @Test
    void aThingIsGivenOnceOnlyItsNewOwnerHearsAndUndoPutsItBack() {
        carrying("Rope");
        fill(gold(5, "Moon key", "Lamp oil"));
        var give = new LootCommand.GiveLoot(scene, chest, fighter, gold(0, "Moon key"));
        dm.ok(give);
        dm.refused(give, Refusal.Reason.NOT_NOW);
        assertThat(items()).isEqualTo("Rope\nMoon key");
        assertThat(ann.cues)
                .singleElement()
                .matches(cue -> cue.path("what").asString().equals("Moon key"));
        assertThat(ann.traffic()).doesNotContain("Lamp oil");
        assertThat(bob.traffic() + guest.traffic()).doesNotContain("Moon key");
        dm.ok(new HistoryCommand.Undo());
        assertThat(items()).isEqualTo("Rope");
        assertThat(campaign().require(Loot.KIND, chest)).isEqualTo(gold(5, "Moon key", "Lamp oil"));
    }

    @Test
    void sharedCoinsLeaveWhatDoesNotDivide() {
        carrying("");
        fill(gold(campaign().heroes().size() * 3 + 1));
        dm.ok(new LootCommand.ShareCoins(scene, chest));
        assertThat(items()).isEqualTo("3 gold");
        assertThat(campaign().require(Loot.KIND, chest)).isEqualTo(gold(1));
        dm.refused(new LootCommand.ShareCoins(scene, chest), Refusal.Reason.NOT_NOW);
    }

    @Test
    void aFullSheetRefusesAndTheChestKeepsItsContents() {
        carrying("x".repeat(CharacterSheet.MAX_TEXT));
        fill(gold(0, "Key"));
        dm.refused(new LootCommand.GiveLoot(scene, chest, fighter, null), Refusal.Reason.INVALID);
        dm.refused(new LootCommand.GiveLoot(scene, chest, wizard, gold(-5)), Refusal.Reason.INVALID);
        assertThat(campaign().require(Loot.KIND, chest)).isEqualTo(gold(0, "Key"));
    }
}
