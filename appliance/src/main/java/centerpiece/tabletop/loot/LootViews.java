package centerpiece.tabletop.loot;

import centerpiece.game.Key;
import centerpiece.game.View;
import centerpiece.game.Views;
import centerpiece.tabletop.feature.Board;
import centerpiece.tabletop.feature.FeatureViews;
import centerpiece.tabletop.state.CreatureValues;
import centerpiece.tabletop.state.IdMap;
import centerpiece.tabletop.state.Token;
import java.util.Map;

public final class LootViews implements FeatureViews {
    /** For the DM, by token. */
    @Key("loot/")
    record LootView(String id, Loot loot) implements View {}

    @Override
    public void onBoard(Board board, Views views) {
        if (board.isDesk()) {
            views.parts(board.campaign().all(Loot.KIND), board.scene().tokens().buckets(), LootViews::draw);
        }
    }

    private static void draw(IdMap<Loot> held, Map<String, Token> tokens, Views views) {
        CreatureValues.forEach(held, tokens, (id, loot) -> views.put(id, new LootView(id, loot)));
    }
}
