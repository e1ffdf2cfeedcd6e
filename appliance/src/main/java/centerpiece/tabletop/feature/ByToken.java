package centerpiece.tabletop.feature;

import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.IdMap;
import centerpiece.tabletop.state.StoredKind;
import centerpiece.tabletop.state.Token;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;

/** For a kind that the campaign keeps under tokens' ids, so that each value follows its token between scenes. */
public final class ByToken {
    private ByToken() {}

    /** Drops the values of tokens that have left their last scene, and of characters that have left the roster. */
    public static <V extends Record> Campaign withoutGone(StoredKind<V> kind, Campaign before, Campaign after) {
        IdMap<V> values = after.all(kind);
        if (values.size() == 0) {
            return after;
        }
        Set<String> suspects = new TreeSet<>(after.heroes().changedSince(before.heroes()));
        for (String id : after.scenes().changedSince(before.scenes())) {
            IdMap<Token> now = after.tokensOn(id);
            before.tokensOn(id).changedSince(now).stream()
                    .filter(token -> !now.has(token))
                    .forEach(suspects::add);
        }
        Campaign kept = after;
        for (String id : suspects) {
            if (values.has(id)
                    && !after.heroes().has(id)
                    && after.scenes().values().noneMatch(scene -> scene.tokens().has(id))) {
                kept = kept.with(kind, id, null);
            }
        }
        return kept;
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
}
