package centerpiece.tabletop.command;

import static centerpiece.game.Role.DM;

import centerpiece.game.Allowed;
import com.fasterxml.jackson.annotation.JsonTypeName;

public sealed interface HistoryCommand extends TabletopCommand {

    @JsonTypeName("undo")
    @Allowed(DM)
    record Undo() implements HistoryCommand {}

    @JsonTypeName("redo")
    @Allowed(DM)
    record Redo() implements HistoryCommand {}
}
