package centerpiece.table;

import centerpiece.game.Identity;
import centerpiece.game.Saved;
import centerpiece.game.Write;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Carries states from the loop to the store, and holds each reply until its commit. Only the newest state is kept, so a
 * slow or failing disk makes batches larger and costs the loop nothing.
 */
public final class Saver {
    private static final int MAX_HELD_REPLIES = 20_000;

    private final Store store;

    // Shared with the loop, under this object's lock.
    private @Nullable World newest;
    private final PendingRows pending = new PendingRows();
    private final Deque<Runnable> replies = new ArrayDeque<>();
    private boolean waiting;

    // The writer's alone: what the store holds.
    private final Map<String, World.Slot<?, ?>> savedSlots = new HashMap<>();
    private final Map<String, Map<String, Record>> savedRows = new HashMap<>();
    private final Object committing = new Object();
    private final Deque<Runnable> unsentReplies = new ArrayDeque<>();

    public Saver(Store store) {
        this.store = store;
    }

    synchronized void save(World world, List<Write> writes, @Nullable Runnable whenSaved) {
        newest = world;
        pending.add(writes);
        if (whenSaved != null) {
            hold(replies, whenSaved);
        }
        waiting = true;
        notifyAll();
    }

    synchronized void awaitWork() throws InterruptedException {
        while (!waiting) {
            wait();
        }
    }

    /** Commits all that has come, then replies. If the store throws, the next call tries it all again. */
    public void flush() {
        synchronized (committing) {
            commit();
        }
    }

    /** An owner's rows as they will be once all is committed. Any thread may ask. */
    public Saved read(String owner) {
        return pending.over(store.read(owner), owner);
    }

    /** Commits what is waiting, and then lets all the store's rows be replaced. */
    void replace(Runnable replaceRows) {
        synchronized (committing) {
            commit();
            replaceRows.run();
            savedSlots.clear();
            savedRows.clear();
            synchronized (this) {
                newest = null;
            }
        }
    }

    private void commit() {
        Map<Store.Address, Record> written = new HashMap<>();
        Set<Store.Address> removed = new HashSet<>();
        Runnable forgetPending;
        World world;
        synchronized (this) {
            world = newest;
            forgetPending = pending.addTo(written, removed);
            replies.forEach(reply -> hold(unsentReplies, reply));
            replies.clear();
            waiting = false;
        }
        if (world == null) {
            return;
        }
        Map<String, Map<String, Record>> rows = new HashMap<>();
        world.slots().forEach((owner, slot) -> {
            if (!Identity.same(slot, savedSlots.get(owner))) {
                rows.put(owner, compare(owner, slot, written, removed));
            }
        });

        if (!written.isEmpty() || !removed.isEmpty()) {
            store.commit(written, removed);
        }
        savedSlots.putAll(world.slots());
        savedRows.putAll(rows);
        forgetPending.run();
        while (!unsentReplies.isEmpty()) {
            unsentReplies.remove().run();
        }
    }

    private Map<String, Record> compare(
            String owner, World.Slot<?, ?> slot, Map<Store.Address, Record> written, Set<Store.Address> removed) {
        Map<String, Record> before = savedRows.get(owner);
        Map<String, Record> rows = new HashMap<>();
        slot.save(rows::put);
        rows.forEach((key, row) -> {
            if (before == null || !Objects.equals(row, before.get(key))) {
                written.put(new Store.Address(owner, key), row);
            }
        });
        for (String key : before == null ? store.keys(owner) : before.keySet()) {
            if (!rows.containsKey(key)) {
                removed.add(new Store.Address(owner, key));
            }
        }
        return rows;
    }

    /** A dropped reply is safe: the page asks again when it reconnects, and the receipt answers. */
    private static void hold(Deque<Runnable> queue, Runnable reply) {
        if (queue.size() == MAX_HELD_REPLIES) {
            queue.removeFirst();
        }
        queue.add(reply);
    }
}
