package centerpiece.tray;

import static centerpiece.game.Refusal.Reason.*;
import static org.assertj.core.api.Assertions.assertThat;

import centerpiece.table.lobby.LobbyCommand;
import centerpiece.testing.TestScreen;
import centerpiece.testing.TestTable;
import centerpiece.tray.TrayCommand.*;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class DiceTrayTest {
    private final TestTable table = new TestTable();
    private final TestScreen panel = table.panel();

    private String tray() {
        return panel.at("dice-tray").path("id").stringValue();
    }

    @Test
    void aHeldDieStaysAndTwoThrowsAtOnceAreOne() {
        panel.refused(new SetTrayDice(DieKind.COIN, 19), TOO_LARGE);
        String before = tray();
        panel.ok(new ThrowTray(before, null));
        panel.refused(new ThrowTray(before, null), STALE);
        panel.refused(new ThrowTray(tray(), null), LOCKED);
        panel.ok(new HoldDie(tray(), 0, true));
        JsonNode dice = panel.at("dice-tray").path("dice");
        table.restart();
        panel.ok(new ThrowTray(tray(), 0.25));
        assertThat(panel.at("dice-tray").at("/dice/0")).isEqualTo(dice.get(0));
        assertThat(panel.at("dice-tray").at("/dice/1")).isNotEqualTo(dice.get(1));
    }

    @Test
    void twoPeopleWhoEachAddADieAddTwo() {
        panel.ok(new AddTrayDice(DieKind.D6, 1));
        table.phone("Ann").ok(new AddTrayDice(DieKind.D6, 1));
        panel.ok(new AddTrayDice(DieKind.D8, -1));
        assertThat(panel.at("dice-tray").path("dice")).hasSize(4);
    }

    @Test
    void aThrowOnTheTabletopStaysInTheLog() {
        TestScreen dm = table.dm();
        panel.ok(new LobbyCommand.SwitchGame("tabletop"));
        panel.ok(new ThrowTray(tray(), null));
        table.restart();
        assertThat(dm.all("log/").getFirst().at("/line/roll/total"))
                .isEqualTo(panel.at("dice-tray").path("total"));
    }
}
