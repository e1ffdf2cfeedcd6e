package centerpiece.tabletop.room;

import static centerpiece.game.Role.DM;

import centerpiece.game.Allowed;
import centerpiece.game.Revisable;
import centerpiece.tabletop.feature.TabletopCommand;
import centerpiece.tabletop.feature.Undoable;
import centerpiece.tabletop.state.Point;
import com.fasterxml.jackson.annotation.JsonTypeName;
import java.util.List;
import org.jspecify.annotations.Nullable;

public sealed interface RoomCommand extends TabletopCommand {
    String scene();

    /** Without {@code room}, it makes a new one. The result is its id. */
    @JsonTypeName("save-room")
    @Allowed(DM)
    @Undoable("room")
    record SaveRoom(String scene, @Nullable String room, String name, String notes, List<Point> outline)
            implements RoomCommand, Revisable {}

    @JsonTypeName("remove-room")
    @Allowed(DM)
    @Undoable("delete room")
    record RemoveRoom(String scene, String room) implements RoomCommand {}

    /** Lifts the fog from a room, or puts it back. */
    @JsonTypeName("show-room")
    @Allowed(DM)
    @Undoable("fog")
    record ShowRoom(String scene, String room, boolean shown) implements RoomCommand {}
}
