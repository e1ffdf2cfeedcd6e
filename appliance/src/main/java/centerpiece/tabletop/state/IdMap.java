package centerpiece.tabletop.state;

import centerpiece.game.Copies;
import centerpiece.game.Identity;
import centerpiece.game.Refusal;
import centerpiece.game.Wording;
import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An immutable map by id, kept in small buckets. A change copies one bucket, and a view drawn bucket by bucket redraws
 * only that one, so a move costs the same among 500 tokens as among 50. Library maps do not show which of their parts
 * two versions share, which saving and drawing both rely on.
 */
public final class IdMap<V> {
    private static final int BUCKETS = Integer.SIZE;
    private static final IdMap<?> EMPTY = new IdMap<>(Collections.nCopies(BUCKETS, Map.of()), 0, 0);

    private final List<Map<String, V>> buckets;
    private final int size;

    /** A bit for each bucket that holds anything, since most maps are nearly empty. */
    private final int filled;

    private IdMap(List<Map<String, V>> buckets, int size, int filled) {
        this.filled = filled;
        this.buckets = List.copyOf(buckets);
        this.size = size;
    }

    @SuppressWarnings("unchecked") // It holds no value of any type.
    public static <V> IdMap<V> empty() {
        return (IdMap<V>) EMPTY;
    }

    @JsonCreator
    public static <V> IdMap<V> of(Map<String, V> entries) {
        return IdMap.<V>empty().holding(entries);
    }

    /** Exactly these entries. It shares the buckets that they leave as they were. */
    public IdMap<V> holding(Map<String, V> entries) {
        List<Map<String, V>> next = new ArrayList<>();
        for (int i = 0; i < BUCKETS; i++) {
            next.add(new LinkedHashMap<>());
        }
        entries.forEach((id, value) -> next.get(bucketOf(id)).put(id, value));
        for (int i = 0; i < BUCKETS; i++) {
            next.set(i, next.get(i).equals(buckets.get(i)) ? buckets.get(i) : Collections.unmodifiableMap(next.get(i)));
        }
        return IntStream.range(0, BUCKETS).allMatch(i -> Identity.same(next.get(i), buckets.get(i)))
                ? this
                : new IdMap<>(
                        next,
                        entries.size(),
                        entries.keySet().stream()
                                .mapToInt(id -> 1 << bucketOf(id))
                                .reduce(0, (a, b) -> a | b));
    }

    public @Nullable V get(@Nullable String id) {
        return id == null ? null : buckets.get(bucketOf(id)).get(id);
    }

    public boolean has(@Nullable String id) {
        return get(id) != null;
    }

    /** Refuses an unknown id, as "There is no such {@code thing}". */
    public V require(@Nullable String id, @Wording String thing) {
        V value = get(id);
        if (value == null) {
            throw Refusal.missing(thing);
        }
        return value;
    }

    /** With null, removes the entry. */
    public IdMap<V> with(String id, @Nullable V value) {
        int index = bucketOf(id);
        Map<String, V> old = buckets.get(index);
        if (Identity.same(old.get(id), value)) {
            return this;
        }
        Map<String, V> bucket = value == null ? Copies.without(old, id) : Copies.with(old, id, value);
        List<Map<String, V>> next = new ArrayList<>(buckets);
        next.set(index, bucket);
        return new IdMap<>(
                next,
                size + bucket.size() - old.size(),
                bucket.isEmpty() ? filled & ~(1 << index) : filled | 1 << index);
    }

    public IdMap<V> map(UnaryOperator<V> change) {
        IdMap<V> shelf = this;
        for (Map<String, V> bucket : buckets) {
            for (var entry : bucket.entrySet()) {
                shelf = shelf.with(entry.getKey(), change.apply(entry.getValue()));
            }
        }
        return shelf;
    }

    public int size() {
        return size;
    }

    /** In no order that a rule may rely on. */
    public Stream<V> values() {
        List<V> values = new ArrayList<>(size);
        forEach((id, value) -> values.add(value));
        return values.stream();
    }

    public Stream<String> ids() {
        List<String> ids = new ArrayList<>(size);
        forEach((id, value) -> ids.add(id));
        return ids.stream();
    }

    public void forEach(BiConsumer<String, V> visit) {
        for (int rest = filled; rest != 0; rest &= rest - 1) {
            buckets.get(Integer.numberOfTrailingZeros(rest)).forEach(visit);
        }
    }

    /** As it is stored inside a row: by id, with nothing of the buckets. */
    @JsonValue
    public SortedMap<String, V> sorted() {
        var all = new TreeMap<String, V>();
        forEach(all::put);
        return all;
    }

    public List<Map<String, V>> buckets() {
        return buckets;
    }

    /** The ids that were added, removed or changed. */
    public Set<String> changedSince(IdMap<V> before) {
        if (Identity.same(this, before)) {
            return Set.of();
        }
        Set<String> ids = new TreeSet<>();
        for (int rest = filled | before.filled; rest != 0; rest &= rest - 1) {
            int i = Integer.numberOfTrailingZeros(rest);
            if (!Identity.same(buckets.get(i), before.buckets.get(i))) {
                Map<String, V> old = before.buckets.get(i);
                Map<String, V> now = buckets.get(i);
                now.forEach((id, value) -> {
                    if (!Objects.equals(value, old.get(id))) {
                        ids.add(id);
                    }
                });
                old.forEach((id, value) -> {
                    if (!now.containsKey(id)) {
                        ids.add(id);
                    }
                });
            }
        }
        return ids;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        if (!(other instanceof IdMap<?> that) || size != that.size) {
            return false;
        }
        for (int i = 0; i < BUCKETS && !Identity.same(buckets, that.buckets); i++) {
            if (!Objects.equals(buckets.get(i), that.buckets.get(i))) {
                return false;
            }
        }
        return true;
    }

    @Override
    public int hashCode() {
        return buckets.hashCode();
    }

    private static int bucketOf(String id) {
        return Math.floorMod(id.hashCode(), BUCKETS);
    }
}
