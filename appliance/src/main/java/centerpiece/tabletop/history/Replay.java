package centerpiece.tabletop.history;

import static java.util.Objects.requireNonNull;

import centerpiece.game.Fields;
import centerpiece.tabletop.state.Bits;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Fog;
import centerpiece.tabletop.state.Piecewise;
import centerpiece.tabletop.state.Shelf;
import java.util.BitSet;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Applies the difference between two campaigns to a third. It goes down through shelves, {@link Piecewise} records and
 * the specks of fog, and where someone has changed the very same thing since, it leaves their change.
 */
final class Replay {
    private Replay() {}

    static Campaign onto(Campaign now, Campaign from, Campaign to) {
        return (Campaign) requireNonNull(merge(now, from, to));
    }

    @SuppressWarnings("unchecked") // The three are always the same component of the same record.
    private static @Nullable Object merge(@Nullable Object now, @Nullable Object from, @Nullable Object to) {
        if (Objects.equals(from, to)) {
            return now;
        }
        if (Objects.equals(now, from)) {
            return to;
        }
        if (now == null || from == null || to == null) {
            return now;
        }
        return switch (now) {
            case Shelf<?> shelf -> shelf((Shelf<Object>) shelf, (Shelf<Object>) from, (Shelf<Object>) to);
            case Fog fog -> fog(fog, (Fog) from, (Fog) to);
            case Piecewise record -> components(record, from, to);
            default -> now;
        };
    }

    private static Shelf<Object> shelf(Shelf<Object> now, Shelf<Object> from, Shelf<Object> to) {
        Shelf<Object> merged = now;
        for (String id : to.changedSince(from)) {
            merged = merged.with(id, to.has(id) ? merge(now.get(id), from.get(id), to.get(id)) : null);
        }
        return merged;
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

    private static Object components(Piecewise now, Object from, Object to) {
        return Fields.rebuilt(
                now, field -> merge(Fields.read(field, now), Fields.read(field, from), Fields.read(field, to)));
    }
}
