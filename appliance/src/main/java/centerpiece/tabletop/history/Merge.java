package centerpiece.tabletop.history;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import centerpiece.game.Counted;
import centerpiece.game.Fields;
import centerpiece.game.FreeText;
import centerpiece.game.Listed;
import centerpiece.game.MergedByField;
import centerpiece.tabletop.state.Bits;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Entities;
import centerpiece.tabletop.state.Fog;
import centerpiece.tabletop.state.IdMap;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.state.StoredKind;
import centerpiece.tabletop.state.Tabletop;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Applies the difference between two states to a third, so that what others have done in between stays. It goes down through
 * maps by id, {@link MergedByField} records, lists, free text, counts and the specks of fog.
 */
public final class Merge {
    /** Where both changed the very same thing, a revision is the later act and wins, while undo gives way. */
    private final boolean revising;

    private final List<Campaign> versions;
    private boolean leftSomething;

    /** @param whole false if some of the difference was left out, because it had been changed again */
    record Undone(Campaign campaign, boolean whole) {}

    private Merge(boolean revising, Campaign... versions) {
        this.revising = revising;
        this.versions = List.of(versions);
    }

    static Undone undoing(Campaign now, Campaign from, Campaign to) {
        var merge = new Merge(false, now, from, to);
        Campaign merged = merge.campaign(now, from, to);
        return new Undone(merged, !merge.leftSomething);
    }

    /** {@code from} and {@code to} are what two versions of one command made of {@code now}. */
    public static Tabletop revising(Tabletop now, Tabletop from, Tabletop to) {
        var merge = new Merge(true, now.campaign());
        return to.with(merge.campaign(now.campaign(), from.campaign(), to.campaign()))
                .holding(merge.entities(now.entities(), from.entities(), to.entities()));
    }

    private Campaign campaign(Campaign now, Campaign from, Campaign to) {
        return now.withScenes(byId(now.scenes(), from.scenes(), to.scenes(), id -> null))
                .holding(entities(now.entities(), from.entities(), to.entities()));
    }

    private Entities entities(Entities now, Entities from, Entities to) {
        Set<StoredKind<?>> kinds = new LinkedHashSet<>(to.kindsChangedSince(from));
        if (revising) {
            kinds.addAll(to.kindsChangedSince(now));
        }
        Entities merged = now;
        for (StoredKind<?> kind : kinds) {
            merged = kind(kind, merged, from, to);
        }
        return merged;
    }

    private <V extends Record> Entities kind(StoredKind<V> kind, Entities now, Entities from, Entities to) {
        if (kind.staysOnTheBox()) {
            return revising ? now.withAll(kind, to.all(kind)) : now;
        }
        Function<String, @Nullable V> blank = id -> versions.stream()
                .flatMap(campaign -> Stream.ofNullable(kind.blank(campaign, id)))
                .findFirst()
                .orElse(null);
        return now.withAll(kind, byId(now.all(kind), from.all(kind), to.all(kind), blank));
    }

    @SuppressWarnings("unchecked") // Merging three values gives one of their type.
    private <V> IdMap<V> byId(IdMap<V> now, IdMap<V> from, IdMap<V> to, Function<String, @Nullable V> blanks) {
        IdMap<V> merged = now;
        for (String id : to.changedSince(from)) {
            V blank = Objects.equals(now.get(id), from.get(id)) ? null : blanks.apply(id);
            Function<IdMap<V>, @Nullable V> in = values -> values.has(id) ? values.get(id) : blank;
            V value = blank == null && !to.has(id) ? null : (V) value(in.apply(now), in.apply(from), in.apply(to));
            merged = merged.with(id, !to.has(id) && Objects.equals(value, blank) ? null : value);
        }
        return merged;
    }

    @SuppressWarnings("unchecked") // The three are always the same component of the same record.
    private @Nullable Object value(@Nullable Object now, @Nullable Object from, @Nullable Object to) {
        if (Objects.equals(from, to)) {
            return now;
        }
        if (Objects.equals(now, from)) {
            return to;
        }
        if (now == null || from == null || to == null) {
            return clash(now, to);
        }
        return switch (now) {
            case IdMap<?> map -> byId((IdMap<Object>) map, (IdMap<Object>) from, (IdMap<Object>) to, id -> null);
            case Entities entities -> entities(entities, (Entities) from, (Entities) to);
            case List<?> list -> list(list, (List<?>) from, (List<?>) to);
            case Fog fog -> fog(fog, (Fog) from, (Fog) to);
            case MergedByField record -> Fields.rebuilt(record, field -> component(field, record, from, to));
            default -> clash(now, to);
        };
    }

