package centerpiece.tabletop.state;

import centerpiece.game.Copies;
import centerpiece.game.Identity;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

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
    public List<StoredKind<?>> kindsChangedSince(Entities before) {
        if (Identity.same(this, before)) {
            return List.of();
        }
        List<StoredKind<?>> kinds = new ArrayList<>(2);
        before.byKind.forEach((kind, values) -> {
            if (!Identity.same(values, byKind.get(kind))) {
                kinds.add(kind);
            }
        });
        byKind.forEach((kind, values) -> {
            if (!before.byKind.containsKey(kind)) {
                kinds.add(kind);
            }
        });
        return kinds;
    }
}
