package centerpiece.pov;

import static centerpiece.game.Refusal.Reason.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import centerpiece.game.Event;
import centerpiece.game.Feedback;
import centerpiece.pov.PovCommand.*;
import centerpiece.table.lobby.LobbyCommand.*;
import centerpiece.testing.TestScreen;
import centerpiece.testing.TestTable;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class RoundTest {
    // Ana and Cy play Ben and Di.
    private final PovTable pov = new PovTable("Ana", "Ben", "Cy", "Di");
    private final TestTable table = pov.table;
    private final TestScreen panel = pov.panel;
    private final TestScreen ana = pov.phones.get(0);
    private final TestScreen ben = pov.phones.get(1);
    private final TestScreen cy = pov.phones.get(2);

    @Test
    void eachStepBelongsToItsPlayers() {
        String round = pov.start(PovMode.TEAMS).round();
        cy.refused(new ChooseCard(round, 0), FORBIDDEN);
        panel.refused(new ChooseCard(round, 0), FORBIDDEN);
        ana.refused(new ChooseCard(round, 2), INVALID);
        ana.ok(new ChooseCard(round, 1));
        cy.refused(new SeatNeedle(round, 3), NOT_NOW);
        ana.refused(new GiveClue(round, "x".repeat(61)), INVALID);
        ana.ok(new GiveClue(round, ""));
        ana.refused(new TurnNeedle(round, 3), FORBIDDEN);
        ben.refused(new TurnNeedle(round, 3), FORBIDDEN);
        cy.refused(new SeatNeedle(round, 63), INVALID);
        cy.refused(new SeatNeedle("earlier", 3), STALE);
        cy.ok(new LockNeedle(round));
        cy.refused(new SeatNeedle(round, 3), STALE);
        cy.refused(new CallEnd(round, Dial.End.LEFT), FORBIDDEN);
        panel.refused(new OpenLid(round), NOT_NOW);
        ben.ok(new CallEnd(round, Dial.End.LEFT));
        cy.ok(new OpenLid(round));
        ben.refused(new OpenLid(round), STALE);
        assertThat(pov.scores()).containsExactly(4, 1);
    }

    @Test
    void theFirstHandOwnsTheNeedleUntilItLetsGoFallsSilentOrLosesItsLink() {
        pov.start(PovMode.TEAMS).clue();
        cy.ok(new TurnNeedle(pov.round(), 10));
        assertThat(panel.at("pov-needle").path("seat").stringValue()).isEqualTo(cy.seat());
        panel.refused(new TurnNeedle(pov.round(), 50), LOCKED);
        panel.refused(new LockNeedle(pov.round()), NOT_NOW);
        table.announce(new Event.KnobTurned(5));
        table.advance(4000);
        assertThat(pov.needle()).isEqualTo(10);
        cy.ok(new TurnNeedle(pov.round(), 12));
        cy.disconnect();
        panel.ok(new SeatNeedle(pov.round(), 50));
        assertThat(pov.needle()).isEqualTo(50);
    }

    @Test
    void theBoxClicksAtMostEvery30MillisecondsAndShakesOnAnEndStopAndASeat() {
        pov.start(PovMode.TEAMS).clue();
        table.played.clear();
        for (int notch : List.of(30, 29, 0, 0)) {
            cy.tell(new TurnNeedle(pov.round(), notch));
            table.advance(20);
        }
        cy.ok(new SeatNeedle(pov.round(), 1));
        assertThat(table.played).extracting(played -> played.pulses().size()).containsExactly(0, 1, 1);
        assertThat(table.played.getFirst().priority()).isEqualTo(Feedback.Priority.TICK);
        assertThat(table.played.get(1).light().turn()).isCloseTo(0.75, within(0.01));
    }

    @Test
    void theKnobTurnsAndLocksTheNeedleOnlyWhileGuessing() {
        pov.start(PovMode.TEAMS);
        table.announce(new Event.KnobTurned(3));
        table.announce(new Event.KnobPressed());
        pov.clue();
        table.announce(new Event.KnobTurned(-2));
        assertThat(pov.needle()).isEqualTo(29);
        table.announce(new Event.KnobTurned(Integer.MAX_VALUE));
        table.announce(new Event.KnobPressed());
        assertThat(pov.needle()).isEqualTo(62);
        assertThat(pov.ofRound("stage")).isEqualTo("CALL");
    }

    @Test
    void teamsMustBeFitToStartUnlessOneDrawDealsThem() {
        panel.ok(new SetPovTeam(ben.seat(), 0));
        assertThat(panel.refused(new StartPov(false), NOT_NOW)).contains("two players");
        IntStream.range(0, 8).forEach(n -> panel.ok(new AddSeat("Guest " + n)));
        panel.ok(new StartPov(true));
        assertThat(panel.at("draw").path("prints")).hasSize(12);
        table.advance(5200);
        for (JsonNode print : panel.at("draw").path("prints")) {
            assertThat(panel.at("pov-match")
                            .path("teams")
                            .path(print.path("place").intValue() - 1))
                    .hasSize(6)
                    .contains(print.path("seat"));
        }
        table.advance(5500);
        assertThat(panel.at("selector").path("pulledUp").booleanValue()).isFalse();
        assertThat(pov.ofRound("stage")).isEqualTo("CHOOSE");
        assertThat(table.phone("Thirteenth").at("pov-moves").path("moves")).isEmpty();
    }

    @Test
    void joinersLeaversSleepAndARestartLeaveAPlayableGame() {
        pov.start(PovMode.TEAMS).play(3);
        pov.clue();
        panel.ok(new SeatNeedle(pov.round(), 7));
        ben.disconnect();
        pov.phones.add(table.phone("Eve"));
        String round = pov.round();
        table.restart();
        ben.connect();
        assertThat(pov.round()).isEqualTo(round);
        assertThat(pov.needle()).isEqualTo(7);
        assertThat(ben.at("pov-target").path("target").intValue()).isEqualTo(pov.target);
        ben.ok(new LeaveSeat());
        pov.phones.get(3).ok(new LeaveSeat());
        assertThat(panel.at("pov-match").path("teams")).noneMatch(JsonNode::isEmpty);
        pov.play(3);
        assertThat(pov.scores()).containsExactly(3, 4);
    }

    @Test
    void anEmptyTableWaitsWithItsScoresAndANewNightClearsThem() {
        pov.start(PovMode.TEAMS).play(3);
        pov.phones.forEach(phone -> phone.ok(new LeaveSeat()));
        assertThat(pov.ofRound("owner")).isNull();
        panel.ok(new AddSeat("Eve"));
        panel.ok(new SwitchGame(null));
        panel.refused(new ChooseCard("any", 0), STALE);
        panel.ok(new SwitchGame("pov"));
        pov.play(3);
        assertThat(pov.scores()).containsExactly(6, 1);
        panel.ok(new NewNight());
        assertThat(panel.view).containsKey("pov-setup").doesNotContainKey("pov-match");
    }
}
