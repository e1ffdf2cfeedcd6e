package centerpiece.web;

import static java.util.Objects.requireNonNull;

import centerpiece.game.Actor;
import centerpiece.game.Refusal;
import centerpiece.store.Archive;
import centerpiece.store.DataFolder;
import centerpiece.store.Generations;
import centerpiece.store.SqliteStore;
import centerpiece.store.StoreException;
import centerpiece.store.WorkFolder;
import centerpiece.table.Loop;
import centerpiece.table.Store;
import centerpiece.table.door.DoorCommand;
import centerpiece.table.door.Keys;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletionException;

/** Everything that the box keeps, out to one file and back, whether that file is a download or on a USB stick. */
public record Backups(Loop loop, DataFolder data, Generations generations) {
    static final String KIND = "backup";

    /** Returns a folder in {@code work} that is ready for {@link Archive#pack}. */
    Path gather(WorkFolder work) throws IOException {
        var draft = new DataFolder(Files.createDirectory(work.resolve("draft")));
        var copy = new DataFolder(Files.createDirectory(work.resolve("copy")));
        Generations.snapshot(data, draft);
        withholdSecrets(draft);
        // Copied again, because an overwritten row lingers in a database's free space.
        Generations.snapshot(draft, copy);
        return copy.root();
    }

    private void withholdSecrets(DataFolder draft) {
        try (var store = SqliteStore.open(draft.database(), () -> {})) {
            loop.world()
                    .slots()
                    .forEach((name, slot) -> slot.game()
                            .withhold(
                                    store.read(name),
                                    (key, row) -> store.commit(Map.of(new Store.Address(name, key), row), Set.of())));
        }
    }

    void restore(Path archive, Actor actor) throws IOException {
        try (var work = WorkFolder.in(data)) {
            var unpacked = new DataFolder(work.resolve("unpacked"));
            Archive.unpack(KIND, archive, unpacked.root());
            if (!Files.exists(unpacked.database()) || Files.size(unpacked.database()) == 0) {
                throw Refusal.invalid("That backup is damaged: it has no database.");
            }
            replaceWith(unpacked);
        }
        // The backup has its own list of DMs, and a DM who restores it must not be shut out.
        if (actor.isDm() && !loop.world().state(Keys.class).opensDm(actor.key())) {
            loop.perform(Actor.DAEMON, new DoorCommand.AdmitDm(requireNonNull(actor.key())));
        }
    }

    private void replaceWith(DataFolder unpacked) throws IOException {
        SqliteStore other;
        try {
            other = SqliteStore.open(unpacked.database(), () -> {});
        } catch (StoreException e) {
            throw Refusal.invalid("That backup cannot be opened. " + e.getMessage());
        }
        try (other) {
            generations.take(Generations.Reason.RESTORE);
            Generations.linkMedia(unpacked, data);
            loop.replace(other);
        } catch (CompletionException unreadable) {
            throw Refusal.invalid("That backup is damaged: its database holds something that cannot be read.");
        }
    }
}
