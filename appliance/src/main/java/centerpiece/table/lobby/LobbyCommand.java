package centerpiece.table.lobby;

import static centerpiece.game.Role.*;

import centerpiece.game.Allowed;
import centerpiece.game.Command;
import centerpiece.game.Words;
import com.fasterxml.jackson.annotation.JsonTypeName;
import org.jspecify.annotations.Nullable;

public sealed interface LobbyCommand extends Command {
    /** Sits down under a name, or at the phoneless seat of that name. A seated phone renames its own seat. */
    @JsonTypeName("take-seat")
    @Allowed({GUEST, PLAYER})
    record TakeSeat(String name) implements LobbyCommand {}

    /** Makes sure that the phone has a seat, as logging in as a character needs. It never takes over another's. */
    @JsonTypeName("ensure-seat")
    @Allowed({GUEST, PLAYER})
    record EnsureSeat(String name) implements LobbyCommand {}

    @JsonTypeName("leave-seat")
    @Allowed(PLAYER)
    record LeaveSeat() implements LobbyCommand {}

    /** For someone without a phone. */
    @JsonTypeName("add-seat")
    @Allowed({TABLE, SPARE_TABLE, DM})
    record AddSeat(String name) implements LobbyCommand {}

    @JsonTypeName("rename-seat")
    @Allowed({TABLE, SPARE_TABLE, DM})
    record RenameSeat(String seat, String name) implements LobbyCommand {}

    @JsonTypeName("remove-seat")
    @Allowed({TABLE, SPARE_TABLE, DM})
    record RemoveSeat(String seat) implements LobbyCommand {}

    /** Parts a seat from its phone, so that its owner can play without one or take it on another. */
    @JsonTypeName("release-phone")
    @Allowed({TABLE, DM})
    record ReleasePhone(String seat) implements LobbyCommand {}

    @JsonTypeName("switch-game")
    @Allowed({TABLE, SPARE_TABLE, DM})
    record SwitchGame(@Nullable String game) implements LobbyCommand {}

    @JsonTypeName("new-night")
    @Allowed({TABLE, DM})
    record NewNight() implements LobbyCommand {}

    @JsonTypeName("dismiss-notice")
    @Allowed({TABLE, DM})
    record DismissNotice() implements LobbyCommand {}

    @JsonTypeName("report-address")
    @Allowed(DAEMON)
    record ReportAddress(String joinUrl) implements LobbyCommand {}

    @JsonTypeName("report-saving")
    @Allowed(DAEMON)
    record ReportSaving(boolean working) implements LobbyCommand {}

    @JsonTypeName("report-notice")
    @Allowed(DAEMON)
    record ReportNotice(Words notice) implements LobbyCommand {}
}
