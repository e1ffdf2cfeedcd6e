package centerpiece.tabletop.history;

import static centerpiece.game.Role.DM;

import centerpiece.game.Allowed;
import centerpiece.tabletop.feature.TabletopCommand;
import com.fasterxml.jackson.annotation.JsonTypeName;

public sealed interface HistoryCommand extends TabletopCommand {

    /**
     * The result of this and of the next two names what was taken back. It starts with "partly:" if some of that was left,
     * because it had been changed again, and with "none:" if all of it was.
     */
    @JsonTypeName("undo")
    @Allowed(DM)
    record Undo() implements HistoryCommand {}

    @JsonTypeName("redo")
    @Allowed(DM)
    record Redo() implements HistoryCommand {}

    /** Takes back the last thing that a player did with a token or a door. */
    @JsonTypeName("take-back")
    @Allowed(DM)
    record TakeBack() implements HistoryCommand {}

    /** While it is on, this screen's edits are one step of undo. */
    @JsonTypeName("group-edits")
    @Allowed(DM)
    record GroupEdits(boolean on) implements HistoryCommand {}
}
