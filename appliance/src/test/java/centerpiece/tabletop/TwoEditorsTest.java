package centerpiece.tabletop;

import static centerpiece.game.Refusal.Reason.FORBIDDEN;
import static centerpiece.game.Refusal.Reason.INVALID;
import static centerpiece.game.Refusal.Reason.MISSING;
import static org.assertj.core.api.Assertions.assertThat;

import centerpiece.fifth.Ability;
import centerpiece.fifth.CharacterSheet;
import centerpiece.fifth.Skill;
import centerpiece.fifth.WeaponKind;
import centerpiece.tabletop.loot.LootCommand;
import centerpiece.tabletop.note.Note;
import centerpiece.tabletop.note.NoteCommand;
import centerpiece.tabletop.party.PartyCommand;
import centerpiece.tabletop.scene.SceneCommand;
import centerpiece.tabletop.sheet.SheetCommand;
import centerpiece.tabletop.sheet.Sheets;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each command is made from a view that does not yet show the one before it. */
class TwoEditorsTest extends Fixture {
    private CharacterSheet sheet() {
        return campaign().require(Sheets.KIND, fighter);
    }

    private SheetCommand.WriteSheet items(String text) {
        return new SheetCommand.WriteSheet(fighter, text, null);
    }

    @Test
    void scoresSkillsAndAttacksAreSetOneByOne() {
        List<Integer> scores = List.of(16, 12, 15, 8, 13, 11);
        for (Ability ability : Ability.values()) {
            ann.ok(new SheetCommand.SetScore(fighter, ability, ability.among(scores)));
        }
        ann.ok(new SheetCommand.TrainSkill(fighter, Skill.ARCANA, SheetCommand.Training.TRAINED));
        dm.ok(new SheetCommand.TrainSkill(fighter, Skill.STEALTH, SheetCommand.Training.EXPERT));
        ann.ok(new SheetCommand.AddAttack(fighter, "Whip", WeaponKind.WHIP));
        dm.ok(new SheetCommand.AddAttack(fighter, "Whip", WeaponKind.WHIP));
        ann.ok(new SheetCommand.EditAttack(fighter, "Whip", null, 9, null, null));
        dm.ok(new SheetCommand.EditAttack(fighter, "Whip", null, null, "2d4", null));
        assertThat(sheet().scores()).isEqualTo(scores);
        assertThat(sheet().skills()).contains(Skill.ARCANA);
        assertThat(sheet().expertise()).containsExactly(Skill.STEALTH);
        assertThat(sheet().attacks())
                .endsWith(
                        new CharacterSheet.SheetAttack("Whip", WeaponKind.WHIP, 9, "2d4", null),
                        new CharacterSheet.SheetAttack("Whip 2", WeaponKind.WHIP, null, null, null));
        ann.refused(new SheetCommand.EditAttack(fighter, "Whip", null, null, "lots", null), INVALID);
        ann.refused(new SheetCommand.EditAttack(fighter, "Flail", null, 1, null, null), MISSING);
        bob.refused(new SheetCommand.SetScore(fighter, Ability.STR, 3), FORBIDDEN);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', emptyValue = "", textBlock = """
            rope             | rope/key             | rope/lamp              | rope/key/lamp
            ''               | key                  | lamp                   | key/lamp
            rope/12 gp       | rope/17 gp/key       | lamp/rope/12 gp        | lamp/rope/17 gp/key
            rope, 12 gp      | rope, 17 gp          | rope, 12 gp, lamp      | rope, 17 gp, lamp
            potion/rope      | potion/rope/potion   | potion                 | potion/potion
            a red door/stair | a blue door/stair    | a green door/stair     | a [blue or green] door/stair
            rope             | rope/key             | ''                     | key
            """)
    void textTypedOverAnOldRevisionKeepsBothPeoplesWords(String old, String dms, String anns, String both) {
        dm.ok(items(dms.replace('/', '\n')));
        ann.revise(items(old.replace('/', '\n')), items(anns.replace('/', '\n')));
        assertThat(sheet().items()).isEqualTo(both.replace('/', '\n'));
    }

    @Test
    void treasureGivenMeanwhileOutlastsWhatWasTypedOnADeadLink() {
        ann.ok(items("Rope"));
        String chest = enemy("Chest", cell(4, 4));
        dm.ok(new LootCommand.StockLoot(scene, chest, "Ruby"));
        dm.ok(new LootCommand.GiveLoot(scene, chest, fighter, null));
        ann.revise(items("Rope"), items("Rope\nLa"));
        ann.revise(items("Rope\nLa"), items("Rope\nLamp"));
        assertThat(sheet().items().lines()).containsExactlyInAnyOrder("Rope", "Ruby", "Lamp");
    }

    @Test
    void twoChangesToOneFigureAreBothShownAndTheRestOfTheLineStaysSingle() {
        ann.ok(items("Rope, 5 torches, 12 gold"));
        dm.revise(items("Rope, 5 torches, 12 gold"), items("Rope, 5 torches, 152 gold"));
        ann.revise(items("Rope, 5 torches, 12 gold"), items("Rope, 4 torches, 7 gold"));
        assertThat(sheet().items()).isEqualTo("Rope, 4 torches, [152 or 7] gold");
    }

    @Test
    void notesThatWereEmptiedMeanwhileStillOpenToTheirWriter() {
        ann.revise(
                new SheetCommand.WriteSheet(fighter, null, "Old"),
                new SheetCommand.WriteSheet(fighter, null, "Old\nNew"));
        assertThat(ann.at("sheet/" + fighter).at("/sheet/notes").asString()).contains("New");
    }

    @Test
    void twoDmScreensChangeTwoPartsOfOneForm() {
        var seen = new SceneCommand.RenameScene(scene, "Secret lair", "");
        dm.revise(seen, new SceneCommand.RenameScene(scene, "Crypt", ""));
        dm.revise(seen, new SceneCommand.RenameScene(scene, "Secret lair", "Act 2"));
        assertThat(List.of(state().setting().name(), state().setting().folder()))
                .containsExactly("Crypt", "Act 2");
        var blank = new NoteCommand.SetSceneNote(scene, "");
        dm.revise(blank, new NoteCommand.SetSceneNote(scene, "A draught"));
        dm.revise(blank, new NoteCommand.SetSceneNote(scene, "A smell"));
        assertThat(state().get(Note.OF_SCENE).text()).isEqualTo("A draught\nA smell");
    }

    @Test
    void aRenamedSampleCharacterKeepsItsNameOverARestart() {
        dm.revise(
                new PartyCommand.SaveHero(fighter, "Brannoch", "Fighter"),
                new PartyCommand.SaveHero(fighter, "Bran", "Fighter"));
        table.restart();
        assertThat(campaign().hero(fighter).name()).isEqualTo("Bran");
    }
}
