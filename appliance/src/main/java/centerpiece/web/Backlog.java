package centerpiece.web;

import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** What a screen has yet to read. One that stops reading is cut off, and comes back to a snapshot. */
final class Backlog {
    static final int MAX_CHARS = 512 * 1024;

    private static final int FRAME_OVERHEAD = 256;
    private static final int LARGE = MAX_CHARS / 4;

    private final AtomicInteger chars = new AtomicInteger();
    private final AtomicBoolean sendingLarge = new AtomicBoolean();

    /** Returns what to run once the message is sent, or null if there is no room for it. */
    @Nullable
    Runnable add(String text) {
        // One large message at a time is not counted, or a big snapshot could never get through.
        if (text.length() > LARGE && sendingLarge.compareAndSet(false, true)) {
            return () -> sendingLarge.set(false);
        }
        int cost = text.length() + FRAME_OVERHEAD;
        return chars.addAndGet(cost) > MAX_CHARS ? null : () -> chars.addAndGet(-cost);
    }

    boolean isEmpty() {
        return chars.get() == 0 && !sendingLarge.get();
    }
}
