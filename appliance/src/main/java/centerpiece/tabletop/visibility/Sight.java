package centerpiece.tabletop.visibility;

import centerpiece.game.MergedByField;
import centerpiece.game.Refusal;
import centerpiece.game.Require;
import centerpiece.tabletop.state.Creature;
import centerpiece.tabletop.state.StoredKind;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Whether the party's tokens lift the fog, and how far they see.
 *
 * @param feet null for as far as the walls allow
 * @param tokenFeet by token id, the ranges that replace the scene's
 */
public record Sight(boolean on, @Nullable Integer feet, Map<String, Integer> tokenFeet) implements MergedByField {
    public static final Sight OFF = new Sight(false, null, Map.of());

    public static final int MAX_RANGES = 40;

    public static final StoredKind<Sight> KIND = StoredKind.one(StoredKind.Home.SCENE, "sight", Sight.class, OFF)
            .checkedBy((sight, place) -> {
                if (sight.tokenFeet.size() > MAX_RANGES) {
                    throw Refusal.tooLarge("The limit is {0} tokens a scene with a range of their own.", MAX_RANGES);
                }
                Stream.concat(Stream.ofNullable(sight.feet), sight.tokenFeet.values().stream())
                        .forEach(feet -> Require.between("The range in feet", feet, 0, Creature.MAX_SIGHT_FEET));
            });
}
