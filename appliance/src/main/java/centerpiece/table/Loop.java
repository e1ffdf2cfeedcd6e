package centerpiece.table;

import centerpiece.game.Actor;
import centerpiece.game.Command;
import centerpiece.game.Refusal;
import centerpiece.game.Saved;
import centerpiece.game.Words;
import centerpiece.table.lobby.LobbyCommand;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The table's two threads: one that runs every task in turn, and one that writes. */
public final class Loop implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Loop.class);
    private static final int ROOM_EACH = 256;
    private static final String DAEMON = "daemon";
    private static final long RETRY_MS = 1000;
    private static final long SAVE_PATIENCE_SECONDS = 30;

    /** A restore rewrites the whole database, which on a slow card can take minutes. */
    private static final long RESTORE_PATIENCE_SECONDS = 900;

    private final FairQueue<Consumer<Table>> queue = new FairQueue<>(ROOM_EACH);

    /** What the loop asks of itself, as when closing a socket reports the close. Waiting for room would deadlock. */
    private final Queue<Consumer<Table>> own = new ArrayDeque<>();

    private final Table table;
    private final Saver saver;
    private final LongSupplier clock;
    private final Thread runner = Thread.ofPlatform().name("loop").unstarted(this::run);
    private final Thread writer = Thread.ofPlatform().name("writer").unstarted(this::write);

    public Loop(Table table, Saver saver, LongSupplier clock) {
        this.table = table;
        this.saver = saver;
        this.clock = clock;
    }

    public void start() {
        runner.start();
        writer.start();
    }

    public World world() {
        return table.world();
    }

    public long now() {
        return clock.getAsLong();
    }

    public void submit(Consumer<Table> task) {
        submit(DAEMON, task);
    }

    /** One sender's tasks run in order. Waiting for room in the queue holds back that sender and no other. */
    public void submit(String sender, Consumer<Table> task) {
        if (Thread.currentThread().equals(runner)) {
            own.add(task);
            return;
        }
        try {
            while (!queue.offer(sender, task, 1000) && runner.isAlive()) {
                LOG.debug("The loop is behind");
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** Whether the loop gets to a new task within that time. It never waits for the disk, so a slow card does not count. */
    public boolean answersWithin(long ms) {
        var reached = new CompletableFuture<Boolean>();
        try {
            return queue.offer("health", on -> reached.complete(true), 0)
                    && reached.completeOnTimeout(false, ms, TimeUnit.MILLISECONDS)
                            .join();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }

    /** Tells the games of work done off the loop, without waiting. */
    public void report(Command command) {
        submit(on -> on.perform(Actor.DAEMON, command, reply -> {}));
    }

    /** Returns the command's result once it is saved, or throws its refusal. */
    public @Nullable String perform(Actor actor, Command command) {
        return await((on, done) -> on.perform(actor, command, done)).orThrow();
    }

    /** An owner's rows, with all that the loop has written. */
    public Saved stored(String owner) {
        return saver.read(owner);
    }

    /** {@code copyRows} makes this loop's store hold what the other does. */
    public void replace(Store other, Runnable copyRows) {
        await((on, done) -> on.replace(other, copyRows, () -> done.accept(Reply.DONE)), RESTORE_PATIENCE_SECONDS)
                .orThrow();
    }

    private Reply await(BiConsumer<Table, Consumer<Reply>> task) {
        return await(task, SAVE_PATIENCE_SECONDS);
    }

    private Reply await(BiConsumer<Table, Consumer<Reply>> task, long patienceSeconds) {
        var reply = new CompletableFuture<Reply>();
        submit(on -> {
            try {
                task.accept(on, reply::complete);
            } catch (Throwable fault) {
                reply.completeExceptionally(fault);
            }
        });
        var unsaved = new Reply(Refusal.Reason.FAULT, Words.of("That is done, but the box cannot save it yet."), null);
        return reply.completeOnTimeout(unsaved, patienceSeconds, TimeUnit.SECONDS)
                .join();
    }

    private void run() {
        while (true) {
            try {
                long deadline = table.nextDeadline();
                long wait = Math.min(deadline, clock.getAsLong() + 60_000) - clock.getAsLong();
                Consumer<Table> task = !own.isEmpty() ? own.remove() : queue.poll(Math.max(1, wait));
                if (deadline <= clock.getAsLong()) {
                    table.wake();
                }
                if (task != null) {
                    task.accept(table);
                }
            } catch (InterruptedException stopped) {
                return;
            } catch (Throwable fault) {
                LOG.error("A task failed", fault);
            }
        }
    }

    private void write() {
        boolean failing = false;
        try {
            while (true) {
                if (failing) {
                    Thread.sleep(RETRY_MS);
                } else {
                    saver.awaitWork();
                }
                boolean failed = !flush(failing);
                if (failed != failing) {
                    report(new LobbyCommand.ReportSaving(!failed));
                }
                failing = failed;
            }
        } catch (InterruptedException stopped) {
            flush(failing);
        }
    }

    private boolean flush(boolean quietly) {
        try {
            saver.flush();
            return true;
        } catch (Throwable fault) {
            if (!quietly) {
                LOG.error("Saving failed; play goes on and saving is retried", fault);
            }
            return false;
        }
    }

    @Override
    public void close() {
        try {
            for (Thread thread : List.of(runner, writer)) {
                thread.interrupt();
                thread.join();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
