package centerpiece.tabletop.monster;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import centerpiece.fifth.CharacterSheet;
import centerpiece.fifth.EncounterBudget;
import centerpiece.fifth.StatBlock;
import centerpiece.game.Key;
import centerpiece.game.View;
import centerpiece.game.Views;
import centerpiece.tabletop.feature.Board;
import centerpiece.tabletop.feature.FeatureViews;
import centerpiece.tabletop.sheet.Sheets;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Hero;
import centerpiece.tabletop.state.IdMap;
import centerpiece.tabletop.state.Lineup;
import centerpiece.tabletop.state.Look;
import centerpiece.tabletop.state.Monster;
import centerpiece.tabletop.state.Stats;
import centerpiece.tabletop.state.Token;
import centerpiece.tabletop.state.Visibility;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

public final class MonsterViews implements FeatureViews {

    /** Its stat block is fetched when it is wanted, since hundreds may be saved. */
    @Key("monster/")
    record MonsterView(String id, Look look, Stats stats, boolean hasBlock) implements View {}

    @Key("stat-block/")
    record StatBlockView(StatBlock block) implements View {}

    /** The living enemies on the desk's scene, against the characters there, or all of them if none is. */
    @Key("difficulty")
    record DifficultyView(int xp, EncounterBudget.Rating rating, int low, int moderate, int high) implements View {}

    private record OnDesk(
            IdMap<Token> tokens,
            IdMap<Hero> heroes,
            IdMap<CharacterSheet> sheets,
            IdMap<Monster> monsters,
            IdMap<StatBlock> blocks) {}

    @Override
    public void onBoard(Board board, Views views) {
        Campaign campaign = board.campaign();
        IdMap<StatBlock> blocks = campaign.all(Monster.BLOCKS);
        if (board.isDesk() && blocks.size() > 0) {
            views.part(
                    new OnDesk(
                            Lineup.of(board.sight().state(), board.scene()).tokens(),
                            campaign.heroes(),
                            campaign.all(Sheets.KIND),
                            campaign.all(Monster.KIND),
                            blocks),
                    MonsterViews::onDesk);
        }
    }

    private static void onDesk(OnDesk desk, Views views) {
        Set<String> shown = new HashSet<>();
        int xp = 0;
        for (Token token : desk.tokens().values().toList()) {
            Token.Own own = token.own();
            if (own == null) {
                continue;
            }
            Monster monster = desk.monsters().require(own.monster(), "monster");
            StatBlock block = desk.blocks().get(monster.block());
            if (block != null) {
                if (shown.add(requireNonNull(monster.block()))) {
                    views.put(monster.block(), new StatBlockView(block));
                }
                boolean enemy = requireNonNullElse(own.look(), monster.look()).kind() == Look.Kind.ENEMY;
                xp += enemy && !own.dead() ? block.xp() : 0;
            }
        }
        List<Hero> present = desk.heroes()
                .values()
                .filter(hero -> desk.tokens().has(hero.id()))
                .toList();
        List<Hero> party = present.isEmpty() ? desk.heroes().values().toList() : present;
        if (xp > 0 && !party.isEmpty()) {
            EncounterBudget budget = EncounterBudget.of(party.stream()
                    .map(hero -> Sheets.of(desk.sheets(), hero).level())
                    .toList());
            views.put(new DifficultyView(xp, budget.rate(xp), budget.low(), budget.moderate(), budget.high()));
        }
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
