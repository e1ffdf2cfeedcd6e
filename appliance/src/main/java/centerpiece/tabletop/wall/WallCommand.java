package centerpiece.tabletop.wall;

import static centerpiece.game.Role.DAEMON;
import static centerpiece.game.Role.DM;
import static centerpiece.game.Role.PLAYER;
import static centerpiece.game.Role.SPARE_TABLE;
import static centerpiece.game.Role.TABLE;

import centerpiece.game.Allowed;
import centerpiece.game.Perishable;
import centerpiece.tabletop.feature.TabletopCommand;
import centerpiece.tabletop.feature.Undoable;
import centerpiece.tabletop.light.Light;
import centerpiece.tabletop.state.Grid;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.state.Setting;
import centerpiece.tabletop.visibility.Lighting;
import centerpiece.tabletop.visibility.Wall;
import com.fasterxml.jackson.annotation.JsonTypeName;
import java.util.List;
import org.jspecify.annotations.Nullable;

public sealed interface WallCommand extends TabletopCommand {
    /** A Universal VTT file whose picture is safely stored. */
    @JsonTypeName("add-walled-scene")
    @Allowed(DAEMON)
    @Undoable("new scene")
    record AddWalledScene(Setting setting, Grid grid, List<Wall> walls, Lighting.Ambient ambient, List<Light> lights)
            implements WallCommand {}

    /** A line through the corners. A door or window takes the place of the wall that it is drawn along. */
    @JsonTypeName("add-walls")
    @Allowed(DM)
    @Undoable("wall")
    record AddWalls(String scene, Wall.Sort kind, List<Point> corners) implements WallCommand {}

    /** Null leaves a thing as it is. */
    @JsonTypeName("edit-wall")
    @Allowed(DM)
    @Undoable("door")
    record EditWall(
            String scene,
            String wall,
            Wall.@Nullable Sort kind,
            @Nullable Boolean open,
            @Nullable Boolean locked) implements WallCommand {}

    /** For a Universal VTT file, which marks a window and a door that stands open in the same way. */
    @JsonTypeName("make-windows-doors")
    @Allowed(DM)
    @Undoable("windows to doors")
    record MakeWindowsDoors(String scene) implements WallCommand {}

    /** Moves the end of every wall that ends at that point. */
    @JsonTypeName("move-wall-corner")
    @Allowed(DM)
    @Undoable("wall")
    record MoveWallCorner(String scene, Point from, Point to) implements WallCommand {}

    @JsonTypeName("remove-walls")
    @Allowed(DM)
    @Undoable("erase walls")
    record RemoveWalls(String scene, List<String> walls) implements WallCommand {}

    /** Opens or shuts a door beside one's token. */
    @JsonTypeName("use-door")
    @Allowed({PLAYER, TABLE, SPARE_TABLE})
    @Undoable(value = "door", byPlayers = true)
    record UseDoor(String scene, String door, boolean open) implements WallCommand, Perishable {}
}
