package centerpiece.tabletop;

import static org.assertj.core.api.Assertions.assertThat;

import centerpiece.game.Command;
import centerpiece.game.Refusal;
import centerpiece.table.Store;
import centerpiece.tabletop.action.ActionCommand;
import centerpiece.tabletop.campaign.CampaignCommand;
import centerpiece.tabletop.campaign.CampaignEntry;
import centerpiece.tabletop.campaign.CampaignList;
import centerpiece.tabletop.history.HistoryCommand;
import centerpiece.tabletop.party.PartyCommand;
import centerpiece.tabletop.roll.DiceCommand;
import centerpiece.tabletop.scene.SceneCommand;
import centerpiece.tabletop.sound.SoundCommand;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Controls;
import centerpiece.tabletop.state.Look;
import centerpiece.tabletop.state.Monster;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.token.TokenCommand;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CampaignsTest extends Fixture {
    private final String second = dm.ok(new CampaignCommand.AddCampaign("Tuesdays"));

    private Tabletop now() {
        return table.world().state(Tabletop.class);
    }

    private Map<String, String> rows() {
        Map<String, String> rows = table.store.everything();
        rows.keySet().removeIf(key -> key.startsWith("receipts"));
        return rows;
    }

    private Set<String> media() {
        return table.world()
                .slots()
                .get("tabletop")
                .game()
                .media(table.store::read)
                .keySet();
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
        dm.ok(new CampaignCommand.OpenCampaign(Controls.FIRST_CAMPAIGN));
        assertThat(shown.get()).isEqualTo(before);
        assertThat(guest.traffic()).doesNotContain("Tuesdays");
    }

    @Test
    void switchingRewritesOneRow() {
        dm.ok(new CampaignCommand.OpenCampaign(second));
        dm.ok(new CampaignCommand.OpenCampaign(Controls.FIRST_CAMPAIGN));
        Map<String, String> before = rows();
        dm.ok(new CampaignCommand.OpenCampaign(second));
        Map<String, String> after = rows();
        assertThat(after.keySet())
                .isEqualTo(before.keySet())
                .filteredOn(key -> !after.get(key).equals(before.get(key)))
                .containsExactly("tabletop controls");
    }

    @Test
    void aClosedOrJustDeletedCampaignKeepsItsMediaAndCanComeBack() {
        String media = "c".repeat(64);
        table.perform(new SoundCommand.AddSound("Rain", media, true)).orThrow();
        dm.refused(new CampaignCommand.RemoveCampaign(Controls.FIRST_CAMPAIGN), Refusal.Reason.NOT_NOW);
        dm.ok(new CampaignCommand.OpenCampaign(second));
        assertThat(media()).contains(media);
        Map<String, String> before = rows();
        dm.ok(new CampaignCommand.RemoveCampaign(Controls.FIRST_CAMPAIGN));
        assertThat(media()).contains(media);
        dm.ok(new CampaignCommand.RecoverCampaign(null));
        assertThat(rows()).isEqualTo(before);

        dm.ok(new CampaignCommand.RemoveCampaign(Controls.FIRST_CAMPAIGN));
        table.restart();
        assertThat(dm.all("campaign/")).hasSize(1);
        assertThat(dm.at("binned-campaign").path("campaigns")).hasSize(1);
        assertThat(media()).contains(media);
        dm.ok(new CampaignCommand.DiscardCampaign(Controls.FIRST_CAMPAIGN));
        assertThat(media()).isEmpty();
    }

    @Test
    void aCampaignThatIsClosedAndOpenedAgainBeforeTheDiskCatchesUpLosesNothing() {
        table.commitAtOnce = false;
        dm.send(new ActionCommand.ChangeHp(scene, List.of(fighter), -7));
        dm.send(new TokenCommand.RemoveTokens(scene, List.of(wizard)));
        Campaign before = campaign();
        dm.send(new CampaignCommand.OpenCampaign(second));
        dm.send(new CampaignCommand.OpenCampaign(Controls.FIRST_CAMPAIGN));
        assertThat(campaign()).isEqualTo(before);
        table.commit();
        table.restart();
        assertThat(campaign()).isEqualTo(before);
    }

    @Test
    void aWoundAMoveAndARollEachWriteOneRowHoweverManyScenesTheCharacterIsOn() {
        for (int i = 0; i < 20; i++) {
            dm.ok(new TokenCommand.AddParty(dm.ok(new SceneCommand.AddBlankScene("Inn", "", 9, 9)), cell(4, 4)));
        }
        for (Command command : List.of(
                new PartyCommand.ChangeOwnHp(-1),
                walk(fighter, cell(1, 1)),
                new DiceCommand.RollDice("d6", null, null))) {
            ann.ok(command);
            assertThat(table.store.lastWritten)
                    .map(Store.Address::owner)
                    .containsExactlyInAnyOrder("campaign/first", "receipts");
        }
    }

    @Test
    void copiesShareOneMonsterWhichGoesWithTheLastOfThemAndComesBackWithUndo() {
        int before = campaign().all(Monster.KIND).size();
        List<String> rats =
                List.of(dm.ok(enemies("Rat", cell(5, 5), 30, Look.Size.TINY)).split(","));
        dm.ok(new TokenCommand.EditLook(scene, rats.subList(0, 1), "Rat king", null, null, null, null, null));
        assertThat(campaign().all(Monster.KIND).size()).isEqualTo(before + 1);
        assertThat(rats).filteredOn(rat -> label(guest, rat).equals("Rat king")).hasSize(1);
        dm.ok(new TokenCommand.RemoveTokens(scene, rats));
        assertThat(campaign().all(Monster.KIND).size()).isEqualTo(before);
        dm.ok(new HistoryCommand.Undo());
        table.restart();
        assertThat(label(guest, rats.getFirst())).isEqualTo("Rat king");
    }

    @Test
    void namesakesAreNumberedUpToTheLimit() {
        for (int i = 2; i < CampaignList.MAX_CAMPAIGNS; i++) {
            dm.ok(new CampaignCommand.AddCampaign("Tuesdays"));
        }
        assertThat(now().all(CampaignEntry.KIND).values().map(CampaignEntry::name))
                .doesNotHaveDuplicates()
                .contains("Tuesdays 2");
        dm.refused(new CampaignCommand.AddCampaign("One more"), Refusal.Reason.TOO_LARGE);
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
        dm.ok(new CampaignCommand.OpenCampaign(Controls.FIRST_CAMPAIGN));
        assertThat(ann.at("own-hero").path("id").asString()).isEqualTo(fighter);
    }

    @Test
    void anUploadLandsInTheCampaignWhereItBeganAndLeavesTheDeskAlone() {
        var upload = new CampaignCommand.InCampaign(
                Controls.FIRST_CAMPAIGN,
                new SceneCommand.AddUploadedScene("Inn", "", "a".repeat(64), 700, 700, true, null));
        table.perform(upload).orThrow();
        assertThat(dm.at("board/desk").path("scene").asString()).isEqualTo(scene);
        dm.ok(new CampaignCommand.OpenCampaign(second));
        String late = table.perform(upload).orThrow();
        assertThat(dm.all("scene/")).isEmpty();
        dm.ok(new CampaignCommand.OpenCampaign(Controls.FIRST_CAMPAIGN));
        assertThat(dm.view).containsKey("scene/" + late);
    }
}
