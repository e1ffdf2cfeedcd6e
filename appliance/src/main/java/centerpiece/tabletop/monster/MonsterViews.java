package centerpiece.tabletop.monster;

import centerpiece.game.Key;
import centerpiece.game.View;
import centerpiece.game.Views;
import centerpiece.tabletop.feature.FeatureViews;
import centerpiece.tabletop.state.IdMap;
import centerpiece.tabletop.state.Look;
import centerpiece.tabletop.state.Monster;
import centerpiece.tabletop.state.Stats;
import centerpiece.tabletop.state.Visibility;

public final class MonsterViews implements FeatureViews {
    @Key("monster/")
    record MonsterView(String id, Look look, Stats stats) implements View {}

    @Override
    public void forDm(Visibility sight, Views views) {
        views.part(sight.campaign().all(Monster.KIND), MonsterViews::saved);
    }

    private static void saved(IdMap<Monster> monsters, Views views) {
        monsters.forEach((id, monster) -> {
            if (monster.saved()) {
                views.put(id, new MonsterView(id, monster.look(), monster.stats()));
            }
        });
    }
}
