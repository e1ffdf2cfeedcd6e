package centerpiece.table.auth;

import static centerpiece.game.Role.*;
import static centerpiece.game.Role.DAEMON;
import static centerpiece.game.Role.DM;
import static centerpiece.game.Role.GUEST;
import static centerpiece.game.Role.TABLE;

import centerpiece.game.Allowed;
import centerpiece.game.Command;
import com.fasterxml.jackson.annotation.JsonTypeName;

/** PINs and keys are hashed off the loop, so the commands that carry them come from the daemon. */
public sealed interface AuthCommand extends Command {
    @JsonTypeName("ask-to-be-dm")
    @Allowed(GUEST)
    record AskToBeDm() implements AuthCommand {}

    @JsonTypeName("answer-dm")
    @Allowed({TABLE, DM})
    record AnswerDm(String code, boolean approve) implements AuthCommand {}

    @JsonTypeName("log-out-dm")
    @Allowed(DM)
    record LogOutDm() implements AuthCommand {}

    @JsonTypeName("revoke-spare-table")
    @Allowed({DM, TABLE})
    record RevokeSpareTable(String spare) implements AuthCommand {}

    @JsonTypeName("admit-dm")
    @Allowed(DAEMON)
    record AdmitDm(String key) implements AuthCommand {}

    /** Logs out every DM who came in before, except the one who sets it. */
    @JsonTypeName("set-pin")
    @Allowed(DAEMON)
    record SetPin(String pinHash, String byKey) implements AuthCommand {}

    @JsonTypeName("add-spare-table")
    @Allowed(DAEMON)
    record AddSpareTable(String key) implements AuthCommand {}

    /** Forgets the PIN and every DM, and takes a new key for the printed link. */
    @JsonTypeName("reset-dm")
    @Allowed(DAEMON)
    record ResetDm(String dmKey) implements AuthCommand {}
}
