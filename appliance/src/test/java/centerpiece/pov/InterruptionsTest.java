package centerpiece.pov;

import static centerpiece.game.Refusal.Reason.FORBIDDEN;
import static org.assertj.core.api.Assertions.assertThat;

import centerpiece.pov.PovCommand.CallEnd;
import centerpiece.pov.PovCommand.ChooseDeck;
import centerpiece.pov.PovCommand.EndPov;
import centerpiece.pov.PovCommand.LockNeedle;
import centerpiece.pov.PovCommand.OpenLid;
import centerpiece.table.lobby.LobbyCommand.LeaveSeat;
import centerpiece.table.lobby.LobbyCommand.TakeSeat;
import centerpiece.testing.TestScreen;
import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class InterruptionsTest {
    private final PovTable pov = new PovTable("Ana", "Ben", "Cy", "Di");
    private final TestScreen panel = pov.panel;

    @Test
    void aLockedRoundIsRevealedAndScoredAfterItsOwnerHasLeft() {
        pov.start(PovMode.TEAMS).clue();
        pov.guess(3, true);
        pov.owner().ok(new LeaveSeat());
        pov.table.restart();
        panel.ok(new OpenLid(pov.round()));
        assertThat(pov.scores()).containsExactly(3, 2);
        assertThat(panel.at("pov-round").at("/result/owner").stringValue()).isEqualTo("Ana");
    }

    @Test
    void anOwnerWhoComesBackOnTheOtherTeamCannotMakeTheCall() {
        pov.start(PovMode.TEAMS).clue();
        panel.ok(new LockNeedle(pov.round()));
        TestScreen owner = pov.owner();
        owner.ok(new LeaveSeat());
        pov.table.phone("Eve");
        pov.table.phone("Flo");
        owner.ok(new TakeSeat("Ana"));
        assertThat(panel.at("pov-match").at("/teams/1").toString()).contains(owner.seat());
        owner.refused(new CallEnd(pov.round(), Dial.End.LEFT), FORBIDDEN);
    }

    @Test
    void anotherDeckReplacesTheCardsOnOffer() {
        panel.ok(new ChooseDeck("after-hours"));
        pov.start(PovMode.TEAMS);
        panel.ok(new ChooseDeck("family"));
        List<PovCard> family = pov.table.world().state(PovState.class).cardsOf("family");
        assertThat(panel.at("pov-round").path("cards"))
                .hasSize(2)
                .allMatch(card -> family.contains(new PovCard(
                        card.path("left").stringValue(), card.path("right").stringValue())));
    }

    @Test
    void theEndListsThePointsThatATeamBeganWith() {
        pov.start(PovMode.TEAMS).play(3, true);
        panel.ok(new EndPov(pov.round()));
        assertThat(panel.at("pov-end").path("before")).map(JsonNode::intValue).containsExactly(0, 1);
    }
}
