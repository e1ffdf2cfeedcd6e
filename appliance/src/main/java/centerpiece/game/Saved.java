package centerpiece.game;

import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiConsumer;

/** A game's rows as the store has them. */
public interface Saved {
    <T extends Record> Optional<T> one(String key, Class<T> type);

    /**
     * Visits the rows whose keys start with the prefix, by the rest of their key, without holding them all. A row that cannot be
     * read as that type goes to {@code unreadable} instead.
     */
    <T extends Record> void each(
            String prefix, Class<T> type, BiConsumer<String, T> visit, BiConsumer<String, RuntimeException> unreadable);

    default <T extends Record> void each(String prefix, Class<T> type, BiConsumer<String, T> visit) {
        each(prefix, type, visit, (rest, fault) -> {
            throw fault;
        });
    }

    /** The same rows, in key order. */
    default <T extends Record> Map<String, T> all(String prefix, Class<T> type) {
        Map<String, T> found = new TreeMap<>();
        each(prefix, type, found::put);
        return Collections.unmodifiableMap(found);
    }
}
