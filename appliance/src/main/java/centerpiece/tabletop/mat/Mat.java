package centerpiece.tabletop.mat;

import centerpiece.game.MergedByField;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.state.StoredKind;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How the projector shows the map. It belongs to the box, and stays as it is from campaign to campaign. */
public record Mat(Mode mode, Calibration calibration) implements MergedByField {
    public static final StoredKind<Mat> KIND = StoredKind.one(
            StoredKind.Home.BOX,
            "mat",
            Mat.class,
            new Mat(Mode.FIT, new Calibration(null, 1, Collections.nCopies(4, new Point(0, 0)), 0, false)));

    public enum Mode {
        FIT,
        FOLLOW,
        LOCKED
    }

    /**
     * @param diagonal of the whole screen, in inches; null until it is measured
     * @param stretch makes squares square again where a slanted projector has squashed them
     * @param corners how far each is pulled in, as shares of the screen, clockwise from the top left
     */
    public record Calibration(
            @Nullable Double diagonal, double stretch, List<Point> corners, int quarterTurns, boolean flipped)
            implements MergedByField {}
}
