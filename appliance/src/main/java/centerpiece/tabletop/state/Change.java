package centerpiece.tabletop.state;

import centerpiece.game.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * How the values of one kind differ between two versions of a campaign, on one scene or on none. Finding these costs
 * what changed, since the two versions share all the rest.
 */
public record Change<V extends Record>(
        StoredKind<V> kind,
        @Nullable Scene sceneBefore,
        @Nullable Scene sceneAfter,
        IdMap<V> before,
        IdMap<V> after,
        Set<String> ids) {
    public static List<Change<?>> between(Campaign before, Campaign after) {
        List<Change<?>> changes = new ArrayList<>();
        for (StoredKind<?> kind : after.entities().kindsChangedSince(before.entities())) {
            changes.add(of(kind, null, null, before.entities(), after.entities()));
        }
        for (String id : after.scenes().changedSince(before.scenes())) {
            Scene was = before.scenes().get(id);
            Scene now = after.scenes().get(id);
            Entities old = was == null ? Entities.NONE : was.entities();
            Entities next = now == null ? Entities.NONE : now.entities();
            next.kindsChangedSince(old).forEach(kind -> changes.add(of(kind, was, now, old, next)));
        }
        changes.removeIf(change -> change.ids.isEmpty());
        return changes;
    }

    private static <V extends Record> Change<V> of(
            StoredKind<V> kind, @Nullable Scene was, @Nullable Scene now, Entities old, Entities next) {
        return new Change<>(
                kind, was, now, old.all(kind), next.all(kind), next.all(kind).changedSince(old.all(kind)));
    }

    public @Nullable String scene() {
        return sceneAfter != null ? sceneAfter.id() : sceneBefore != null ? sceneBefore.id() : null;
    }

    /** Adds the pictures and sounds that the changed values named before. */
    public void addOldMedia(Map<String, Words> uses) {
        ids.forEach(id -> Optional.ofNullable(before.get(id)).ifPresent(value -> kind.addMedia(value, uses)));
    }
}
