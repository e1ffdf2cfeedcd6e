package centerpiece.device;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongSupplier;

/** A thread that takes a step whenever it is woken, or when the time that the last step asked for has come. */
final class StepThread implements AutoCloseable {
    private static final long CLOSE_PATIENCE_MS = 2000;

    private final Thread thread;
    private volatile boolean stopped;

    /** {@code last} runs on the same thread, however that ends. */
    StepThread(String name, LongSupplier clock, LongSupplier step, Runnable last) {
        thread = Thread.ofPlatform().name(name).daemon().unstarted(() -> {
            try {
                while (!stopped) {
                    LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(step.getAsLong() - clock.getAsLong()));
                }
            } finally {
                last.run();
            }
        });
    }

    void start() {
        thread.start();
    }

    void wake() {
        LockSupport.unpark(thread);
    }

    @Override
    public void close() {
        stopped = true;
        wake();
        try {
            thread.join(CLOSE_PATIENCE_MS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