    private @Nullable Object clash(@Nullable Object now, @Nullable Object to) {
        leftSomething |= !Objects.equals(now, to);
        return revising ? to : now;
    }

    @SuppressWarnings("unchecked") // Counted allows only these two types.
    private @Nullable Object component(RecordComponent field, Object current, Object old, Object wanted) {
        Object now = Fields.read(field, current);
        Object from = Fields.read(field, old);
        Object to = Fields.read(field, wanted);
        if (now == null || from == null || to == null || from.equals(to) || now.equals(from)) {
            return value(now, from, to);
        }
        if (field.isAnnotationPresent(FreeText.class)) {
            return now.equals(to)
                    ? now
                    : TextMerge.onto((String) now, (String) from, (String) to, revising, this::clashingLines);
        }
        Counted counted = field.getAnnotation(Counted.class);
        if (counted == null) {
            return value(now, from, to);
        }
        if (now instanceof IdMap<?> counts) {
            return counts((IdMap<Integer>) counts, (IdMap<Integer>) from, (IdMap<Integer>) to);
        }
        int most = Arrays.stream(current.getClass().getRecordComponents())
                .filter(other -> other.getName().equals(counted.atMost()))
                .mapToInt(other -> (int) requireNonNull(component(other, current, old, wanted)))
                .findFirst()
                .orElse(Integer.MAX_VALUE);
        return Math.clamp((long) (int) now + (int) to - (int) from, 0, Math.max(most, Math.max((int) now, (int) to)));
    }

    /** Two people who changed the same words both keep them. */
    private List<String> clashingLines(List<String> now, List<String> to) {
        leftSomething = true;
        return revising ? Stream.concat(now.stream(), to.stream()).toList() : now;
    }

    private static IdMap<Integer> counts(IdMap<Integer> now, IdMap<Integer> from, IdMap<Integer> to) {
        IdMap<Integer> merged = now;
        for (String id : to.changedSince(from)) {
            int count = requireNonNullElse(now.get(id), 0)
                    + requireNonNullElse(to.get(id), 0)
                    - requireNonNullElse(from.get(id), 0);
            merged = merged.with(id, count > 0 ? count : null);
        }
        return merged;
    }

    /** Numbers and points go by their place in the list, and named entries by their names. Any other list is one value. */
    private @Nullable Object list(List<?> now, List<?> from, List<?> to) {
        Object sample = (from.isEmpty() ? to : from).getFirst();
        if ((sample instanceof Number || sample instanceof Point)
                && now.size() == from.size()
                && to.size() == from.size()) {
            return IntStream.range(0, now.size())
                    .mapToObj(i -> value(now.get(i), from.get(i), to.get(i)))
                    .toList();
        }
        if (!(sample instanceof Listed || sample instanceof Enum<?> || sample instanceof String)) {
            return clash(now, to);
        }
        Map<String, Object> current = byName(now);
        Map<String, Object> old = byName(from);
        Map<String, Object> wanted = byName(to);
        List<Object> merged = new ArrayList<>();
        current.forEach((name, entry) -> {
            if (wanted.containsKey(name) || !old.containsKey(name)) {
                merged.add(requireNonNull(value(entry, old.get(name), wanted.get(name))));
            }
        });
        int place = 0;
        for (var entry : wanted.entrySet()) {
            Object added =
                    current.containsKey(entry.getKey()) ? null : value(null, old.get(entry.getKey()), entry.getValue());
            if (added != null) {
                merged.add(Math.min(place, merged.size()), added);
            }
            place++;
        }
        return List.copyOf(merged);
    }

    /** A second entry of one name is another entry. */
    private static Map<String, Object> byName(List<?> list) {
        Map<String, Integer> met = new HashMap<>();
        Map<String, Object> entries = new LinkedHashMap<>();
        for (Object entry : list) {
            String name = entry instanceof Listed listed ? listed.listedAs() : entry.toString();
            entries.put(met.merge(name, 1, Integer::sum) + " " + name, entry);
        }
        return entries;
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
}
