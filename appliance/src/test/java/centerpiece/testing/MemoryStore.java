package centerpiece.testing;

import centerpiece.game.Saved;
import centerpiece.store.JsonRows;
import centerpiece.table.Store;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Keeps rows as the same JSON as the real store does, so a restart in a test proves that they read back. */
public final class MemoryStore implements Store {
    private final Map<String, Map<String, String>> owners = new HashMap<>();
    public volatile boolean full;
    public int commits;

    @Override
    public Saved read(String owner) {
        return new JsonRows(rows(owner));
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
        written.forEach((address, row) -> rows(address.owner()).put(address.key(), JsonRows.write(row)));
        removed.forEach(address -> rows(address.owner()).remove(address.key()));
        commits++;
    }

    public Map<String, String> everything() {
        Map<String, String> all = new TreeMap<>();
        owners.forEach((owner, rows) -> rows.forEach((key, json) -> all.put(owner + " " + key, json)));
        return all;
    }

    public Map<String, String> rows(String owner) {
        return owners.computeIfAbsent(owner, unused -> new TreeMap<>());
    }
}
