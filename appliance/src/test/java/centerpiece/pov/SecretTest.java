package centerpiece.pov;

import static centerpiece.game.Refusal.Reason.*;
import static org.assertj.core.api.Assertions.assertThat;

import centerpiece.game.Copies;
import centerpiece.pov.PovCommand.*;
import centerpiece.table.lobby.LobbyCommand.*;
import centerpiece.testing.TestScreen;
import centerpiece.testing.TestTable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class SecretTest {
    private static Integer seenBy(TestScreen screen) {
        JsonNode target = screen.at("pov-target").path("target");
        return target.isNull() ? null : target.intValue();
    }

    /** All that everyone but the owner is sent, or hears from the box, up to the reveal. */
    private static List<Object> overheard(int target, boolean ownerHasPhone) {
        var pov = new PovTable("Ana", "Ben", "Cy", "Di");
        TestTable table = pov.table;
        pov.target = target;
        if (!ownerHasPhone) {
            pov.panel.ok(new ReleasePhone(pov.phones.getFirst().seat()));
        }
        pov.start(PovMode.TEAMS);
        TestScreen owner = pov.owner();
        List<TestScreen> others = new ArrayList<>(pov.phones);
        others.addAll(
                List.of(pov.panel, table.panel(), table.spareTable(), table.dm(), table.projector(), table.guest()));
        others.remove(owner);

        owner.ok(new ChooseCard(pov.round(), 0));
        pov.panel.send(new HoldLid(pov.round(), true));
        assertThat(seenBy(owner)).isEqualTo(target);
        for (TestScreen other : others) {
            other.send(new HoldLid(pov.round(), true));
            other.sync();
            other.connect();
        }
        owner.ok(new GiveClue(pov.round(), "Soup"));
        for (int notch = 0; notch <= 62; notch++) {
            pov.panel.tell(new TurnNeedle(pov.round(), notch));
            table.advance(40);
        }
        pov.guess(25 - target, true);
        table.restart();
        return Copies.plus(others.stream().<Object>map(TestScreen::traffic).toList(), table.played);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void gamesThatDifferOnlyInTheTargetLookTheSameToEveryoneElse(boolean ownerHasPhone) {
        assertThat(overheard(25, ownerHasPhone)).isEqualTo(overheard(58, ownerHasPhone));
    }

    @Test
    void thePanelHasTheTargetOnlyWhileItHoldsTheLidAndTheBuzzerMarksIt() {
        var pov = new PovTable();
        pov.panel.ok(new AddSeat("Ana"));
        pov.start(PovMode.FREE).panel.ok(new ChooseCard(pov.round(), 0));
        assertThat(seenBy(pov.panel)).isNull();
        pov.panel.ok(new HoldLid(pov.round(), true));
        assertThat(seenBy(pov.panel)).isEqualTo(30);
        pov.panel.ok(new HoldLid(pov.round(), false));
        assertThat(seenBy(pov.panel)).isNull();
        pov.panel.ok(new HoldLid(pov.round(), true));
        pov.panel.connect();
        assertThat(seenBy(pov.panel)).isNull();
        assertThat(pov.table.played)
                .extracting(played -> played.tones().getFirst().fromHz())
                .containsExactly(440, 880, 440, 880);
        pov.panel.ok(new GiveClue(pov.round(), ""));
        pov.panel.refused(new HoldLid(pov.round(), true), STALE);
    }

    @Test
    void aLiveTargetIsNeverHandedOver() {
        var pov = new PovTable("Ana", "Ben").start(PovMode.TOGETHER);
        TestScreen ana = pov.owner();
        pov.clue();
        pov.target = 11;
        pov.panel.ok(new ReleasePhone(ana.seat()));
        pov.panel.ok(new HoldLid(pov.round(), true));
        assertThat(seenBy(pov.panel)).isEqualTo(11);
        assertThat(pov.ofRound("clue")).isEmpty();

        pov.target = 12;
        TestScreen thief = pov.table.open("player", TestTable.keyOf("thief"));
        thief.ok(new TakeSeat("Ana"));
        assertThat(Arrays.asList(seenBy(thief), seenBy(ana), seenBy(pov.panel))).containsExactly(12, null, null);
        assertThat(thief.traffic()).doesNotContain("\"target\":11", "\"target\":30");

        pov.target = 13;
        pov.panel.ok(new SkipOwner(pov.round()));
        pov.clue();
        assertThat(seenBy(pov.phones.get(1))).isEqualTo(13);

        pov.target = 14;
        pov.phones.get(1).ok(new LeaveSeat());
        thief.ok(new ChooseCard(pov.round(), 0));
        assertThat(seenBy(thief)).isEqualTo(14);
        pov.panel.ok(new EndPov(pov.round()));
        assertThat(pov.panel.traffic()).doesNotContain("\"target\":14");
    }
}
