package centerpiece.table;

import static org.assertj.core.api.Assertions.assertThat;

import centerpiece.game.Refusal;
import centerpiece.table.lobby.LobbyCommand;
import centerpiece.testing.TestScreen;
import centerpiece.testing.TestTable;
import centerpiece.web.Conversation;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SavingTest {
    private final TestTable table = new TestTable();
    private final TestScreen panel = table.panel();
    private final TestScreen guest = table.guest();

    @Test
    void screensSeeAChangeAtOnceAndTheReplyWaitsForTheDisk() {
        table.commitAtOnce = false;
        assertThat(panel.send(new LobbyCommand.AddSeat("Ann"))).isNull();
        assertThat(guest.all("seat/")).hasSize(1);
        table.commit();
        assertThat(panel.unansweredCount()).isZero();
    }

    @Test
    void aCommandWhoseReplyWasLostAppliesOnceAlsoAcrossARestart() {
        panel.deaf = true;
        panel.send(new LobbyCommand.AddSeat("Ann"));
        table.restart();
        assertThat(panel.replies.values()).containsExactly(Reply.DONE);
        assertThat(guest.all("seat/")).hasSize(1);
    }

    @Test
    void aCommandLostWithThePowerIsSentAgain() {
        table.commitAtOnce = false;
        panel.send(new LobbyCommand.AddSeat("Ann"));
        table.restart();
        table.commit();
        assertThat(panel.replies.values()).containsExactly(Reply.DONE);
        assertThat(guest.all("seat/")).hasSize(1);
    }

    @Test
    void aGameThatThrowsRefusesTheCommandAndKeepsItsState() {
        var failing = new AtomicBoolean();
        var chance = new SplittableRandom(1);
        var broken = new TestTable(() -> {
            if (failing.get()) {
                throw new IllegalStateException("A fault that the test asked for");
            }
            return chance.nextLong();
        });
        failing.set(true);
        broken.panel().refused(new LobbyCommand.AddSeat("Ann"), Refusal.Reason.FAULT);
        assertThat(broken.guest().all("seat/")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "not json | MALFORMED",
                "[1] | MALFORMED",
                "{} | MALFORMED",
                "{\"action\":\"fly\"} | UNKNOWN",
                "{\"action\":\"add-seat\"} | MALFORMED",
                "{\"action\":\"add-seat\",\"name\":null} | MALFORMED",
                "{\"action\":\"add-seat\",\"name\":\"A\",\"role\":\"DM\"} | MALFORMED",
                "{\"action\":\"add-seat\",\"name\":\"A\",\"ref\":-1} | MALFORMED",
                "{\"action\":\"report-notice\",\"notice\":{\"id\":\"A\",\"args\":[]}} | FORBIDDEN"
            })
    void aBadMessageIsRefusedAndNobodyElseHearsOfIt(String message, Refusal.Reason reason) {
        String before = guest.traffic();
        panel.sendText(message);
        assertThat(panel.complaints).extracting(Reply::refusal).containsExactly(reason);
        assertThat(panel.isConnected()).isTrue();
        assertThat(guest.traffic()).isEqualTo(before);
    }

    @Test
    void anOversizedMessageIsRefusedByItsRef() {
        panel.refused(new LobbyCommand.AddSeat("x".repeat(Conversation.MAX_MESSAGE_CHARS)), Refusal.Reason.TOO_LARGE);
    }

    @Test
    void aFloodingPhoneIsCutOffBeforeItReachesTheLoop() {
        for (int i = 0; i < 100_000; i++) {
            guest.sync();
        }
        assertThat(guest.complaints).extracting(Reply::refusal).containsExactly(Refusal.Reason.TOO_FAST);
        assertThat(guest.received).hasSizeLessThan(30);
        panel.ok(new LobbyCommand.AddSeat("Ann"));
    }

    @Test
    void aSilentSocketIsClosed() {
        table.advance(21_000);
        guest.beat();
        assertThat(guest.isConnected()).isFalse();
    }
}
