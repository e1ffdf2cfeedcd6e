package centerpiece.tabletop.move;

import static centerpiece.game.Role.DM;
import static centerpiece.game.Role.PLAYER;
import static centerpiece.game.Role.SPARE_TABLE;
import static centerpiece.game.Role.TABLE;

import centerpiece.game.Allowed;
import centerpiece.game.Perishable;
import centerpiece.game.Preview;
import centerpiece.tabletop.feature.TabletopCommand;
import centerpiece.tabletop.feature.Undoable;
import centerpiece.tabletop.state.Point;
import com.fasterxml.jackson.annotation.JsonTypeName;
import java.util.List;

public sealed interface MoveCommand extends TabletopCommand {
    /** A token and the waypoints that it passes, the last being where it is let go. */
    record Move(String token, List<Point> path) {}

    /** A player's drag that reaches a trap springs it, and the token lands there: feeling for traps has its price. */
    @JsonTypeName("drag-tokens")
    @Allowed({PLAYER, TABLE, SPARE_TABLE, DM})
    @Undoable(value = "move", byPlayers = true)
    record DragTokens(String scene, List<Move> moves) implements MoveCommand, Preview {}

    /** Ends a drag with no move. */
    @JsonTypeName("cancel-drag")
    @Allowed({PLAYER, TABLE, SPARE_TABLE, DM})
    record CancelDrag(List<String> tokens) implements MoveCommand, Preview {}

    @JsonTypeName("move-player-token")
    @Allowed({PLAYER, TABLE, SPARE_TABLE})
    @Undoable(value = "move", byPlayers = true)
    record MovePlayerToken(String scene, String token, List<Point> path) implements MoveCommand, Perishable {}

    @JsonTypeName("move-tokens")
    @Allowed(DM)
    @Undoable("move")
    record MoveTokens(String scene, List<Move> moves) implements MoveCommand, Perishable {}

    /** By whole squares from where each stands now, as an arrow key does. */
    @JsonTypeName("nudge-tokens")
    @Allowed(DM)
    @Undoable("move")
    record NudgeTokens(String scene, List<String> tokens, int cols, int rows) implements MoveCommand, Perishable {}
}
