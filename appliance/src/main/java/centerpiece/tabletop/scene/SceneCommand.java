package centerpiece.tabletop.scene;

import static centerpiece.game.Role.DAEMON;
import static centerpiece.game.Role.DM;

import centerpiece.game.Allowed;
import centerpiece.game.Revisable;
import centerpiece.tabletop.feature.TabletopCommand;
import centerpiece.tabletop.feature.Undoable;
import centerpiece.tabletop.state.Grid;
import com.fasterxml.jackson.annotation.JsonTypeName;
import java.util.List;
import org.jspecify.annotations.Nullable;

public sealed interface SceneCommand extends TabletopCommand {

    /** An upload that is safely stored. A map starts fogged and gridded; a plain picture has neither. Without {@code grid}, its cells are guessed from its size. */
    @JsonTypeName("add-uploaded-scene")
    @Allowed(DAEMON)
    @Undoable("new scene")
    record AddUploadedScene(
            String name,
            String folder,
            String media,
            int width,
            int height,
            boolean map,
            @Nullable Grid grid) implements SceneCommand {}

    @JsonTypeName("add-blank-scene")
    @Allowed(DM)
    @Undoable("new scene")
    record AddBlankScene(String name, String folder, int cols, int rows) implements SceneCommand {}

    @JsonTypeName("rename-scene")
    @Allowed(DM)
    @Undoable("rename scene")
    record RenameScene(String scene, String name, String folder) implements SceneCommand, Revisable {}

    @JsonTypeName("remove-scene")
    @Allowed(DM)
    @Undoable("delete scene")
    record RemoveScene(String scene) implements SceneCommand {}

    /** Puts a scene on the DM's desk. Players see no change. */
    @JsonTypeName("open-scene")
    @Allowed(DM)
    record OpenScene(String scene) implements SceneCommand {}

    /** Makes a scene live for everyone. If a group of a split party is on it, the other groups keep their own. */
    @JsonTypeName("show-scene")
    @Allowed(DM)
    record ShowScene(String scene) implements SceneCommand {}

    @JsonTypeName("set-grid")
    @Allowed(DM)
    @Undoable("grid")
    record SetGrid(String scene, Grid grid, @Nullable List<String> only) implements SceneCommand {}

    @JsonTypeName("set-blackout")
    @Allowed(DM)
    record SetBlackout(boolean on) implements SceneCommand {}

    @JsonTypeName("freeze-panel")
    @Allowed(DM)
    record FreezePanel(boolean on) implements SceneCommand {}
}
