package centerpiece.tabletop.state;

import centerpiece.game.Copies;
import centerpiece.game.Identity;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/** Stored values, by kind and id. */
public record Entities(Map<StoredKind<?>, IdMap<?>> byKind) {
    public static final Entities NONE = new Entities(Map.of());

    @SuppressWarnings("unchecked") // Only withAll fills the map, and it pairs the types.
    public <V extends Record> IdMap<V> all(StoredKind<V> kind) {
        return (IdMap<V>) byKind.getOrDefault(kind, IdMap.empty());
    }

    public <V extends Record> Entities withAll(StoredKind<V> kind, IdMap<V> values) {
        if (Identity.same(values, all(kind))) {
            return this;
        }
        return new Entities(values.size() == 0 ? Copies.without(byKind, kind) : Copies.with(byKind, kind, values));
    }

    /** The kinds of which the two may hold different values. */
    public Set<StoredKind<?>> kindsChangedSince(Entities before) {
        Set<StoredKind<?>> kinds = new LinkedHashSet<>(before.byKind.keySet());
        kinds.addAll(byKind.keySet());
        kinds.removeIf(kind -> Identity.same(byKind.get(kind), before.byKind.get(kind)));
        return kinds;
    }
}
