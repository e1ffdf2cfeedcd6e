package centerpiece.tabletop.mat;

import centerpiece.tabletop.state.Grid;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.state.StoredKind;

/** The grid crossing that a locked projector is centred on. Centring on a crossing puts every map's squares on the same inches. */
public record Anchor(int col, int row) {
    public static final StoredKind<Anchor> KIND = StoredKind.one(StoredKind.Home.SCENE, "anchor", Anchor.class, null);

    static Anchor nearest(Grid grid, Point at) {
        return new Anchor((int) Math.round((at.x() - grid.offsetX()) / grid.size()), (int)
                Math.round((at.y() - grid.offsetY()) / grid.size()));
    }
}
