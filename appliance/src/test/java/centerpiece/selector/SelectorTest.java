package centerpiece.selector;

import static centerpiece.game.Refusal.Reason.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;
import static org.assertj.core.api.Assertions.within;

import centerpiece.game.Feedback;
import centerpiece.game.RingLight;
import centerpiece.selector.DrawOptions.DrawMode;
import centerpiece.selector.SelectorCommand.*;
import centerpiece.table.lobby.LobbyCommand.SwitchGame;
import centerpiece.testing.TestScreen;
import centerpiece.testing.TestTable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class SelectorTest {
    private final TestTable table = new TestTable();
    private final TestScreen panel = table.panel();
    private final TestScreen projector = table.projector();

    private void down(int... fingers) {
        for (int finger : fingers) {
            panel.ok(new TouchDown(finger, 0.05 + finger % 6 * 0.18, finger < 6 ? 0.2 : 0.8));
        }
    }

    private String phase() {
        return projector.at("draw").path("phase").stringValue();
    }

    private List<Integer> prints(String field) {
        return projector
                .at("draw")
                .path("prints")
                .valueStream()
                .map(print -> print.path(field).intValue())
                .toList();
    }

    private void finish() {
        table.advance(8500);
        assertThat(phase()).isEqualTo("WINNER");
    }

    private static SelectorSettings settings(int timerMs, int maxPlayers, List<String> colours, String accent) {
        return new SelectorSettings(timerMs, 3000, 0, 10, maxPlayers, colours, accent, "#000000");
    }

    @Test
    void aDrawRunsThroughItsStatesOnTime() {
        assertThat(phase()).isEqualTo("SCREENSAVER");
        down(0, 1, 2);
        for (var step : List.of(
                entry("COLLECTING", 4000), entry("LOCKED", 500), entry("SELECTING", 4000), entry("WINNER", 5500))) {
            table.advance(step.getValue() - 1);
            assertThat(phase()).isEqualTo(step.getKey());
            table.advance(1);
        }
        assertThat(phase()).isEqualTo("SCREENSAVER");
    }

    @Test
    void eachNewPlayerRestartsTheTimerButAnEleventhIsOnlyTold() {
        down(0, 1, 2, 3, 4, 5, 6, 7, 8);
        table.advance(3000);
        down(9);
        table.advance(3000);
        down(10);
        assertThat(panel.cues.getLast().path("limit").intValue()).isEqualTo(10);
        assertThat(prints("number")).containsExactly(1, 2, 3, 4, 5, 6, 7, 8, 9, 10);
        table.advance(1000);
        assertThat(phase()).isEqualTo("LOCKED");
    }

    @Test
    void aFingerThatSlipsKeepsItsPrintAndOneThatLeavesFreesItsNumber() {
        down(0, 1, 2);
        long endsAt = projector.at("draw").path("endsAt").longValue();
        panel.ok(new TouchUp(0));
        table.advance(399);
        panel.ok(new TouchDown(20, 0.07, 0.22));
        assertThat(projector.at("draw").path("endsAt").longValue()).isEqualTo(endsAt);
        panel.ok(new TouchUp(1));
        table.advance(400);
        assertThat(prints("number")).containsExactly(1, 3);
        down(7);
        assertThat(prints("number")).containsExactly(1, 3, 2);
    }

    @Test
    void aLateLiftLeavesASecondAndTheLastLiftEndsTheDraw() {
        down(0, 1, 2);
        table.advance(3900);
        panel.ok(new TouchUp(2));
        table.advance(999);
        assertThat(phase()).isEqualTo("COLLECTING");
        panel.ok(new TouchUp(0));
        panel.ok(new TouchUp(1));
        table.advance(400);
        assertThat(phase()).isEqualTo("SCREENSAVER");
        assertThat(table.played.getLast().light()).isEqualTo(RingLight.OFF);
    }

    @Test
    void aCancelDropsOneFingerAndALostLinkOnlyThatScreens() {
        down(0, 1, 2);
        table.spareTable().ok(new TouchDown(0, 0.5, 0.5));
        panel.ok(new TouchCancel(1));
        assertThat(prints("number")).containsExactly(1, 3, 4);
        panel.disconnect();
        assertThat(prints("number")).containsExactly(4);
    }

    @Test
    void movesReachTheProjectorAndAreNotEchoed() {
        down(0);
        int heard = panel.received.size();
        panel.tell(new TouchMove(List.of(new Finger(0, 0.7, 0.6), new Finger(5, 0.1, 0.1))));
        assertThat(projector.at("draw-spot/1").path("x").doubleValue()).isEqualTo(0.7);
        assertThat(panel.received).hasSize(heard);
        panel.refused(new TouchDown(1, 1.5, 0), INVALID);
    }

    @Test
    void fingersChangeNothingFromTheLockUntilTheResultIsTwoSecondsOld() {
        down(0, 1);
        table.advance(4000);
        panel.ok(new TouchUp(0));
        panel.ok(new TouchCancel(null));
        down(2);
        panel.refused(new SetDrawOptions(DrawOptions.DEFAULT, null), NOT_NOW);
        table.advance(4500 + 1999);
        down(3);
        assertThat(prints("place")).containsExactlyInAnyOrder(0, 1);
        table.advance(1);
        down(4, 5);
        table.advance(3999);
        assertThat(phase()).isEqualTo("COLLECTING");
        assertThat(prints("place")).containsExactly(0, 0, 0, 0);
    }

    @Test
    void aLonePlayerWinsWithNoSpinAndTheRingPointsAtThem() {
        panel.ok(new TouchDown(0, 0.9, 0.5));
        assertThat(table.played.getLast().pulses()).containsExactly(30, 40, 30);
        assertThat(table.played.getLast().tones()).containsExactly(new Feedback.Tone(0, 220, 660, 238));
        assertThat(table.played.getLast().light()).isEqualTo(RingLight.drain(4000));
        table.advance(4000);
        assertThat(prints("place")).containsExactly(1);
        assertThat(table.played).hasSize(2);
        assertThat(table.played.getLast().tones())
                .extracting(Feedback.Tone::fromHz)
                .containsExactly(220, 277, 330, 440, 554);
        assertThat(table.played.getLast().light().turn()).isCloseTo(0.25, within(0.001));
    }

    @Test
    void inTapModeAPrintStaysUntilItIsTappedAgain() {
        panel.ok(new SetDrawOptions(new DrawOptions(DrawMode.FIRST, 2, true), null));
        for (int finger : List.of(0, 1, 2, 1)) {
            down(finger);
            panel.ok(new TouchUp(finger));
            table.advance(600);
        }
        assertThat(prints("number")).containsExactly(1, 3);
        finish();
    }

    @Test
    void anOrderStaysUntilDismissedAndItsStripOutlastsARestart() {
        panel.ok(new SetDrawOptions(new DrawOptions(DrawMode.ORDER, 2, false), null));
        down(0, 1, 2);
        finish();
        table.advance(600_000);
        down(4);
        assertThat(prints("place")).containsExactlyInAnyOrder(1, 2, 3);
        int first = prints("place").indexOf(1) + 1;
        panel.refused(new DismissDraw("older"), STALE);
        panel.ok(new DismissDraw(panel.at("draw").path("id").stringValue()));
        table.restart();
        assertThat(projector.at("selector").at("/order/0/number").intValue()).isEqualTo(first);
        panel.ok(new ClearDrawOrder());
        assertThat(projector.at("selector").path("order")).isEmpty();
    }

    @Test
    void overAGameItTakesTouchesOnlyWhilePulledUpAndThenHandsBack() {
        down(0);
        panel.ok(new SwitchGame("pov"));
        assertThat(phase()).isEqualTo("SCREENSAVER");
        panel.refused(new TouchDown(0, 0, 0), STALE);
        panel.ok(new PullUpSelector(true));
        down(0, 1);
        finish();
        table.advance(5500);
        assertThat(projector.at("selector").path("pulledUp").booleanValue()).isFalse();
    }

    @Test
    void settingsAreCheckedSavedAndObeyed() {
        List<String> colours = SelectorSettings.DEFAULT.colours();
        assertThat(panel.refused(new SetSelectorSettings(settings(10, 2, colours, "#ffffff"), null), INVALID))
                .contains("timer");
        panel.refused(new SetSelectorSettings(settings(2000, 11, colours, "#ffffff"), null), INVALID);
        panel.refused(
                new SetSelectorSettings(settings(2000, 2, Collections.nCopies(10, "#ff0000"), "#ffffff"), null),
                INVALID);
        panel.refused(new SetSelectorSettings(settings(2000, 2, colours, "#101010"), null), INVALID);
        panel.refused(new SetDrawOptions(new DrawOptions(DrawMode.TEAMS, 6, false), null), INVALID);
        table.spareTable().refused(new SetSelectorSettings(null, null), FORBIDDEN);
        table.dm().ok(new SetSelectorSettings(settings(2000, 2, colours, "#ffffff"), null));
        table.restart();
        down(0, 1, 2);
        table.advance(2000);
        assertThat(phase()).isEqualTo("SELECTING");
        assertThat(prints("number")).hasSize(2);
    }

    @Test
    void fingersPutDownWhileAResultIsSafeAreAllInTheNextDraw() {
        down(0, 1);
        finish();
        panel.ok(new TouchUp(0));
        panel.ok(new TouchUp(1));
        table.advance(1000);
        down(2, 3, 4, 5);
        panel.ok(new TouchUp(5));
        table.advance(999);
        assertThat(phase()).isEqualTo("WINNER");
        table.advance(1);
        assertThat(phase()).isEqualTo("COLLECTING");
        assertThat(prints("number")).containsExactly(1, 2, 3);
    }

    @Test
    void aFingerOnAButtonOpensNoDrawButIsInOneThatOpens() {
        panel.ok(new TouchDown(7, 0.5, 0.97, true));
        table.advance(5000);
        assertThat(phase()).isEqualTo("SCREENSAVER");
        down(0);
        assertThat(panel.at("draw").findValues("finger"))
                .extracting(finger -> finger.intValue())
                .containsExactly(7, 0);
    }

    @Test
    void aPlayersColourMustBeReadableOnTheBackground() {
        List<String> colours = new ArrayList<>(SelectorSettings.DEFAULT.colours());
        colours.set(2, "#101030");
        assertThatThrownBy(() -> settings(4000, 10, colours, "#39ff88").checked(SelectorSettings.DEFAULT))
                .hasMessageContaining("Player 3's colour");
        SelectorSettings stored = settings(4000, 10, colours, "#39ff88");
        assertThat(settings(5000, 10, colours, "#39ff88").checked(stored).timerMs())
                .isEqualTo(5000);
    }

    @Test
    void aColourOrAModeChangesNothingThatAnotherScreenHasJustSet() {
        List<String> usual = SelectorSettings.DEFAULT.colours();
        panel.ok(new SelectorCommand.SetPlayerColour(1, "#F2F2F2"));
        table.dm().ok(new SelectorCommand.SetPlayerColour(2, usual.get(2)));
        assertThat(panel.at("selector-settings")
                        .at("/settings/colours")
                        .valueStream()
                        .map(one -> one.stringValue()))
                .startsWith("#f2f2f2", usual.get(2), usual.get(1), usual.get(3));
        panel.ok(new SelectorCommand.SetDrawOptions(new DrawOptions(DrawOptions.DrawMode.WINNERS, 7, false), null));
        panel.ok(new SelectorCommand.SetDrawOptions(
                new DrawOptions(DrawOptions.DrawMode.TEAMS, 2, false), List.of("mode")));
        assertThat(panel.at("selector").at("/options/count").intValue()).isEqualTo(5);
    }
}
