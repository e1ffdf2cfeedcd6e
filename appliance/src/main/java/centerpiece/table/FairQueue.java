package centerpiece.table;

import java.util.ArrayDeque;
import java.util.LinkedHashMap;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** Takes from its senders in turn, so that however much one of them has queued, the others wait for only one task of it. */
@SuppressWarnings("WaitNotInLoop") // Its callers loop.
final class FairQueue<T> {
    private final int roomEach;
    private final LinkedHashMap<String, Queue<T>> bySender = new LinkedHashMap<>();

    FairQueue(int roomEach) {
        this.roomEach = roomEach;
    }

    /** False if this sender has no room within the wait, or sooner. */
    synchronized boolean offer(String sender, T task, long waitMs) throws InterruptedException {
        if (isFull(sender) && waitMs > 0) {
            wait(waitMs);
        }
        if (isFull(sender)) {
            return false;
        }
        bySender.computeIfAbsent(sender, none -> new ArrayDeque<>()).add(task);
        notifyAll();
        return true;
    }

    /** Null if nothing has come within the wait, or sooner. */
    synchronized @Nullable T poll(long waitMs) throws InterruptedException {
        if (Thread.interrupted()) {
            throw new InterruptedException();
        }
        if (bySender.isEmpty()) {
            wait(waitMs);
        }
        var first = bySender.pollFirstEntry();
        if (first == null) {
            return null;
        }
        if (first.getValue().size() == roomEach) {
            notifyAll();
        }
        T task = first.getValue().remove();
        if (!first.getValue().isEmpty()) {
            bySender.put(first.getKey(), first.getValue());
        }
        return task;
    }

    private boolean isFull(String sender) {
        Queue<T> own = bySender.get(sender);
        return own != null && own.size() >= roomEach;
    }
}
