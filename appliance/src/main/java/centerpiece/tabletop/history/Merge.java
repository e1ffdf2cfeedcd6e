package centerpiece.tabletop.history;

import static java.util.Objects.requireNonNull;

import centerpiece.game.Fields;
import centerpiece.tabletop.state.Bits;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Entities;
import centerpiece.tabletop.state.Fog;
import centerpiece.tabletop.state.IdMap;
import centerpiece.tabletop.state.MergedByField;
import centerpiece.tabletop.state.StoredKind;
import java.util.BitSet;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Applies the difference between two campaigns to a third. It goes down through maps by id, {@link MergedByField} records and
 * the specks of fog, and where someone has changed the very same thing since, it leaves their change.
 */
final class Merge {
    private Merge() {}

    static Campaign onto(Campaign now, Campaign from, Campaign to) {
        return (Campaign) requireNonNull(merge(now, from, to));
    }

    @SuppressWarnings("unchecked") // The three are always the same component of the same record.
    private static @Nullable Object merge(@Nullable Object now, @Nullable Object from, @Nullable Object to) {
        if (Objects.equals(from, to)) {
            return now;
        }
        // Never a whole campaign at once, because some of its kinds are not undone.
        if (!(now instanceof Campaign || now instanceof Entities) && Objects.equals(now, from)) {
            return to;
        }
        if (now == null || from == null || to == null) {
            return now;
        }
        return switch (now) {
            case IdMap<?> map -> byId((IdMap<Object>) map, (IdMap<Object>) from, (IdMap<Object>) to);
            case Entities entities -> entities(entities, (Entities) from, (Entities) to);
            case Fog fog -> fog(fog, (Fog) from, (Fog) to);
            case MergedByField record -> components(record, from, to);
            default -> now;
        };
    }

    @SuppressWarnings("unchecked") // Merging three values gives one of their type.
    private static <V> IdMap<V> byId(IdMap<V> now, IdMap<V> from, IdMap<V> to) {
        IdMap<V> merged = now;
        for (String id : to.changedSince(from)) {
            merged = merged.with(id, to.has(id) ? (V) merge(now.get(id), from.get(id), to.get(id)) : null);
        }
        return merged;
    }

    private static Entities entities(Entities now, Entities from, Entities to) {
        Entities merged = now;
        for (StoredKind<?> kind : to.kindsChangedSince(from)) {
            merged = kind.staysOnTheBox() ? merged : kind(kind, merged, from, to);
        }
        return merged;
    }

    private static <V extends Record> Entities kind(StoredKind<V> kind, Entities now, Entities from, Entities to) {
        if (!kind.isSingle()) {
            return now.withAll(kind, byId(now.all(kind), from.all(kind), to.all(kind)));
        }
        Function<Entities, @Nullable V> value = entities -> entities.all(kind).size() == 0
                ? kind.usual()
                : entities.all(kind).get(StoredKind.ONLY);
        return now.withAll(
                kind,
                now.all(kind)
                        .with(
                                StoredKind.ONLY,
                                kind.type().cast(merge(value.apply(now), value.apply(from), value.apply(to)))));
    }

    private static Fog fog(Fog now, Fog from, Fog to) {
        if (!now.lattice().equals(from.lattice()) || !from.lattice().equals(to.lattice())) {
            return to;
        }
        BitSet changed = from.revealed().copy();
        changed.xor(to.revealed().copy());
        BitSet bits = now.revealed().copy();
        bits.andNot(changed);
        changed.and(to.revealed().copy());
        bits.or(changed);
        return new Fog(now.lattice(), Bits.of(bits));
    }

    private static Object components(MergedByField now, Object from, Object to) {
        return Fields.rebuilt(
                now, field -> merge(Fields.read(field, now), Fields.read(field, from), Fields.read(field, to)));
    }
}
