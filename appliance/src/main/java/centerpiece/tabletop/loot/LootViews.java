package centerpiece.tabletop.loot;

import centerpiece.game.Key;
import centerpiece.game.View;
import centerpiece.game.Views;
import centerpiece.tabletop.feature.Board;
import centerpiece.tabletop.feature.ByToken;
import centerpiece.tabletop.feature.FeatureViews;

public final class LootViews implements FeatureViews {
    /** For the DM, by token. */
    @Key("loot/")
    record LootView(String id, Loot loot) implements View {}

    @Override
    public void onBoard(Board board, Views views) {
        if (board.isDesk()) {
            ByToken.Bucket.of(board.scene(), board.campaign().all(Loot.KIND))
                    .forEach(bucket -> views.part(bucket, LootViews::draw));
        }
    }

    private static void draw(ByToken.Bucket<Loot> held, Views views) {
        held.forEach((id, loot) -> views.put(id, new LootView(id, loot)));
    }
}
