package centerpiece.game;

import java.util.Map;
import java.util.Optional;

/** A game's rows as the store has them. */
public interface Saved {
    <T extends Record> Optional<T> one(String key, Class<T> type);

    /** The rows whose keys start with the prefix, in key order, by the rest of their key. */
    <T extends Record> Map<String, T> all(String prefix, Class<T> type);
}
