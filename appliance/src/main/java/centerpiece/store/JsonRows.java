package centerpiece.store;

import centerpiece.game.Saved;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import tools.jackson.databind.json.JsonMapper;

/** Rows as JSON text, read as the records that their game asks for. */
public final class JsonRows implements Saved {
    private static final JsonMapper JSON = JsonMapper.builder().build();

    private final TreeMap<String, String> rows;
    private final JsonMapper reader;

    public JsonRows(Map<String, String> rows) {
        this(rows, JSON);
    }

    /** With a stricter reader, for rows that this box did not write. */
    public JsonRows(Map<String, String> rows, JsonMapper reader) {
        this.reader = reader;
        this.rows = new TreeMap<>(rows);
    }

    public static String write(Record row) {
        return JSON.writeValueAsString(row);
    }

    @Override
    public <T extends Record> Optional<T> one(String key, Class<T> type) {
        return Optional.ofNullable(rows.get(key)).map(json -> reader.readValue(json, type));
    }

    @Override
    public <T extends Record> Map<String, T> all(String prefix, Class<T> type) {
        Map<String, T> found = new LinkedHashMap<>();
        rows.subMap(prefix, prefix + Character.MAX_VALUE)
                .forEach((key, json) -> found.put(key.substring(prefix.length()), reader.readValue(json, type)));
        return Collections.unmodifiableMap(found);
    }
}
