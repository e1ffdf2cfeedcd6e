package centerpiece.tabletop;

import static org.assertj.core.api.Assertions.assertThat;

import centerpiece.game.Command;
import centerpiece.game.Refusal;
import centerpiece.tabletop.campaign.CampaignRules;
import centerpiece.tabletop.command.CampaignCommand;
import centerpiece.tabletop.command.HandoutCommand;
import centerpiece.tabletop.command.HistoryCommand;
import centerpiece.tabletop.command.PartyCommand;
import centerpiece.tabletop.command.SceneCommand;
import centerpiece.tabletop.command.SoundCommand;
import centerpiece.tabletop.handout.HandoutRules;
import centerpiece.tabletop.state.Bookcase;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Handout;
import centerpiece.tabletop.state.Shelf;
import centerpiece.tabletop.state.Tabletop;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CampaignsTest extends Fixture {
    private final String second = dm.ok(new CampaignCommand.AddCampaign("Tuesdays"));

    private Tabletop now() {
        return table.world().state(Tabletop.class);
    }

    private Map<String, Record> rows() {
        Map<String, Record> rows = new HashMap<>();
        BookcaseRows.write(now(), rows::put);
        return rows;
    }

    @Test
    void eachCampaignKeepsItsOwnThroughSwitchesAndRestarts() {
        Supplier<List<?>> shown = () ->
                Stream.of("board/", "fog/", "place/", "hero/").map(guest::all).toList();
        List<?> before = shown.get();
        dm.ok(new CampaignCommand.OpenCampaign(second));
        assertThat(guest.all("board/")).isEmpty();
        dm.refused(new HistoryCommand.Undo(), Refusal.Reason.NOT_NOW);
        assertThat(ann.at("own-hero").path("id").asString())
                .isEqualTo(hero("Brannoch"))
                .isNotEqualTo(fighter);
        dm.ok(new SceneCommand.AddBlankScene("Inn", "", 5, 5));
        table.restart();
        assertThat(dm.all("scene/")).hasSize(1);
        dm.ok(new CampaignCommand.OpenCampaign(Bookcase.FIRST));
        assertThat(shown.get()).isEqualTo(before);
        assertThat(guest.traffic()).doesNotContain("Tuesdays");
    }

    @Test
    void switchingRewritesOneRow() {
        Map<String, Record> before = rows();
        dm.ok(new CampaignCommand.OpenCampaign(second));
        Map<String, Record> after = rows();
        assertThat(after.keySet())
                .isEqualTo(before.keySet())
                .filteredOn(key -> !after.get(key).equals(before.get(key)))
                .containsExactly("bookcase");
    }

    @Test
    void aClosedOrJustDeletedCampaignKeepsItsMediaAndCanComeBack() {
        String media = "c".repeat(64);
        table.perform(new SoundCommand.AddSound("Rain", media, true)).orThrow();
        dm.refused(new CampaignCommand.RemoveCampaign(Bookcase.FIRST), Refusal.Reason.NOT_NOW);
        dm.ok(new CampaignCommand.OpenCampaign(second));
        assertThat(now().media()).contains(media);
        Map<String, Record> before = rows();
        dm.ok(new CampaignCommand.RemoveCampaign(Bookcase.FIRST));
        assertThat(now().media()).contains(media);
        dm.ok(new CampaignCommand.RecoverCampaign(null));
        assertThat(rows()).isEqualTo(before);

        dm.ok(new CampaignCommand.RemoveCampaign(Bookcase.FIRST));
        table.restart();
        assertThat(dm.all("campaign/")).hasSize(1);
        assertThat(dm.at("binned-campaign").path("campaigns")).hasSize(1);
        assertThat(now().media()).contains(media);
        dm.ok(new CampaignCommand.DiscardCampaign(Bookcase.FIRST));
        assertThat(now().media()).isEmpty();
    }

    private static Command adoptFullOfHandouts() {
        Map<String, Handout> handouts = new HashMap<>();
        String text = "x".repeat(HandoutRules.MAX_TEXT);
        IntStream.range(0, HandoutRules.MAX_HANDOUTS)
                .forEach(i -> handouts.put("h" + i, new Handout("h" + i, "", text, null)));
        return new CampaignCommand.AdoptCampaign(
                "Wordy", Campaign.EMPTY.edit(draft -> draft.handouts = Shelf.of(handouts)));
    }

    @Test
    void handoutsCountTowardsTheBoxsRoom() {
        assertThat(Stream.generate(() -> table.perform(adoptFullOfHandouts()).refusal())
                        .limit(2))
                .containsExactly(null, Refusal.Reason.TOO_LARGE);
    }

    @Test
    void theOpenCampaignCannotOutgrowTheRoomThatOthersLeave() {
        dm.ok(new CampaignCommand.OpenCampaign(dm.ok(new CampaignCommand.AddCampaign("Empty"))));
        now().bookcase().closed().keySet().forEach(id -> discard(id));
        table.perform(adoptFullOfHandouts());
        String second = table.perform(adoptFullOfHandouts()).result();
        var note = new HandoutCommand.AddHandout("", "One more", null);
        assertThat(dm.refused(note, Refusal.Reason.TOO_LARGE)).contains("no room");
        discard(second);
        dm.ok(note);
    }

    @Test
    void namesakesAreNumberedUpToTheLimit() {
        for (int i = 2; i < CampaignRules.MAX_CAMPAIGNS; i++) {
            dm.ok(new CampaignCommand.AddCampaign("Tuesdays"));
        }
        assertThat(now().bookcase().names().values()).doesNotHaveDuplicates().contains("Tuesdays 2");
        dm.refused(new CampaignCommand.AddCampaign("One more"), Refusal.Reason.TOO_LARGE);
    }

    private void discard(String id) {
        dm.ok(new CampaignCommand.RemoveCampaign(id));
        dm.ok(new CampaignCommand.DiscardCampaign(id));
    }

    @Test
    void twoDeletedCampaignsBothComeBackAfterARestart() {
        String third = dm.ok(new CampaignCommand.AddCampaign("Fridays"));
        dm.ok(new CampaignCommand.RemoveCampaign(second));
        dm.ok(new CampaignCommand.RemoveCampaign(third));
        dm.refused(new CampaignCommand.OpenCampaign(third), Refusal.Reason.MISSING);
        table.restart();
        dm.ok(new CampaignCommand.RecoverCampaign(second));
        dm.ok(new CampaignCommand.RecoverCampaign(null));
        assertThat(dm.view)
                .containsKeys("campaign/" + second, "campaign/" + third)
                .doesNotContainKey("binned-campaign");
    }

    @Test
    void playersAreStillLoggedInAfterAVisitToACampaignWithOtherCharacters() {
        dm.ok(new CampaignCommand.OpenCampaign(second));
        dm.ok(new PartyCommand.ImportRoster(List.of(new PartyCommand.Recruit("Zed", null))));
        table.restart();
        dm.ok(new CampaignCommand.OpenCampaign(Bookcase.FIRST));
        assertThat(ann.at("own-hero").path("id").asString()).isEqualTo(fighter);
    }

    @Test
    void anUploadLandsInTheCampaignWhereItBeganAndLeavesTheDeskAlone() {
        var upload = new CampaignCommand.InCampaign(
                Bookcase.FIRST, new SceneCommand.AddUploadedScene("Inn", "", "a".repeat(64), 700, 700, true));
        table.perform(upload).orThrow();
        assertThat(dm.at("board/desk").path("scene").asString()).isEqualTo(scene);
        dm.ok(new CampaignCommand.OpenCampaign(second));
        String late = table.perform(upload).orThrow();
        assertThat(dm.all("scene/")).isEmpty();
        dm.ok(new CampaignCommand.OpenCampaign(Bookcase.FIRST));
        assertThat(dm.view).containsKey("scene/" + late);
    }
}
