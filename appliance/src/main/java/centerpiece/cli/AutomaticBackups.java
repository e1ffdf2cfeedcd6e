package centerpiece.cli;

import centerpiece.store.DataFolder;
import centerpiece.store.Disk;
import centerpiece.store.LocalBackups;
import centerpiece.store.SqliteFiles;
import centerpiece.store.SqliteStore;
import java.io.IOException;
import java.time.Duration;

/** Takes a generation when the daemon starts, every two minutes of play (less often for a large database), and when it stops. */
public final class AutomaticBackups implements AutoCloseable {
    /** What timed backups may write to the card in an hour. */
    private static final long BYTES_AN_HOUR = 40_000_000;

    /** What a hard link adds to a backup's folder. */
    private static final int BYTES_A_LINK = 100;

    private static final Duration PERIOD = Duration.ofMinutes(2);

    private final LocalBackups localBackups;
    private final SqliteStore store;
    private final BackgroundTasks background = new BackgroundTasks();
    private volatile long commitsTaken = -1;

    private int periodsWaited;

    AutomaticBackups(DataFolder data, LocalBackups localBackups, SqliteStore store) {
        this.localBackups = localBackups;
        this.store = store;
        background.every(PERIOD, () -> {
            if (commitsTaken < 0 || ++periodsWaited >= periodsBetween(data)) {
                periodsWaited = 0;
                take(commitsTaken < 0 ? LocalBackups.Reason.START : LocalBackups.Reason.TIMED);
            }
        });
    }

    /** What timed backups of this folder write in an hour of play. */
    public static double bytesAnHour(DataFolder data) throws IOException {
        return (double) bytesEach(data) * Duration.ofHours(1).dividedBy(PERIOD) / periodsBetween(data);
    }

    private static long periodsBetween(DataFolder data) throws IOException {
        return Math.max(1, Math.ceilDiv(bytesEach(data) * Duration.ofHours(1).dividedBy(PERIOD), BYTES_AN_HOUR));
    }

    private static long bytesEach(DataFolder data) throws IOException {
        return SqliteFiles.size(data.database())
                + (long) BYTES_A_LINK * Disk.list(data.media()).size();
    }

    private void take(LocalBackups.Reason reason) throws IOException {
        long commits = store.commits();
        if (commits != commitsTaken) {
            localBackups.take(reason);
            commitsTaken = commits;
        }
    }

    @Override
    public void close() throws IOException {
        background.close();
        take(LocalBackups.Reason.STOP);
    }
}
