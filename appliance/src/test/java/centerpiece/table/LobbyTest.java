package centerpiece.table;

import static centerpiece.game.Refusal.Reason.*;
import static org.assertj.core.api.Assertions.assertThat;

import centerpiece.table.lobby.LobbyCommand.*;
import centerpiece.testing.TestScreen;
import centerpiece.testing.TestTable;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LobbyTest {
    private final TestTable table = new TestTable();
    private final TestScreen panel = table.panel();

    private List<String> names() {
        return panel.all("seat/").stream()
                .map(seat -> seat.path("name").stringValue())
                .sorted()
                .toList();
    }

    @Test
    void aPhoneKeepsItsSeatThroughSleepASecondTabAndARestart() {
        TestScreen ana = table.phone("Ana");
        String seat = ana.seat();
        ana.disconnect();
        assertThat(panel.at("seat/" + seat).path("online").booleanValue()).isFalse();
        ana.connect();
        assertThat(table.open("player", TestTable.keyOf("phoneAna")).seat()).isEqualTo(seat);
        table.restart();
        assertThat(ana.seat()).isEqualTo(seat);
        assertThat(ana.role()).isEqualTo("PLAYER");
        assertThat(names()).containsExactly("Ana");
    }

    @Test
    void aSeatIsNotTakenFromItsPhoneUntilThePanelUnlinksIt() {
        TestScreen ana = table.phone("Ana");
        String seat = ana.seat();
        TestScreen other = table.open("player", TestTable.keyOf("other"));
        assertThat(other.refused(new TakeSeat(" ana "), INVALID)).contains("Another phone");
        panel.ok(new ReleasePhone(seat));
        other.ok(new TakeSeat("ana"));
        assertThat(other.seat()).isEqualTo(seat);
        assertThat(ana.role()).isEqualTo("GUEST");
    }

    @Test
    void loggingInAsACharacterNeverTakesOverASeat() {
        panel.ok(new AddSeat("Bram"));
        table.open("player", TestTable.keyOf("other")).ok(new EnsureSeat("Bram"));
        assertThat(names()).containsExactly("Bram", "Bram 2");
    }

    @Test
    void thePanelRenamesAndRemovesSeatsAndNumbersAreReused() {
        TestScreen ana = table.phone("Ana");
        TestScreen bo = table.phone("Bo");
        panel.refused(new RenameSeat(bo.seat(), "ANA"), INVALID);
        panel.ok(new RenameSeat(bo.seat(), "Bob"));
        panel.ok(new RemoveSeat(ana.seat()));
        assertThat(ana.seat()).isNull();
        assertThat(panel.at("seat/" + table.phone("Cy").seat()).path("number").intValue())
                .isEqualTo(1);
        assertThat(names()).containsExactly("Bob", "Cy");
    }

    @Test
    void badNamesAndAFullTableAreRefusedWithTheCause() {
        assertThat(panel.refused(new AddSeat(" \t"), INVALID)).contains("empty");
        assertThat(panel.refused(new AddSeat("x".repeat(41)), INVALID)).contains("40");
        table.guest().refused(new TakeSeat("No key"), FORBIDDEN);
        IntStream.range(0, 20).forEach(i -> panel.ok(new AddSeat("P" + i)));
        assertThat(panel.refused(new AddSeat("One more"), TOO_LARGE)).contains("20");
    }

    @Test
    void aNewNightClearsSeatsAndKeepsTheGame() {
        TestScreen ana = table.phone("Ana");
        panel.refused(new SwitchGame("chess"), MISSING);
        table.dm().ok(new SwitchGame("pov"));
        panel.ok(new NewNight());
        table.restart();
        assertThat(names()).isEmpty();
        assertThat(ana.at("lobby").path("game").stringValue()).isEqualTo("pov");
    }

    @Test
    void malformedMessagesAreRefusedByName() {
        panel.sendText("{\"action\":\"add-seat\"}");
        panel.sendText("{\"action\":\"add-seat\",\"name\":null}");
        panel.sendText("{\"action\":\"add-seat\",\"name\":\"A\",\"role\":\"DM\"}");
        panel.sendText("{\"action\":\"answer-dm\",\"code\":\"1\"}");
        assertThat(panel.complaints)
                .extracting(Reply::refusal)
                .containsOnly(MALFORMED)
                .hasSize(4);
        assertThat(panel.complaints)
                .extracting(Reply::message)
                .zipSatisfy(
                        List.of("name", "name", "role", "approve"),
                        (message, field) -> assertThat(message).contains(field));
        panel.sendText("{\"action\":\"switch-game\"}");
        assertThat(panel.complaints).hasSize(4);
    }
}
