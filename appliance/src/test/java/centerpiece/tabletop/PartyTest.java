package centerpiece.tabletop;

import static org.assertj.core.api.Assertions.assertThat;

import centerpiece.game.Attendance;
import centerpiece.game.Command;
import centerpiece.game.Event;
import centerpiece.game.Moment;
import centerpiece.game.Refusal;
import centerpiece.table.lobby.LobbyCommand;
import centerpiece.tabletop.campaign.CampaignCommand;
import centerpiece.tabletop.combat.CombatCommand;
import centerpiece.tabletop.handout.HandoutCommand;
import centerpiece.tabletop.party.PartyCommand;
import centerpiece.tabletop.roll.DiceCommand;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Hero;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.testing.TestScreen;
import centerpiece.testing.TestTable;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class PartyTest extends Fixture {
    private static String playedBy(TestScreen phone) {
        return phone.at("own-hero").path("id").asString("");
    }

    @Test
    void takingAHeldCharacterNeedsTheDmsYes() {
        TestScreen cy = playing("Cy", fighter);
        assertThat(playedBy(cy)).isEmpty();
        panel.refused(new PartyCommand.AnswerClaim(cy.seat(), fighter, true), Refusal.Reason.FORBIDDEN);
        dm.ok(new PartyCommand.AnswerClaim(cy.seat(), fighter, false));
        assertThat(cy.view).doesNotContainKeys("own-claim", "own-hero");
        cy.ok(new PartyCommand.ClaimHero(fighter));
        dm.disconnect();
        assertThat(panel.view).containsKey("claims");
        panel.ok(new PartyCommand.AnswerClaim(cy.seat(), fighter, true));
        assertThat(List.of(playedBy(cy), playedBy(ann))).containsExactly(fighter, "");
    }

    @Test
    void loggingOffFreesTheCharacter() {
        whisperToTheFighter();
        ann.ok(new LobbyCommand.LeaveSeat());
        assertThat(playedBy(playing("Cy", fighter))).isEqualTo(fighter);
    }

    private void whisperToTheFighter() {
        dm.ok(new HandoutCommand.SendHandout(
                dm.ok(new HandoutCommand.AddHandout("", "The priest lies", null)), fighter));
    }

    @ParameterizedTest
    @ValueSource(strings = {"unlink", "remove", "new night"})
    void aPrivateTrayDoesNotPassToWhoeverClearsItsSeat(String how) {
        whisperToTheFighter();
        panel.ok(
                switch (how) {
                    case "unlink" -> new LobbyCommand.ReleasePhone(ann.seat());
                    case "remove" -> new LobbyCommand.RemoveSeat(ann.seat());
                    default -> new LobbyCommand.NewNight();
                });
        table.restart();
        TestScreen other = table.open("player", TestTable.keyOf("other"));
        other.ok(new LobbyCommand.TakeSeat("Ann"));
        other.ok(new PartyCommand.ClaimHero(fighter));
        assertThat(other.traffic()).doesNotContain("The priest lies");

        assertThat(playedBy(other)).isEqualTo(fighter);
        dm.ok(new PartyCommand.AnswerReader(other.seat(), fighter, true));
        assertThat(other.traffic()).contains("The priest lies");
    }

    @Test
    void afterANewNightAPhoneGetsItsCharacterBackAtOnce() {
        whisperToTheFighter();

        panel.ok(new LobbyCommand.NewNight());
        ann.ok(new LobbyCommand.TakeSeat("Ann"));
        ann.ok(new PartyCommand.ClaimHero(fighter));
        assertThat(playedBy(ann)).isEqualTo(fighter);
        assertThat(ann.all("handout/")).hasSize(1);
        assertThat(dm.all("reader/")).isEmpty();
    }

    @Test
    void aCharacterWithNoPrivateHandoutIsFreeAfterANewNight() {
        panel.ok(new LobbyCommand.NewNight());
        assertThat(playedBy(playing("Cy", fighter))).isEqualTo(fighter);
    }

    @Test
    void renamingKeepsTheTokenAndNamesStayUnique() {
        dm.ok(new PartyCommand.SaveHero(fighter, " Bran ", "Fighter"));
        assertThat(label(guest, fighter)).isEqualTo("Bran");
        assertThat(dm.refused(new PartyCommand.SaveHero(null, "BRAN", ""), Refusal.Reason.INVALID))
                .contains("BRAN");
    }

    @Test
    void anImportKeepsThoseWhoStayAndOutlastsTheSeed() {
        dm.ok(new PartyCommand.ImportRoster(
                List.of(new PartyCommand.Recruit("Zed", null), new PartyCommand.Recruit("brannoch", "Monk"))));
        table.restart();
        assertThat(guest.all("hero/")).hasSize(2);
        assertThat(guest.all("token/")).hasSize(1);
        assertThat(List.of(playedBy(ann), playedBy(bob))).containsExactly(fighter, "");
    }

    @Test
    void anUntouchedRosterFollowsTheSeed() {
        var game = new TabletopGame(List.of(new PartyCommand.Recruit("Newcomer", "Bard")), null, null);
        var moment = new Moment(0, new SplittableRandom(9), Attendance.EMPTY, table.store::read);
        Tabletop state = game.notice(game.restore(table.store.read("tabletop"), moment), new Event.Started(), moment)
                .state();
        assertThat(state.campaign().roster()).extracting(Hero::name).containsExactly("Newcomer");
    }

    @Test
    void aRollIsPublicButItsRollerIsNot() {
        guest.received.clear();
        String id = ann.ok(new DiceCommand.RollDice("d20", null, null));
        assertThat(guest.view).containsKey("roll/" + id);
        assertThat(guest.traffic()).doesNotContain("Brannoch", "Ann", fighter, ann.seat());
        assertThat(dm.at("log/" + id).at("/line/who").asString()).isEqualTo("Brannoch");
    }

    @Test
    void aNaturalTwentyFlashesTheLights() {
        for (int i = 0; i < 100; i++) {
            JsonNode roll = guest.at("roll/" + ann.ok(new DiceCommand.RollDice("d20", null, null)))
                    .path("roll");
            assertThat(table.played.getLast().light() != null)
                    .isEqualTo(roll.path("total").asInt() == 20);
        }
        assertThat(table.played).anyMatch(feedback -> feedback.light() != null);
    }

    @Test
    void overlaysLastTheirTimes() {
        dm.ok(new CombatCommand.CallInitiative(scene));
        lasts(new DiceCommand.RollDice("d6", true, null), "roll/", 8000);
        lasts(new HandoutCommand.SendInitiative(null), "overlay", 12_000);
        lasts(
                new HandoutCommand.SendHandout(dm.ok(new HandoutCommand.AddHandout("", "Hello", null)), null),
                "overlay",
                15_000);
        lasts(
                new HandoutCommand.SendHandout(dm.ok(new HandoutCommand.AddHandout("", "", "a".repeat(64))), fighter),
                "overlay",
                20_000);
        assertThat(ann.at("tray").path("handouts")).hasSize(2);
        assertThat(bob.at("tray").path("handouts")).hasSize(1);
    }

    private void lasts(Command command, String key, int ms) {
        dm.ok(command);
        table.advance(ms - 1);
        assertThat(ann.all(key)).hasSize(1);
        table.advance(1);
        assertThat(ann.all(key)).isEmpty();
    }

    @Test
    void thePanelHandsOverACharacterButNotItsSecretsAndTheDmIsTold() {
        whisperToTheFighter();
        dm.disconnect();
        TestScreen cy = playing("Cy", fighter);
        panel.ok(new PartyCommand.AnswerClaim(cy.seat(), fighter, true));
        table.restart();
        dm.connect();
        assertThat(playedBy(cy)).isEqualTo(fighter);
        assertThat(dm.at("reader/" + fighter).toString())
                .contains("\"withheld\":1", "\"news\":true", "\"byPanel\":true");
        dm.ok(new PartyCommand.AnswerReader(cy.seat(), fighter, false));
        assertThat(dm.at("reader/" + fighter).path("news").asBoolean()).isFalse();
        dm.ok(new HandoutCommand.SendHandout(dm.ok(new HandoutCommand.AddHandout("", "Welcome", null)), fighter));
        assertThat(cy.traffic()).contains("Welcome").doesNotContain("The priest lies");
    }

    @Test
    void aHandoutSentBeforeAnyonePlayedOrInAnImportedCampaignWaitsForTheDm() {
        whisperToTheFighter();
        String ranger = hero("Kestrel");
        dm.ok(new HandoutCommand.SendHandout(
                dm.ok(new HandoutCommand.AddHandout("", "The priest lies", null)), ranger));
        TestScreen cy = playing("Cy", ranger);
        assertThat(cy.traffic()).doesNotContain("The priest lies", "overlay");
        Campaign copy = table.world().state(Tabletop.class).campaign();
        dm.ok(new CampaignCommand.OpenCampaign(table.adopt("Copy", copy)));
        assertThat(playedBy(ann)).isEqualTo(fighter);
        assertThat(ann.all("handout/")).isEmpty();
        assertThat(dm.all("reader/")).hasSize(2);
    }

    @Test
    void aSeatThatWasNamedForItsCharacterFollowsIt() {
        String ranger = hero("Kestrel");
        List<TestScreen> phones =
                List.of(table.open("player", TestTable.keyOf("one")), table.open("player", TestTable.keyOf("two")));
        for (TestScreen phone : phones) {
            phone.ok(new LobbyCommand.EnsureSeat("Kestrel"));
            phone.ok(new PartyCommand.ClaimHero(ranger));
        }
        dm.ok(new PartyCommand.AnswerClaim(phones.getLast().seat(), ranger, true));
        assertThat(dm.all("seat/"))
                .map(seat -> seat.path("name").asString())
                .containsExactlyInAnyOrder("Ann", "Bob", "Player 3", "Kestrel");
        assertThat(dm.at("seat/" + phones.getLast().seat()).path("name").asString())
                .isEqualTo("Kestrel");
    }

    @Test
    void aCharacterRollsWheneverNoOtherGameIsOn() {
        dm.ok(new LobbyCommand.SwitchGame(null));
        assertThat(ann.view).containsKey("own-roll/" + ann.ok(new DiceCommand.RollDice("d20", null, null)));
        dm.ok(new LobbyCommand.SwitchGame("pov"));
        ann.refused(new DiceCommand.RollDice("d20", null, null), Refusal.Reason.NOT_NOW);
    }

    @Test
    void aSnapshotHoldsOnlyTheNewestHandoutsAndCountsTheRest() {
        String last = "";
        for (int i = 0; i < 100; i++) {
            last = dm.ok(new HandoutCommand.AddHandout("Letter " + i, "x".repeat(1500), null));
            dm.ok(new HandoutCommand.SendHandout(last, i % 2 == 0 ? null : fighter));
            table.advance(50);
        }
        assertThat(ann.view.toString().length()).isLessThan(20_000);
        assertThat(ann.view).containsKey("handout/" + last);
        assertThat(ann.at("tray").path("older").asInt()
                        + ann.at("tray").path("handouts").size())
                .isEqualTo(100);
        assertThat(bob.at("tray").path("older").asInt()
                        + bob.at("tray").path("handouts").size())
                .isEqualTo(50);
    }
}
