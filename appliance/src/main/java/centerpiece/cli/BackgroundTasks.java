package centerpiece.cli;

import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Recurring work off the loop. A chore that fails is logged, and runs again at its next turn. */
public final class BackgroundTasks implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(BackgroundTasks.class);

    interface Task {
        void run() throws IOException;
    }

    private final ScheduledExecutorService worker = Executors.newSingleThreadScheduledExecutor(
            Thread.ofPlatform().name("chores").daemon().factory());

    @SuppressWarnings("FutureReturnValueIgnored") // Failures are caught inside.
    void every(Duration period, Task task) {
        worker.scheduleWithFixedDelay(() -> attempt(task), 0, period.toMillis(), TimeUnit.MILLISECONDS);
    }

    void soon(Task task) {
        if (!worker.isShutdown()) {
            worker.execute(() -> attempt(task));
        }
    }

    private static void attempt(Task task) {
        try {
            task.run();
        } catch (IOException | RuntimeException e) {
            LOG.warn("A chore failed: {}", e.toString());
        }
    }

    /** Lets a running chore finish, unless it is one that waits for a network. */
    @Override
    public void close() {
        worker.shutdown();
        try {
            worker.awaitTermination(3, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
