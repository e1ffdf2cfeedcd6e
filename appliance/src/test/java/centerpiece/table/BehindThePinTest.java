package centerpiece.table;

import static centerpiece.game.Refusal.Reason.FORBIDDEN;

import centerpiece.game.Command;
import centerpiece.pov.PovCard;
import centerpiece.pov.PovCommand;
import centerpiece.selector.SelectorCommand;
import centerpiece.table.box.BoxCommand;
import centerpiece.testing.TestScreen;
import centerpiece.testing.TestTable;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class BehindThePinTest {
    private static final PovCard CARD = new PovCard("Damp", "Dry");
    private final TestTable table = new TestTable();
    private final TestScreen panel = table.panel();

    @BeforeEach
    void lock() {
        table.dm().ok(new BoxCommand.LockSettings(true));
    }

    @Test
    void theGamesSettingsNeedThePinAndBanningDoesNot() {
        String own = table.perform(new PovCommand.ImportDeck("Ours", List.of(CARD, new PovCard("Up", "Down"))))
                .result();
        List<Command> settings = List.of(
                new SelectorCommand.SetSelectorSettings(null, null),
                new PovCommand.ChooseDeck("after-hours"),
                new PovCommand.AddCard(own, new PovCard("In", "Out")),
                new PovCommand.BanCard(CARD, false),
                new PovCommand.RemoveDeck(own));
        panel.ok(new PovCommand.BanCard(new PovCard("Near", "Far"), true));
        settings.forEach(setting -> panel.refused(setting, FORBIDDEN));
        table.perform(new BoxCommand.UnlockPanel());
        table.spareTable().refused(new PovCommand.ChooseDeck("after-hours"), FORBIDDEN);
        settings.forEach(panel::ok);
    }

    @Test
    void aReloadLocksThePanelAgain() {
        table.perform(new BoxCommand.UnlockPanel());
        panel.disconnect();
        table.panel().refused(new SelectorCommand.SetSelectorSettings(null, null), FORBIDDEN);
    }
}
