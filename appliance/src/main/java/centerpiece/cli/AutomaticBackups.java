package centerpiece.cli;

import centerpiece.store.Generations;
import centerpiece.store.SqliteStore;
import java.io.IOException;
import java.time.Duration;

/** Takes a generation when the daemon starts, every two minutes of play, and when it stops. */
final class AutomaticBackups implements AutoCloseable {
    private final Generations generations;
    private final SqliteStore store;
    private final Chores chores = new Chores();
    private volatile long commitsTaken = -1;

    AutomaticBackups(Generations generations, SqliteStore store) {
        this.generations = generations;
        this.store = store;
        chores.every(
                Duration.ofMinutes(2),
                () -> take(commitsTaken < 0 ? Generations.Reason.START : Generations.Reason.TIMED));
    }

    private void take(Generations.Reason reason) throws IOException {
        long commits = store.commits();
        if (commits != commitsTaken) {
            generations.take(reason);
            commitsTaken = commits;
        }
    }

    @Override
    public void close() throws IOException {
        chores.close();
        take(Generations.Reason.STOP);
    }
}
