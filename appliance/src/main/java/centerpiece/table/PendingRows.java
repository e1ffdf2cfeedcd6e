package centerpiece.table;

import centerpiece.game.Identity;
import centerpiece.game.Saved;
import centerpiece.game.Write;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;

/** Rows that the loop has written and the store has yet to commit. Each write replaces the last to its address. */
final class PendingRows {
    /** An instance for each write, so that one made during a commit is told from the one that was committed. */
    private record Pending(Write write) {}

    private final Map<Store.Address, Pending> rows = new HashMap<>();

    synchronized void add(List<Write> writes) {
        for (Write write : writes) {
            if (write.key().equals(Write.ALL)) {
                rows.keySet().removeIf(address -> address.owner().equals(write.owner()));
            }
            rows.put(new Store.Address(write.owner(), write.key()), new Pending(write));
        }
    }

    /** Adds what is pending to a commit, and returns what to run once that has succeeded. */
    synchronized Runnable addTo(Map<Store.Address, Record> written, Set<Store.Address> removed) {
        Map<Store.Address, Pending> taken = new HashMap<>(rows);
        taken.forEach((address, pending) -> Optional.ofNullable(pending.write().row())
                .ifPresentOrElse(row -> written.put(address, row), () -> removed.add(address)));
        return () -> forget(taken);
    }

    /** What the store will hold of an owner that has not been removed. */
    synchronized Saved over(Saved committed, String owner) {
        Map<String, Optional<Record>> newer = new HashMap<>();
        rows.forEach((address, pending) -> {
            if (address.owner().equals(owner)) {
                newer.put(address.key(), Optional.ofNullable(pending.write().row()));
            }
        });
        return newer.isEmpty() ? committed : new Overlaid(committed, newer);
    }

    private synchronized void forget(Map<Store.Address, Pending> committed) {
        committed.forEach((address, pending) ->
                rows.computeIfPresent(address, (same, now) -> Identity.same(now, pending) ? null : now));
    }

    private record Overlaid(Saved committed, Map<String, Optional<Record>> newer) implements Saved {
        @Override
        public <T extends Record> Optional<T> one(String key, Class<T> type) {
            Optional<Record> row = newer.get(key);
            return row == null ? committed.one(key, type) : row.map(type::cast);
        }

        @Override
        public <T extends Record> void each(
                String prefix,
                Class<T> type,
                BiConsumer<String, T> visit,
                BiConsumer<String, RuntimeException> unreadable) {
            committed.each(
                    prefix,
                    type,
                    (rest, row) -> {
                        if (!newer.containsKey(prefix + rest)) {
                            visit.accept(rest, row);
                        }
                    },
                    (rest, fault) -> {
                        if (!newer.containsKey(prefix + rest)) {
                            unreadable.accept(rest, fault);
                        }
                    });
            newer.forEach((key, row) -> row.filter(kept -> key.startsWith(prefix))
                    .ifPresent(kept -> visit.accept(key.substring(prefix.length()), type.cast(kept))));
        }
    }
}
