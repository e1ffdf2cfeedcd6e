package centerpiece.tabletop.monster;

import centerpiece.fifth.EncounterBudget;
import centerpiece.fifth.StatBlock;
import centerpiece.game.Key;
import centerpiece.game.View;
import centerpiece.game.Views;
import centerpiece.tabletop.combat.Combat;
import centerpiece.tabletop.feature.Board;
import centerpiece.tabletop.feature.FeatureViews;
import centerpiece.tabletop.room.Room;
import centerpiece.tabletop.sheet.Sheets;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.IdMap;
import centerpiece.tabletop.state.Look;
import centerpiece.tabletop.state.Monster;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Source;
import centerpiece.tabletop.state.Stats;
import centerpiece.tabletop.visibility.Lineup;
import centerpiece.tabletop.visibility.Visibility;
import centerpiece.tabletop.visibility.Wall;
import java.util.Set;
import java.util.stream.Stream;

public final class MonsterViews implements FeatureViews {

    /** Its stat block is fetched when it is wanted, since hundreds may be saved. */
    @Key("monster/")
    record MonsterView(String id, Look look, Stats stats, boolean hasBlock) implements View {}

    @Key("stat-block/")
    record StatBlockView(StatBlock block) implements View {}

    /** For the enemies in the desk's fight. With none, for all on the scene, unless walls or rooms part it into several fights. */
    @Key("difficulty")
    record DifficultyView(boolean fight, int xp, EncounterBudget.Rating rating, int low, int moderate, int high)
            implements View {}

    private record OnDesk(Difficulty.Cast cast, IdMap<Combat.Combatant> order, boolean oneSpace) {}

    @Override
    public Set<Source> reads() {
        return Set.of(Combat.KIND, Wall.KIND, Room.KIND, Sheets.KIND);
    }

    @Override
    public void onBoard(Board board, Views views) {
        Campaign campaign = board.campaign();
        IdMap<StatBlock> blocks = campaign.all(Monster.BLOCKS);
        Scene scene = board.scene();
        if (board.isDesk() && blocks.size() > 0) {
            views.part(
                    new OnDesk(
                            Difficulty.Cast.of(
                                    campaign,
                                    Lineup.of(board.visibility().state(), scene).tokens()),
                            scene.get(Combat.KIND).combatants(),
                            scene.all(Wall.KIND).size() + scene.all(Room.KIND).size() == 0),
                    MonsterViews::onDesk);
        }
    }

    private static void onDesk(OnDesk desk, Views views) {
        Difficulty.Cast cast = desk.cast();
        cast.tokens()
                .values()
                .flatMap(token -> Stream.ofNullable(token.own()))
                .flatMap(own -> Stream.ofNullable(
                        cast.monsters().require(own.monster(), "monster").block()))
                .distinct()
                .filter(cast.blocks()::has)
                .forEach(block ->
                        views.put(block, new StatBlockView(cast.blocks().require(block, "stat block"))));
        Difficulty fight = cast.judge(token -> desk.order().has(token.id()));
        Difficulty shown = fight == null && desk.oneSpace() ? cast.judge(any -> true) : fight;
        if (shown != null) {
            views.put(new DifficultyView(
                    fight != null, shown.xp(), shown.rating(), shown.low(), shown.moderate(), shown.high()));
        }
    }

    @Override
    public void forDm(Visibility visibility, Views views) {
        views.part(visibility.campaign().all(Monster.KIND), MonsterViews::saved);
    }

    private static void saved(IdMap<Monster> monsters, Views views) {
        monsters.forEach((id, monster) -> {
            if (monster.saved()) {
                views.put(id, new MonsterView(id, monster.look(), monster.stats(), monster.block() != null));
            }
        });
    }
}
