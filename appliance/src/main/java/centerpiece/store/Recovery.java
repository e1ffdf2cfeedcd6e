package centerpiece.store;

import static java.util.Objects.requireNonNull;

import centerpiece.game.Refusal;
import centerpiece.game.Words;
import centerpiece.table.Store;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tools.jackson.core.JacksonException;

/**
 * Opens the database. One that is damaged, or has lost saves that a backup has, is set aside for the newest good backup.
 *
 * @param notice what the owner should be told, if anything
 */
public record Recovery<T>(
        SqliteStore store, T loaded, @Nullable Words notice) {
    private static final Logger LOG = LoggerFactory.getLogger(Recovery.class);

    /** If {@code load} cannot read a sound database, the fault is the program's: the start stops, and the data stays. */
    public static <T> Recovery<T> open(DataFolder data, Function<Store, T> load) throws IOException {
        long acknowledged = CommitCount.read(data);
        // To SQLite, a missing or emptied file is a new database.
        boolean vanished =
                !holdsAnything(data) && !new LocalBackups(data).newestFirst().isEmpty();
        SqliteStore store = null;
        try {
            store = vanished ? null : openSound(data, true);
            Words notice = null;
            if (store == null || store.commits() < acknowledged) {
                long kept = store == null ? -1 : store.commits();
                Path newer = newestGoodBackup(data, kept);
                if (store == null || newer != null) {
                    Optional.ofNullable(store).ifPresent(SqliteStore::close);
                    notice = replace(data, newer);
                    store = requireNonNull(openSound(data, true));
                } else {
                    notice = Words.of("The end of the database was damaged.");
                }
                long lost = acknowledged - store.commits();
                notice = Words.sentences(
                        notice,
                        lost > 1
                                ? Words.of("The last {0} changes are missing.", lost)
                                : Words.of(
                                        lost == 1
                                                ? "The last change is missing."
                                                : acknowledged == 0
                                                        ? "The last changes may be missing."
                                                        : "Nothing is known to be missing."));
            }
            CommitCount.write(data, store.commits());
            store.onCommit(count -> CommitCount.write(data, count));
            return new Recovery<>(store, load.apply(store), notice);
        } catch (IOException | RuntimeException e) {
            Optional.ofNullable(store).ifPresent(SqliteStore::close);
            if (e instanceof JacksonException || e instanceof Refusal) {
                // Not the message, which can quote a row and so a secret.
                throw new StoreException(
                        "This version cannot read part of the data ("
                                + e.getClass().getSimpleName()
                                + "), and has left it as it is. Install a newer version, or go back to an automatic backup.",
                        false,
                        null);
            }
            throw e;
        }
    }

    /** A checked copy of it, with its media linked in; or null if there is none with more commits than these. */
    private static @Nullable Path newestGoodBackup(DataFolder data, long commits) throws IOException {
        for (DataFolder backup : new LocalBackups(data).newestFirst()) {
            if (holdsAnything(backup)) {
                var copy = new DataFolder(WorkFolder.in(data).path());
                Files.copy(backup.database(), copy.database());
                try (SqliteStore tried = openSound(copy, false)) {
                    if (tried != null && tried.commits() <= commits) {
                        return null;
                    }
                    if (tried != null) {
                        LocalBackups.linkMedia(backup, data);
                        return copy.database();
                    }
                }
            }
        }
        return null;
    }

    /** Returns what to tell the owner. */
    private static Words replace(DataFolder data, @Nullable Path backup) throws IOException {
        Words aside = Words.of(
                "The damaged one is kept in {0}, in the data folder.",
                data.root().relativize(setAside(data)));
        if (backup == null) {
            return Words.sentences(
                    Words.of("The database was damaged and there was no good backup, so the box started afresh."),
                    aside);
        }
        Disk.publish(backup, data.database());
        return Words.sentences(Words.of("The database was damaged, so the newest good backup was opened."), aside);
    }

    private static boolean holdsAnything(DataFolder data) throws IOException {
        return Files.exists(data.database()) && Files.size(data.database()) > 0;
    }

    /** Null if it is damaged. */
    private static @Nullable SqliteStore openSound(DataFolder data, boolean backUpBeforeMigration) {
        try {
            return SqliteStore.open(data.database(), () -> {
                try {
                    if (backUpBeforeMigration) {
                        new LocalBackups(data).take(LocalBackups.Reason.MIGRATION);
                    }
                } catch (IOException e) {
                    throw new StoreException(
                            "Could not back up the data before upgrading it: " + e.getMessage(), false, e);
                }
            });
        } catch (StoreException e) {
            if (!e.damaged()) {
                throw e;
            }
            LOG.warn("A database is damaged");
            return null;
        }
    }

    private static Path setAside(DataFolder data) throws IOException {
        var aside = new DataFolder(Files.createTempDirectory(data.root(), "damaged-"));
        LocalBackups.linkMedia(data, aside);
        for (Path file : files(data)) {
            if (Files.exists(file)) {
                Disk.publish(file, aside.root().resolve(file.getFileName()));
            }
        }
        return aside.root();
    }

    private static List<Path> files(DataFolder data) {
        return Stream.of("", "-wal", "-shm")
                .map(suffix -> Path.of(data.database() + suffix))
                .toList();
    }
}
