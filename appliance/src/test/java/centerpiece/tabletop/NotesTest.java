package centerpiece.tabletop;

import static org.assertj.core.api.Assertions.assertThat;

import centerpiece.fifth.Coins;
import centerpiece.game.Attendance;
import centerpiece.game.Moment;
import centerpiece.game.Refusal;
import centerpiece.tabletop.feature.Treasure;
import centerpiece.tabletop.handout.Handout;
import centerpiece.tabletop.handout.HandoutCommand;
import centerpiece.tabletop.history.HistoryCommand;
import centerpiece.tabletop.light.LightCommand;
import centerpiece.tabletop.loot.LootCommand;
import centerpiece.tabletop.note.Note;
import centerpiece.tabletop.note.NoteCommand;
import centerpiece.tabletop.note.NoteSearch;
import centerpiece.tabletop.note.Pin;
import centerpiece.tabletop.note.SeededNotes;
import centerpiece.tabletop.room.RoomCommand;
import centerpiece.tabletop.scene.SceneCommand;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Glow;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.travel.TravelCommand;
import centerpiece.tabletop.visibility.Lighting;
import centerpiece.testing.TestScreen;
import centerpiece.web.Json;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class NotesTest extends Dungeon {
    private String pin(String name, Point at) {
        return dm.ok(new NoteCommand.AddPin(scene, name, at, Pin.Style.PIN));
    }

    private void show(String pin, String text) {
        dm.ok(new NoteCommand.EditPin(scene, pin, null, text, null, null, true));
    }

    private List<String> found(String query) {
        return NoteSearch.find(campaign(), query).hits().stream()
                .map(hit -> hit.about() + " " + hit.title())
                .toList();
    }

    @Test
    void aSearchTakesCurlyAndStraightQuotesForEachOther() {
        dm.ok(new NoteCommand.SaveNote(null, "Curly", "The smith’s “gift”"));
        dm.ok(new NoteCommand.SaveNote(null, "Straight", "The smith's \"gift\""));
        for (String query : List.of("smith's", "smith’s", "\"gift\"", "“gift”")) {
            assertThat(NoteSearch.find(campaign(), query).hits()).as(query).hasSize(2);
        }
    }

    @Test
    void notesAndUnseenPinsSendPlayersNothing() {
        String ogre = enemy("Ogre", cell(5, 5));
        List<TestScreen> outsiders = List.of(guest, ann, panel, table.projector());
        outsiders.forEach(screen -> screen.received.clear());
        dm.ok(new NoteCommand.SaveNote(null, "Plot", "The butler"));
        dm.ok(new NoteCommand.SetSceneNote(scene, "Damp"));
        dm.ok(new NoteCommand.SetTokenNote(scene, ogre, "A coward"));
        dm.ok(new NoteCommand.SetTokenNote(scene, fighter, "Cursed"));
        dm.ok(new LootCommand.StockLoot(scene, ogre, "Key"));
        pin("In the open", cell(3, 3));
        show(pin("In the fog", cell(15, 5)), "");
        outsiders.forEach(screen -> assertThat(screen.received).isEmpty());
    }

    @Test
    void aShownPinGivesPlayersItsNameWhileTheySeeItsGroundAndNeverItsNote() {
        sight(null);
        String well = pin("Old well", cell(12, 5));
        show(well, "A ghoul below");
        assertThat(guest.traffic()).doesNotContain("Old well");
        open(door, true);
        assertThat(guest.at("sign/live/" + well).path("name").asString()).isEqualTo("Old well");
        open(door, false);
        assertThat(guest.view).doesNotContainKey("sign/live/" + well);
        assertThat(guest.traffic()).doesNotContain("ghoul below");
    }

    @Test
    void aShownPinInTheDarkIsUnseenUntilItIsLit() {
        dm.ok(new LightCommand.SetDarkvision(scene, campaign().heroes().ids().toList(), null));
        dm.ok(new LightCommand.SetLighting(scene, Lighting.Ambient.DARK));
        guest.received.clear();
        String well = pin("Old well", cell(8, 1));
        show(well, "");
        assertThat(guest.received).isEmpty();
        dm.ok(new LightCommand.AddLight(scene, cell(8, 2), Glow.Preset.TORCH));
        assertThat(guest.view).containsKey("sign/live/" + well);
    }

    @Test
    void aCampaignFullOfNotesRefusesMoreAndOpensWithTheirTitlesAlone() {
        String page = "x".repeat(Note.MAX_TEXT);
        for (int i = 0; i < Note.MAX_TEXT_IN_ALL / Note.MAX_TEXT - 1; i++) {
            dm.ok(new NoteCommand.SaveNote(null, "Page " + i, page));
            table.advance(1000);
        }
        int room = Note.MAX_TEXT_IN_ALL
                - campaign()
                        .all(Note.KIND)
                        .values()
                        .mapToInt(note -> note.text().length())
                        .sum();
        dm.ok(new NoteCommand.SaveNote(null, "Last", "x".repeat(room)));
        dm.refused(new NoteCommand.SaveNote(null, "One more", "x"), Refusal.Reason.TOO_LARGE);
        dm.received.clear();
        dm.sync();
        assertThat(dm.traffic()).contains("Page 7").doesNotContain("x".repeat(50));
        assertThat(NoteSearch.find(campaign(), "page xx").hits()).hasSize(NoteSearch.MAX_HITS);
    }

    @Test
    void theDmsPageIsSentOnlyTheTextsOfTheSceneOnTheDesk() {
        dm.ok(new NoteCommand.SaveNote(null, "Plot", "elsewhere"));
        dm.ok(new NoteCommand.SetSceneNote(scene, "elsewhere"));
        dm.ok(new NoteCommand.SetTokenNote(scene, enemy("Ogre", cell(5, 5)), "elsewhere"));
        show(pin("Well", cell(3, 3)), "elsewhere");
        dm.ok(new NoteCommand.SetSceneNote(dm.ok(new SceneCommand.AddBlankScene("Next", "", 5, 5)), "right here"));
        dm.received.clear();
        dm.sync();
        assertThat(dm.traffic()).contains("Plot", "right here").doesNotContain("elsewhere");
    }

    @Test
    void aTokensNoteFollowsItGoesWithItAndComesBackWithUndo() {
        String ogre = enemy("Ogre", cell(5, 5));
        dm.ok(new NoteCommand.SetTokenNote(scene, ogre, "A coward"));
        String next = dm.ok(new SceneCommand.AddBlankScene("Next", "", 5, 5));
        dm.ok(new TravelCommand.SendTokens(scene, List.of(ogre), next, null, false));
        table.restart();
        assertThat(dm.at("token-note/" + ogre).path("text").asString()).isEqualTo("A coward");
        dm.ok(new SceneCommand.RemoveScene(next));
        assertThat(campaign().all(Note.OF_TOKEN).has(ogre)).isFalse();
        dm.ok(new HistoryCommand.Undo());
        assertThat(found("coward")).containsExactly("TOKEN Ogre");
    }

    @Test
    void searchFindsEveryKindOfNoteWhateverTheCaseAndAccentsWithTitlesFirst() {
        dm.ok(new NoteCommand.SaveNote(null, "Zoë's debt", "Forty crowns"));
        dm.ok(new NoteCommand.SetSceneNote(scene, "x ".repeat(100) + "**ZOE** hides here"));
        dm.ok(new RoomCommand.SaveRoom(scene, null, "Cell", "zoe slept", List.of(cell(0, 0), cell(1, 0), cell(1, 1))));
        show(pin("Well", cell(3, 3)), "Zoé fell");
        dm.ok(new LootCommand.StockLoot(scene, enemy("Ogre", cell(5, 5)), "Zoe's ring"));
        assertThat(found("zoe"))
                .containsExactly("CAMPAIGN Zoë's debt", "ROOM Cell", "TOKEN Ogre", "SCENE Secret lair", "PIN Well");
        assertThat(found("crowns zoe")).containsExactly("CAMPAIGN Zoë's debt");
        assertThat(NoteSearch.find(campaign(), "zoe hides").hits().getFirst().excerpt())
                .startsWith("…x")
                .endsWith("ZOE hides here");
    }

    @Test
    void badNotesAreRefused() {
        dm.refused(new NoteCommand.SaveNote(null, " ", "Text"), Refusal.Reason.INVALID);
        dm.refused(new NoteCommand.SaveNote("gone", "Plot", ""), Refusal.Reason.MISSING);
        dm.refused(new NoteCommand.SetSceneNote(scene, "x".repeat(Note.MAX_TEXT + 1)), Refusal.Reason.INVALID);
        dm.refused(new NoteCommand.SetTokenNote(scene, "gone", "Text"), Refusal.Reason.MISSING);
    }

    @Test
    void readingAloudTwiceKeepsOneHandoutAndAnEditReachesOnlyThoseWhoHaveIt() {
        int before = campaign().all(Handout.KIND).size();
        dm.ok(new HandoutCommand.ReadAloud("Cold air rises."));
        dm.ok(new HandoutCommand.ReadAloud("Cold air rises."));
        assertThat(campaign().all(Handout.KIND).size()).isEqualTo(before + 1);
        assertThat(guest.traffic()).contains("Cold air rises.");

        String letter = dm.ok(new HandoutCommand.AddHandout("", "Come at dusk", null));
        dm.ok(new HandoutCommand.SendHandout(letter, wizard));
        dm.ok(new HandoutCommand.EditHandout(letter, "", "Come at dawn", null));
        assertThat(bob.traffic()).contains("Come at dawn");
        assertThat(ann.traffic()).doesNotContain("Come at");
        dm.refused(new HandoutCommand.EditHandout(letter, "", " ", null), Refusal.Reason.INVALID);
    }

    @Test
    void anAdventuresNotesLandOnItsSceneAndTokens() {
        String ogre = enemy("Ogre", cell(5, 5));
        var seed = Json.MAPPER.readValue("""
                {"scene": "Damp", "pins": [{"name": "Well", "text": "", "at": {"x": 2.5, "y": 3}, "style": "LABEL", "shown": true}],
                 "tokens": [{"label": "Ogre", "loot": {"things": ["Key"], "coins": {"platinum": 0, "gold": 3, "silver": 0, "copper": 0}}}]}""", SeededNotes.class);
        Tabletop stocked = seed.addTo(
                table.world().state(Tabletop.class),
                scene,
                new Moment(0, new SplittableRandom(9), Attendance.EMPTY, table.store::read));
        Campaign seeded = stocked.campaign();
        assertThat(seeded.scene(scene).get(Note.OF_SCENE).text()).isEqualTo("Damp");
        assertThat(seeded.scene(scene).all(Pin.KIND).values().map(Pin::at)).contains(new Point(250, 300));
        assertThat(stocked.get(Treasure.LEFT)).containsEntry(ogre, new Treasure(List.of("Key"), new Coins(0, 3, 0, 0)));
    }
}
