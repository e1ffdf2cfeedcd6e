package centerpiece.store;

import static java.util.Objects.requireNonNull;

import centerpiece.game.Saved;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import tools.jackson.databind.json.JsonMapper;

/** Rows as JSON text, read as the records that their game asks for. */
public final class JsonRows implements Saved {
    static final JsonMapper JSON = JsonMapper.builder().build();

    /** Visits the key and the JSON of each row from one key up to and including another, in key order. */
    public interface Source {
        void between(String first, String last, BiConsumer<String, String> visit);
    }

    private final Source source;
    private final JsonMapper reader;

    public JsonRows(Source source) {
        this(source, JSON);
    }

    /** With a stricter reader, for rows that this box did not write. */
    public JsonRows(Source source, JsonMapper reader) {
        this.source = source;
        this.reader = reader;
    }

    public static String write(Record row) {
        return JSON.writeValueAsString(row);
    }

    @Override
    public <T extends Record> Optional<T> one(String key, Class<T> type) {
        List<T> found = new ArrayList<>();
        source.between(key, key, (same, json) -> found.add(reader.readValue(json, type)));
        return found.stream().findFirst();
    }

    @Override
    public <T extends Record> void each(
            String prefix,
            Class<T> type,
            BiConsumer<String, T> visit,
            BiConsumer<String, RuntimeException> unreadable) {
        source.between(prefix, prefix + Character.MAX_VALUE, (key, json) -> {
            T row;
            try {
                row = requireNonNull(reader.readValue(json, type));
            } catch (RuntimeException fault) {
                unreadable.accept(key.substring(prefix.length()), fault);
                return;
            }
            visit.accept(key.substring(prefix.length()), row);
        });
    }
}
