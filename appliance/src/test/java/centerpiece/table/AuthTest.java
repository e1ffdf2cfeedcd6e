package centerpiece.table;

import static centerpiece.game.Refusal.Reason.FORBIDDEN;
import static centerpiece.game.Refusal.Reason.STALE;
import static org.assertj.core.api.Assertions.assertThat;

import centerpiece.table.auth.AuthCommand.AnswerDm;
import centerpiece.table.auth.AuthCommand.AskToBeDm;
import centerpiece.table.auth.AuthCommand.ResetDm;
import centerpiece.testing.TestScreen;
import centerpiece.testing.TestTable;
import org.junit.jupiter.api.Test;

class AuthTest {
    private final TestTable table = new TestTable();
    private final TestScreen panel = table.panel();
    private final TestScreen asker = table.open("dm", TestTable.keyOf("asker"));

    private String knock() {
        asker.ok(new AskToBeDm());
        return asker.at("knock").path("code").stringValue();
    }

    private String role() {
        return asker.at("me").path("role").stringValue();
    }

    @Test
    void onceADmHasBeenInByTheLinkOnlyADmAdmitsAnother() {
        table.dm().disconnect();
        table.restart();
        String code = knock();
        assertThat(panel.at("knocks").isMissingNode()).isTrue();
        panel.refused(new AnswerDm(code, true), FORBIDDEN);
        assertThat(role()).isEqualTo("GUEST");

        TestScreen dm = table.dm();
        dm.ok(new AnswerDm(dm.at("knocks").at("/codes/0").stringValue(), true));
        assertThat(role()).isEqualTo("DM");
    }

    @Test
    void aResetLetsThePanelAdmitAFirstDmAgain() {
        table.dm();
        table.perform(new ResetDm("another")).orThrow();
        panel.ok(new AnswerDm(knock(), true));
        assertThat(role()).isEqualTo("DM");
    }

    @Test
    void whoeverIsTurnedDownIsToldAndMayAskAgain() {
        String code = knock();
        panel.ok(new AnswerDm(code, false));
        assertThat(asker.at("knock").path("turnedDown").booleanValue()).isTrue();
        assertThat(panel.at("knocks").path("codes")).isEmpty();
        panel.refused(new AnswerDm(code, true), STALE);
        panel.ok(new AnswerDm(knock(), true));
        assertThat(role()).isEqualTo("DM");
    }
}
