package centerpiece.tabletop.state;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;

/** Keeps the values of every kind that is declared as {@link StoredKind#belongingToACreature} with their owners. */
public final class CreatureValues {
    private CreatureValues() {}

    public static Campaign copy(Campaign start, String original, String copy) {
        Campaign campaign = start;
        for (StoredKind<?> kind : start.entities().byKind().keySet()) {
            campaign = kind.goesToCopies() ? copy(campaign, kind, original, copy) : campaign;
        }
        return campaign;
    }

    /** Drops those of tokens that have left their last scene, and of characters that have left the roster. */
    public static Campaign withoutGone(Campaign before, Campaign after) {
        Set<String> suspects = new TreeSet<>(after.heroes().changedSince(before.heroes()));
        for (String id : after.scenes().changedSince(before.scenes())) {
            IdMap<Token> now = after.tokensOn(id);
            for (String token : before.tokensOn(id).changedSince(now)) {
                if (!now.has(token)) {
                    suspects.add(token);
                }
            }
        }
        Campaign kept = after;
        for (String id : suspects) {
            if (!after.heroes().has(id) && after.sceneWith(id) == null) {
                for (StoredKind<?> kind : after.entities().byKind().keySet()) {
                    kept = kind.belongsToACreature() ? kept.with(kind, id, null) : kept;
                }
            }
        }
        return kept;
    }

    /** What a search can find a creature by. */
    public static List<String> searchTexts(Campaign campaign, String creature) {
        return campaign.entities().byKind().keySet().stream()
                .flatMap(kind -> kind.searchText(campaign, creature).stream())
                .sorted()
                .toList();
    }

    /** Visits the values that some of a scene's tokens have. */
    public static <V> void forEach(IdMap<V> values, Map<String, Token> tokens, BiConsumer<String, V> visit) {
        for (String id : tokens.keySet()) {
            V value = values.get(id);
            if (value != null) {
                visit.accept(id, value);
            }
        }
    }

    private static <V extends Record> Campaign copy(
            Campaign campaign, StoredKind<V> kind, String original, String copy) {
        return campaign.with(kind, copy, campaign.all(kind).get(original));
    }
}
