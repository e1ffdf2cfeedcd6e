package centerpiece.cli;

import static java.util.Objects.requireNonNull;

import centerpiece.game.Refusal;
import centerpiece.store.DataFolder;
import centerpiece.store.Disk;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.http.HttpRequest;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine;

/** The commands that change or copy a data folder. Each works whether or not its daemon is running. */
final class DataCommands {
    private DataCommands() {}

    abstract static class Errand implements Callable<Integer> {
        @CommandLine.Spec
        private CommandLine.Model.CommandSpec spec;

        @CommandLine.Mixin
        private DataOption data;

        /** Returns what to print. */
        abstract String run(DataFolder folder) throws IOException;

        @Override
        public Integer call() throws IOException {
            spec.commandLine().getOut().println(run(data.folder()));
            return 0;
        }
    }

    @CommandLine.Command(name = "backup", description = "Writes all the data, media included, to one file.")
    static final class Backup extends Errand {
        @CommandLine.Parameters(paramLabel = "FILE")
        private Path file;

        @Override
        String run(DataFolder folder) throws IOException {
            Path target = file.toAbsolutePath();
            if (Files.isDirectory(target) || !Files.isDirectory(requireNonNull(target.getParent()))) {
                throw Refusal.invalid("Cannot write {0}: name a file in a folder that exists.", file);
            }
            // Renamed into place, so that a failure leaves an older backup of that name whole.
            Path draft = Files.createTempFile(target.getParent(), ".backup", "");
            try (var owner = new Owner(Owner.existing(folder));
                    InputStream archive = owner.get("/api/dm/backup");
                    OutputStream out = Files.newOutputStream(draft)) {
                archive.transferTo(out);
                Disk.publish(draft, target);
            } finally {
                Files.deleteIfExists(draft);
            }
            return "Backed up to " + file + ".";
        }
    }

    @CommandLine.Command(name = "restore", description = "Replaces all the data with a backup's.")
    static final class Restore extends Errand {
        @CommandLine.Parameters(paramLabel = "FILE")
        private Path file;

        @Override
        String run(DataFolder folder) throws IOException {
            if (!Files.isRegularFile(file)) {
                throw new NoSuchFileException(file.toString());
            }
            try (var owner = new Owner(folder)) {
                owner.post("/api/dm/restore", HttpRequest.BodyPublishers.ofFile(file));
            }
            return "Restored " + file + ". What was there before is kept in " + folder.backups() + ".";
        }
    }

    @CommandLine.Command(
            name = "reset-dm",
            description = "Forgets the DM's PIN, logs out every DM, and changes the DM link.")
    static final class ResetDm extends Errand {
        @Override
        String run(DataFolder folder) throws IOException {
            try (var owner = new Owner(Owner.existing(folder))) {
                String key = owner.post("/api/dm/reset", HttpRequest.BodyPublishers.noBody())
                        .path("key")
                        .stringValue();
                return "The PIN is forgotten. The next DM is approved on the panel, or opens /dm#key=" + key;
            }
        }
    }
}
