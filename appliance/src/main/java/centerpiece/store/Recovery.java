package centerpiece.store;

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
 * Opens the database. A damaged one is set aside, and the newest good backup takes its place.
 *
 * @param notice what the owner should be told, if anything
 */
public record Recovery<T>(
        SqliteStore store, T loaded, @Nullable String notice) {
    private static final Logger LOG = LoggerFactory.getLogger(Recovery.class);

    /** {@code load} is part of the check: a row that it cannot read is damage too. */
    public static <T> Recovery<T> open(DataFolder data, Function<Store, T> load) throws IOException {
        var generations = new Generations(data);
        // To SQLite, a missing or emptied file is a new database.
        boolean vanished = !(Files.exists(data.database()) && Files.size(data.database()) > 0)
                && !generations.newestFirst().isEmpty();
        Optional<Recovery<T>> opened = vanished ? Optional.empty() : openSound(data, load, null);
        if (opened.isPresent()) {
            return opened.get();
        }
        String aside =
                " The damaged one is kept in " + data.root().relativize(setAside(data)) + ", in the data folder.";
        for (DataFolder backup : generations.newestFirst()) {
            if (!Files.exists(backup.database()) || Files.size(backup.database()) == 0) {
                continue;
            }
            Generations.linkMedia(backup, data);
            Disk.publish(Files.copy(backup.database(), data.spool().resolve("recovered.db")), data.database());
            opened = openSound(
                    data,
                    load,
                    "The database was damaged, so the newest good backup was opened. The last changes may be missing."
                            + aside);
            if (opened.isPresent()) {
                return opened.get();
            }
            for (Path file : files(data)) {
                Files.deleteIfExists(file);
            }
        }
        return openSound(
                        data,
                        load,
                        "The database was damaged and there was no good backup, so the box started afresh." + aside)
                .orElseThrow();
    }

    private static <T> Optional<Recovery<T>> openSound(
            DataFolder data, Function<Store, T> load, @Nullable String notice) {
        SqliteStore store = null;
        try {
            store = SqliteStore.open(data.database(), () -> {
                try {
                    new Generations(data).take(Generations.Reason.MIGRATION);
                } catch (IOException e) {
                    throw new StoreException(
                            "Could not back up the data before upgrading it: " + e.getMessage(), false, e);
                }
            });
            return Optional.of(new Recovery<>(store, load.apply(store), notice));
        } catch (StoreException | JacksonException e) {
            if (store != null) {
                store.close();
            }
            if (e instanceof StoreException refused && !refused.damaged()) {
                throw e;
            }
            // Not the message, which can quote a row and so a secret.
            LOG.warn("A database is damaged ({})", e.getClass().getSimpleName());
            return Optional.empty();
        }
    }

    private static Path setAside(DataFolder data) throws IOException {
        var aside = new DataFolder(Files.createTempDirectory(data.root(), "damaged-"));
        Generations.linkMedia(data, aside);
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
