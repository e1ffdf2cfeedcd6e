package centerpiece.web.box;

import centerpiece.game.Actor;
import centerpiece.game.Refusal;
import centerpiece.game.Rows;
import centerpiece.game.Wording;
import centerpiece.game.Words;
import centerpiece.store.Archive;
import centerpiece.store.DataFolder;
import centerpiece.store.Disk;
import centerpiece.store.LocalBackups;
import centerpiece.store.MediaRepair;
import centerpiece.store.SqliteFiles;
import centerpiece.store.SqliteStore;
import centerpiece.store.StoreException;
import centerpiece.store.WorkFolder;
import centerpiece.table.Loop;
import centerpiece.table.Store;
import centerpiece.table.World;
import centerpiece.table.lobby.LobbyCommand;
import centerpiece.tabletop.state.Media;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CompletionException;
import tools.jackson.core.JacksonException;

/** Everything that the box keeps, out to one file and back, whether that file is a download or on a USB stick. */
public record Backups(Loop loop, DataFolder data, SqliteStore store, LocalBackups localBackups) {
    static final String KIND = "backup";

    /** Returns a folder in {@code work} that is ready for {@link Archive#pack}. */
    Path gather(WorkFolder work) throws IOException {
        var draft = new DataFolder(Files.createDirectory(work.resolve("draft")));
        var copy = new DataFolder(Files.createDirectory(work.resolve("copy")));
        SqliteFiles.copy(data.database(), draft.database());
        Map<String, Words> media = withholdSecrets(draft);
        // Copied again, because an overwritten row lingers in a database's free space.
        SqliteFiles.copy(draft.database(), copy.database());
        tell(loop, "The backup", new MediaRepair(data).linkInto(copy.root(), media));
        return copy.root();
    }

    public static void tell(Loop loop, @Wording String whole, Map<String, Words> lost) {
        MediaRepair.describe(Words.of(whole), lost)
                .ifPresent(notice -> loop.perform(Actor.DAEMON, new LobbyCommand.ReportNotice(notice)));
    }

    /** Returns the media that the rows name. */
    private Map<String, Words> withholdSecrets(DataFolder draft) {
        try (var rows = SqliteStore.open(draft.database(), () -> {})) {
            loop.world().slots().forEach((name, slot) -> slot.game().withhold(rows.read(name), writer(rows, name)));
            return media(rows);
        }
    }

    private static <S> void carryOver(World.Slot<S, ?> slot, SqliteStore backup) {
        String name = slot.game().name();
        slot.game().carryOver(slot.state(), backup.read(name), writer(backup, name));
    }

    private static Rows writer(SqliteStore rows, String owner) {
        return (key, row) -> rows.commit(Map.of(new Store.Address(owner, key), row), Set.of());
    }

    private Map<String, Words> media(SqliteStore rows) {
        Map<String, Words> uses = new TreeMap<>();
        loop.world().slots().values().forEach(slot -> uses.putAll(slot.game().media(rows::read)));
        uses.keySet().removeIf(name -> !Media.isName(name));
        return uses;
    }

    void restore(Path archive) throws IOException {
        try (var work = WorkFolder.in(data)) {
            var unpacked = new DataFolder(work.resolve("unpacked"));
            Archive.unpack(KIND, archive, unpacked.root());
            if (!Files.exists(unpacked.database()) || Files.size(unpacked.database()) == 0) {
                throw Refusal.invalid("That backup is damaged: it has no database.");
            }
            replaceWith(unpacked);
        }
    }

    private void replaceWith(DataFolder unpacked) throws IOException {
        Map<String, Words> missing;
        try (SqliteStore other = SqliteStore.open(unpacked.database(), () -> {})) {
            missing = media(other);
            localBackups.take(LocalBackups.Reason.RESTORE);
            for (Path file : Disk.list(unpacked.media())) {
                // In place of the box's own copy, which may be the damaged one.
                Disk.publish(file, data.media().resolve(file.getFileName()));
                missing.remove(String.valueOf(file.getFileName()));
            }
            loop.world().slots().values().forEach(slot -> carryOver(slot, other));
            loop.replace(other, () -> store.replaceWith(other));
        } catch (StoreException e) {
            throw Refusal.invalid("That backup cannot be restored. {0}", String.valueOf(e.getMessage()));
        } catch (CompletionException | JacksonException | ClassCastException e) {
            throw e.getCause() instanceof StoreException cause
                    ? Refusal.invalid("That backup cannot be restored. {0}", String.valueOf(cause.getMessage()))
                    : Refusal.invalid("That backup is damaged: its database holds something that cannot be read.");
        }
        tell(loop, "The restored backup", new MediaRepair(data).mend(missing));
    }
}
