package centerpiece.tabletop.monster;

import centerpiece.fifth.StatBlock;
import centerpiece.game.Key;
import centerpiece.game.View;
import centerpiece.game.Views;
import centerpiece.tabletop.feature.Board;
import centerpiece.tabletop.feature.FeatureViews;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.IdMap;
import centerpiece.tabletop.state.Look;
import centerpiece.tabletop.state.Monster;
import centerpiece.tabletop.state.Stats;
import centerpiece.tabletop.state.Token;
import centerpiece.tabletop.state.Visibility;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;

public final class MonsterViews implements FeatureViews {
    /** Its stat block is fetched when it is wanted, since hundreds may be saved. */
    @Key("monster/")
    record MonsterView(String id, Look look, Stats stats, boolean hasBlock) implements View {}

    @Key("stat-block/")
    record StatBlockView(StatBlock block) implements View {}

    private record OnDesk(IdMap<Token> tokens, IdMap<Monster> monsters, IdMap<StatBlock> blocks) {}

    @Override
    public void onBoard(Board board, Views views) {
        Campaign campaign = board.campaign();
        if (board.isDesk() && campaign.all(Monster.BLOCKS).size() > 0) {
            views.part(
                    new OnDesk(board.scene().tokens(), campaign.all(Monster.KIND), campaign.all(Monster.BLOCKS)),
                    MonsterViews::blocks);
        }
    }

    private static void blocks(OnDesk desk, Views views) {
        Set<String> monsters = new HashSet<>();
        desk.tokens().forEach((id, token) -> {
            if (token.own() != null) {
                monsters.add(token.own().monster());
            }
        });
        monsters.stream()
                .flatMap(id ->
                        Stream.ofNullable(desk.monsters().require(id, "monster").block()))
                .distinct()
                .filter(desk.blocks()::has)
                .forEach(id -> views.put(id, new StatBlockView(desk.blocks().require(id, "stat block"))));
    }

    @Override
    public void forDm(Visibility sight, Views views) {
        views.part(sight.campaign().all(Monster.KIND), MonsterViews::saved);
    }

    private static void saved(IdMap<Monster> monsters, Views views) {
        monsters.forEach((id, monster) -> {
            if (monster.saved()) {
                views.put(id, new MonsterView(id, monster.look(), monster.stats(), monster.block() != null));
            }
        });
    }
}
