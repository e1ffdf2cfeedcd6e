package centerpiece.tabletop.state;

import centerpiece.fifth.StatBlock;
import centerpiece.game.MergedByField;
import centerpiece.game.Words;
import io.soabase.recordbuilder.core.RecordBuilder;
import org.jspecify.annotations.Nullable;

/**
 * What the tokens of one enemy, ally or item share. It is stored once, and goes when it is neither saved nor on a scene.
 *
 * @param saved whether the DM keeps it for reuse
 * @param block the id of its stat block in {@link #BLOCKS}, if it has one
 */
@RecordBuilder
public record Monster(
        Look look,
        Stats stats,
        Weapon weapon,
        boolean saved,
        @Nullable String block) implements MergedByField, MonsterBuilder.With {
    public static final int MAX_SAVED = 500;
    public static final int MAX_BLOCKS = 1000;
    public static final int MAX_ACTIONS_IN_ALL = 20_000;
    public static final int MAX_TEXT_IN_ALL = 4_000_000;

    /** A campaign keeps its own copy of each that it uses, so that a new bestiary changes no stored token. */
    public static final StoredKind<StatBlock> BLOCKS = StoredKind.many(
                    StoredKind.Home.CAMPAIGN, "stat-block", StatBlock.class)
            .checkedBy((block, place) -> block.check())
            .atMost(MAX_BLOCKS, "stat blocks")
            .limited(new StoredKind.Limit<>(
                    false,
                    MAX_ACTIONS_IN_ALL,
                    (block, scene) -> block.actions().size(),
                    Words.of("The limit is {0} actions over all stat blocks.", MAX_ACTIONS_IN_ALL)))
            .atMostText(MAX_TEXT_IN_ALL, StatBlock::allText, "stat blocks");

    public static final StoredKind<Monster> KIND = StoredKind.many(StoredKind.Home.CAMPAIGN, "monster", Monster.class)
            .checkedBy((monster, place) ->
                    Creature.of(monster.look, monster.stats, monster.weapon).check(false))
            .limited(new StoredKind.Limit<>(
                    false,
                    MAX_SAVED,
                    (monster, scene) -> monster.saved ? 1 : 0,
                    Words.of("The limit is {0} saved monsters.", MAX_SAVED)))
            .atMost(Token.MAX_IN_ALL + MAX_SAVED, "kinds of monster")
            .withMedia(
                    monster -> monster.look.portrait(),
                    monster -> Words.of("the portrait of {0}", monster.look.name()));

    /** Unhurt, and not saved. */
    public static Monster like(Creature creature) {
        Stats stats = creature.stats();
        return new Monster(
                creature.look(),
                new Stats(stats.maxHp(), stats.maxHp(), stats.ac(), stats.initiative()),
                creature.weapon(),
                false,
                null);
    }
}
