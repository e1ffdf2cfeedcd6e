package centerpiece.tabletop.state;

import centerpiece.game.MergedByField;
import centerpiece.game.Require;
import centerpiece.game.Words;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A player character. Its tokens hold only a place.
 *
 * @param order its place in the roster
 * @param cls its class as it was typed
 */
@RecordBuilder
public record Hero(
        String id, int order, String cls, @Nullable ClassId classId, Creature creature)
        implements MergedByField, HeroBuilder.With {
    public static final int MAX = 200;
    public static final int MAX_CLASS = 100;

    public static final StoredKind<Hero> KIND = StoredKind.many(StoredKind.Home.CAMPAIGN, "character", Hero.class)
            .identifiedBy(Hero::id)
            .checkedBy((hero, place) -> {
                // Those two stand for the DM and the panel as the owners of marks.
                StoredKind.require(!Set.of("dm", "table").contains(hero.id), "a character's id");
                Require.atMost("The class", hero.cls, MAX_CLASS);
                hero.creature.check(true);
            })
            .uniquelyNamed(Hero::name)
            .atMost(MAX, "characters")
            .withMedia(hero -> hero.creature.look().portrait(), hero -> Words.of("the portrait of {0}", hero.name()));

    public String name() {
        return creature.look().name();
    }
}
