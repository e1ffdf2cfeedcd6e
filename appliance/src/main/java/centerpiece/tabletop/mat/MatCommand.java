package centerpiece.tabletop.mat;

import static centerpiece.game.Role.DM;
import static centerpiece.game.Role.PROJECTOR;
import static centerpiece.game.Role.SPARE_TABLE;
import static centerpiece.game.Role.TABLE;

import centerpiece.game.Allowed;
import centerpiece.game.Preview;
import centerpiece.game.Revisable;
import centerpiece.tabletop.feature.TabletopCommand;
import centerpiece.tabletop.feature.Undoable;
import centerpiece.tabletop.state.Point;
import com.fasterxml.jackson.annotation.JsonTypeName;
import java.util.List;
import org.jspecify.annotations.Nullable;

public sealed interface MatCommand extends TabletopCommand {
    /** A page that could show the mat or play sound says so after each snapshot, and when its size changes. */
    @JsonTypeName("offer-screen")
    @Allowed({PROJECTOR, TABLE, SPARE_TABLE, DM})
    record OfferScreen(String pass, boolean onBox, Extent extent) implements MatCommand, Preview {}

    @JsonTypeName("set-mat-mode")
    @Allowed(DM)
    record SetMatMode(Mat.Mode mode) implements MatCommand {}

    @JsonTypeName("set-miniatures")
    @Allowed(DM)
    record SetMiniatures(Miniatures miniatures, @Nullable List<String> only) implements MatCommand {}

    @JsonTypeName("calibrate-mat")
    @Allowed(DM)
    record CalibrateMat(
            Mat.Calibration calibration, @Nullable List<String> only) implements MatCommand, Revisable {}

    /** The pattern also goes when its DM does. */
    @JsonTypeName("show-mat-pattern")
    @Allowed(DM)
    record ShowMatPattern(boolean on) implements MatCommand, Preview {}

    /** Centres the projector, for when it is locked on this scene, at the crossing of grid lines nearest to a place. */
    @JsonTypeName("pan-mat")
    @Allowed(DM)
    @Undoable("moving the projector")
    record PanMat(String scene, Point to) implements MatCommand {}
}
