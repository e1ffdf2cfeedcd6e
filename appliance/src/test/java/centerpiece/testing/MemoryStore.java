package centerpiece.testing;

import centerpiece.game.Saved;
import centerpiece.game.Write;
import centerpiece.store.JsonRows;
import centerpiece.table.Store;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;

/** Keeps rows as the same JSON as the real store does, so a restart in a test proves that they read back. */
public final class MemoryStore implements Store {
    private final Map<String, TreeMap<String, String>> owners = new HashMap<>();
    public volatile boolean full;
    public int commits;
    public Set<Address> lastWritten = Set.of();

    @Override
    public Saved read(String owner) {
        return new JsonRows((first, last, visit) ->
                rows(owner).subMap(first, true, last, true).forEach(visit));
    }

    @Override
    public Set<String> keys(String owner) {
        return Set.copyOf(rows(owner).keySet());
    }

    @Override
    public void commit(Map<Address, Record> written, Set<Address> removed) {
        if (full) {
            throw new IllegalStateException("disk full");
        }
        for (Address address : removed) {
            if (address.key().equals(Write.ALL)) {
                owners.remove(address.owner());
            } else {
                rows(address.owner()).remove(address.key());
            }
        }
        written.forEach((address, row) -> rows(address.owner()).put(address.key(), JsonRows.write(row)));
        lastWritten = Set.copyOf(written.keySet());
        commits++;
    }

    public Map<String, String> everything() {
        Map<String, String> all = new TreeMap<>();
        owners.forEach((owner, rows) -> rows.forEach((key, json) -> all.put(owner + " " + key, json)));
        return all;
    }

    public NavigableMap<String, String> rows(String owner) {
        return owners.computeIfAbsent(owner, unused -> new TreeMap<>());
    }
}
