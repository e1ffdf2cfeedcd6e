package centerpiece.tabletop.mat;

import static java.util.Objects.requireNonNullElse;

import centerpiece.game.Key;
import centerpiece.game.Role;
import centerpiece.game.View;
import centerpiece.game.Views;
import centerpiece.tabletop.feature.Board;
import centerpiece.tabletop.feature.FeatureViews;
import centerpiece.tabletop.state.Grid;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.state.Setting;
import centerpiece.tabletop.state.Source;
import centerpiece.tabletop.visibility.Visibility;
import java.util.Set;

public final class MatViews implements FeatureViews {
    @Key("mat")
    record MatView(Mat mat, Miniatures miniatures, boolean pattern) implements View {}

    /** The middle of a locked projector. */
    @Key("anchor/")
    record AnchorView(double x, double y) implements View {}

    /** For drawing the projector's frame. Absent while none is connected. */
    @Key("projector")
    record ProjectorView(Extent extent) implements View {}

    @Override
    public Set<Source> reads() {
        return Set.of(MatRules.CALIBRATOR, OfferedScreen.ALL);
    }

    /** Until the projector is locked, the anchor is only the DM's plan. */
    @Override
    public void onBoard(Board board, Views views) {
        if (board.isDesk() || board.visibility().state().get(Mat.KIND).mode() == Mat.Mode.LOCKED) {
            Grid grid = board.scene().grid();
            Setting map = board.scene().setting();
            Anchor anchor = requireNonNullElse(
                    board.scene().find(Anchor.KIND),
                    Anchor.nearest(grid, new Point(map.width() / 2.0, map.height() / 2.0)));
            Point at = grid.corner(anchor.col(), anchor.row());
            views.put(board.side().word, new AnchorView(at.x(), at.y()));
        }
    }

    @Override
    public void forAll(Visibility visibility, Views views) {
        views.put(new MatView(
                visibility.state().get(Mat.KIND),
                visibility.state().get(Miniatures.KIND),
                visibility.state().get(MatRules.CALIBRATOR).isPresent()));
    }

    @Override
    public void forDm(Visibility visibility, Views views) {
        OfferedScreen.first(visibility.state(), Role.PROJECTOR)
                .ifPresent(screen -> views.put(new ProjectorView(screen.extent())));
    }
}
