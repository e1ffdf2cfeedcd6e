package centerpiece.tabletop.fog;

import static centerpiece.game.Role.DM;

import centerpiece.game.Allowed;
import centerpiece.tabletop.feature.TabletopCommand;
import centerpiece.tabletop.feature.Undoable;
import centerpiece.tabletop.state.Point;
import com.fasterxml.jackson.annotation.JsonTypeName;
import java.util.List;

public sealed interface FogCommand extends TabletopCommand {
    record Cell(int col, int row) {}

    @JsonTypeName("paint-fog-cells")
    @Allowed(DM)
    @Undoable("fog")
    record PaintFogCells(String scene, boolean reveal, List<Cell> cells) implements FogCommand {}

    /** A polygon; a rectangle is one with four corners. */
    @JsonTypeName("paint-fog-area")
    @Allowed(DM)
    @Undoable("fog")
    record PaintFogArea(String scene, boolean reveal, List<Point> outline) implements FogCommand {}

    @JsonTypeName("fill-fog")
    @Allowed(DM)
    @Undoable("fog")
    record FillFog(String scene, boolean reveal) implements FogCommand {}
}
