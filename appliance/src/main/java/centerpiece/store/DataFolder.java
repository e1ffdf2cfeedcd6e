package centerpiece.store;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Optional;

/** Everything that the daemon keeps, under one root. */
public record DataFolder(Path root) {
    public Path database() {
        return root.resolve("centerpiece.db");
    }

    /**
     * How many commits the database has had, kept outside it so that a lost end of its log is noticed. The name makes it go
     * when an owner deletes the database's files to put a backup in their place.
     */
    public Path commitCount() {
        return root.resolve("centerpiece.db-commits");
    }

    /** Holds back some room, which is given up when the card is full. */
    public Path reserve() {
        return root.resolve("reserve");
    }

    /** Immutable files named by their content. Backups carry them. */
    public Path media() {
        return root.resolve("media");
    }

    /** What can be made again from the media, such as tiles. Backups leave it out. */
    public Path cache() {
        return root.resolve("cache");
    }

    /** Uploads and other work in progress. Emptied at every start. */
    public Path spool() {
        return root.resolve("spool");
    }

    public Path backups() {
        return root.resolve("backups");
    }

    public Path tableKey() {
        return root.resolve("table.key");
    }

    public Path dmKey() {
        return root.resolve("dm.key");
    }

    /** Where the running daemon answers, for the commands that talk to it. */
    public Path address() {
        return root.resolve("address");
    }

    /** The settings that the box's kiosk follows. */
    public Path kioskSettings() {
        return root.resolve("kiosk.json");
    }

    /** Whether a daemon is running on this folder. */
    public boolean isClaimed() throws IOException {
        try (FileChannel channel = FileChannel.open(root.resolve("lock"), StandardOpenOption.WRITE)) {
            return channel.tryLock() == null;
        } catch (NoSuchFileException neverUsed) {
            return false;
        } catch (OverlappingFileLockException byThisProcess) {
            return true;
        }
    }

    /** Makes the folder and takes it for this process, until the lock's channel closes. Empty if another has it. */
    public Optional<FileLock> claim() throws IOException {
        if (!Files.isDirectory(root)) {
            Files.createDirectories(root);
            Files.setPosixFilePermissions(root, PosixFilePermissions.fromString("rwx------"));
        }
        FileChannel channel =
                FileChannel.open(root.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        FileLock lock = channel.tryLock();
        if (lock == null) {
            channel.close();
            return Optional.empty();
        }
        try {
            Disk.deleteTree(spool());
        } catch (IOException | UncheckedIOException stillInUse) {
            // An import's vips can outlive a killed daemon. What it leaves goes at the next start.
        }
        new CardSpace(this).makeRoom();
        for (Path folder : List.of(media(), cache(), spool(), backups())) {
            Files.createDirectories(folder);
        }
        return Optional.of(lock);
    }
}
