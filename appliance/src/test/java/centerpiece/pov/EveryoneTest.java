package centerpiece.pov;

import static org.assertj.core.api.Assertions.assertThat;

import centerpiece.game.Refusal;
import centerpiece.pov.PovCommand.*;
import centerpiece.table.lobby.LobbyCommand;
import centerpiece.testing.TestScreen;
import centerpiece.testing.TestTable;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class EveryoneTest {
    private final PovTable pov = new PovTable("Ann", "Bob", "Cy").start(PovMode.EVERYONE);

    private static void write(TestScreen phone) {
        phone.ok(new GiveClue(phone.at("pov-round").path("id").stringValue(), "Soup"));
    }

    private void guess() {
        pov.guess(0, false);
        pov.panel.ok(new OpenLid(pov.round()));
        pov.panel.ok(new NextPovRound(pov.round()));
    }

    @Test
    void threePlayersAreDealtToTwiceAndGuessedOneByOne() {
        for (int deal = 0; deal < 2; deal++) {
            assertThat(pov.ofRound("stage")).isEqualTo("WRITE");
            assertThat(pov.phones)
                    .allMatch(phone -> phone.at("pov-target").path("target").asInt() == pov.target);
            pov.phones.forEach(EveryoneTest::write);
            pov.table.restart();
            pov.phones.forEach(phone -> guess());
        }
        assertThat(pov.ofRound("stage")).isEqualTo("OVER");
        assertThat(pov.scores()).containsExactly(24);
    }

    @Test
    void theTableNeedNotWaitForAThinkerWhoWritesMeanwhile() {
        TestScreen ann = pov.phones.getFirst();
        pov.phones
                .getLast()
                .refused(new GiveClue(ann.at("pov-round").path("id").stringValue(), "Mine"), Refusal.Reason.STALE);
        write(pov.phones.getLast());
        pov.panel.ok(new NextPovRound(pov.round()));
        assertThat(pov.owner()).isEqualTo(pov.phones.getLast());
        write(ann);
        pov.phones.get(1).ok(new LobbyCommand.LeaveSeat());
        guess();
        assertThat(pov.owner()).isEqualTo(ann);
        assertThat(pov.panel.at("pov-match").path("turnsLeft").intValue()).isEqualTo(1);
    }

    @Test
    void aWaitingTargetReachesNeitherAnotherPhoneNorABackup() {
        pov.target = 7;
        pov.panel.ok(new LobbyCommand.ReleasePhone(pov.phones.getFirst().seat()));
        TestScreen heir = pov.table.open("player", TestTable.keyOf("heir"));
        heir.ok(new LobbyCommand.TakeSeat("Ann"));
        assertThat(heir.at("pov-target").path("target").asInt()).isEqualTo(7);
        List<Record> rows = new ArrayList<>();
        new Pov(List.of()).withhold(pov.table.store.read("pov"), (key, row) -> rows.add(row));
        assertThat(((Match) rows.getFirst()).queue()).hasSize(3).allMatch(round -> round.target() == Round.WITHHELD);
    }
}
