package centerpiece.tabletop.state;

import centerpiece.game.Copies;
import centerpiece.game.Identity;
import centerpiece.game.Refusal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An immutable map by id, kept in small buckets. A change copies one bucket, and a view drawn bucket by bucket redraws
 * only that one, so a move costs the same among 500 tokens as among 50.
 */
public final class Shelf<V> {
    private static final int BUCKETS = 32;

    private final List<Map<String, V>> buckets;
    private final int size;

    private Shelf(List<Map<String, V>> buckets, int size) {
        this.buckets = buckets;
        this.size = size;
    }

    public static <V> Shelf<V> empty() {
        return new Shelf<>(Collections.nCopies(BUCKETS, Map.of()), 0);
    }

    public static <V> Shelf<V> of(Map<String, V> entries) {
        return Shelf.<V>empty().holding(entries);
    }

    /** Exactly these entries. It shares the buckets that they leave as they were. */
    public Shelf<V> holding(Map<String, V> entries) {
        List<Map<String, V>> next = new ArrayList<>();
        for (int i = 0; i < BUCKETS; i++) {
            next.add(new LinkedHashMap<>());
        }
        entries.forEach((id, value) -> next.get(bucketOf(id)).put(id, value));
        for (int i = 0; i < BUCKETS; i++) {
            next.set(i, next.get(i).equals(buckets.get(i)) ? buckets.get(i) : Collections.unmodifiableMap(next.get(i)));
        }
        return new Shelf<>(Collections.unmodifiableList(next), entries.size());
    }

    public @Nullable V get(@Nullable String id) {
        return id == null ? null : buckets.get(bucketOf(id)).get(id);
    }

    public boolean has(@Nullable String id) {
        return get(id) != null;
    }

    /** Refuses an unknown id, as "There is no such {@code thing}". */
    public V require(@Nullable String id, String thing) {
        V value = get(id);
        if (value == null) {
            throw Refusal.missing(thing);
        }
        return value;
    }

    public Shelf<V> requireRoom(int more, int max, String things) {
        if (size + more > max) {
            throw Refusal.tooLarge("The limit is " + max + " " + things + ".");
        }
        return this;
    }

    /** With null, removes the entry. */
    public Shelf<V> with(String id, @Nullable V value) {
        int index = bucketOf(id);
        Map<String, V> old = buckets.get(index);
        if (Identity.same(old.get(id), value)) {
            return this;
        }
        Map<String, V> bucket = value == null ? Copies.without(old, id) : Copies.with(old, id, value);
        List<Map<String, V>> next = new ArrayList<>(buckets);
        next.set(index, bucket);
        return new Shelf<>(Collections.unmodifiableList(next), size + bucket.size() - old.size());
    }

    public Shelf<V> map(UnaryOperator<V> change) {
        Shelf<V> shelf = this;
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
        return size == 0 ? Stream.empty() : buckets.stream().flatMap(bucket -> bucket.values().stream());
    }

    public void forEach(BiConsumer<String, V> visit) {
        buckets.forEach(bucket -> bucket.forEach(visit));
    }

    public List<Map<String, V>> buckets() {
        return buckets;
    }

    /** The ids that were added, removed or changed. */
    public Set<String> changedSince(Shelf<V> before) {
        Set<String> ids = new TreeSet<>();
        for (int i = 0; i < BUCKETS; i++) {
            if (!Identity.same(buckets.get(i), before.buckets.get(i))) {
                ids.addAll(buckets.get(i).keySet());
                ids.addAll(before.buckets.get(i).keySet());
            }
        }
        ids.removeIf(id -> Objects.equals(get(id), before.get(id)));
        return ids;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Shelf<?> that && size == that.size && buckets.equals(that.buckets);
    }

    @Override
    public int hashCode() {
        return buckets.hashCode();
    }

    private static int bucketOf(String id) {
        return Math.floorMod(id.hashCode(), BUCKETS);
    }
}
