package centerpiece.tabletop.sight;

import centerpiece.game.Key;
import centerpiece.game.View;
import centerpiece.game.Views;
import centerpiece.tabletop.feature.Board;
import centerpiece.tabletop.feature.FeatureViews;
import centerpiece.tabletop.visibility.Sight;

public final class SightViews implements FeatureViews {
    @Key("sight")
    record SightView(Sight sight) implements View {}

    @Override
    public void onBoard(Board board, Views views) {
        if (board.isDesk()) {
            views.put(new SightView(board.scene().get(Sight.KIND)));
        }
    }
}
