package centerpiece.store;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * The automatic backups. Each is a folder with a copy of the database and hard links to the media, so it costs little
 * space and still has a picture that was deleted since. They are numbered, because the Pi's clock may be years off.
 */
public final class LocalBackups {
    private static final Pattern NAME = Pattern.compile("(\\d{8})-[a-z]+");

    /** Each reason keeps its own newest few, so an evening of timed ones cannot push out last week's. */
    public enum Reason {
        TIMED(5),
        START(5),
        STOP(2),
        MIGRATION(3),
        RESTORE(3),
        UPDATE(3);

        final int kept;

        Reason(int kept) {
            this.kept = kept;
        }
    }

    private final DataFolder data;

    public LocalBackups(DataFolder data) {
        this.data = data;
    }

    public List<DataFolder> newestFirst() throws IOException {
        return Disk.list(data.backups()).reversed().stream()
                .filter(folder ->
                        NAME.matcher(String.valueOf(folder.getFileName())).matches())
                .map(DataFolder::new)
                .toList();
    }

    /** Does nothing if the newest of this reason holds the same already. */
    public synchronized void take(Reason reason) throws IOException {
        String suffix = "-" + reason.name().toLowerCase(Locale.ROOT);
        List<DataFolder> all = newestFirst();
        List<DataFolder> alike = all.stream()
                .filter(old -> old.root().toString().endsWith(suffix))
                .toList();
        try (var work = WorkFolder.in(data)) {
            var draft = new DataFolder(work.path());
            snapshot(data, draft);
            if (!alike.isEmpty()
                    && alike.getFirst().equals(all.getFirst())
                    && isCopy(draft.database(), all.getFirst().database())) {
                return;
            }
            // So that a log which loses what this backup has is always noticed.
            if (Files.exists(data.commitCount())) {
                Disk.sync(data.commitCount());
            }
            Disk.sync(draft.database());
            Disk.sync(draft.media());
            int number = all.isEmpty()
                    ? 1
                    : Integer.parseInt(String.valueOf(all.getFirst().root().getFileName())
                                    .substring(0, 8))
                            + 1;
            Disk.publish(draft.root(), data.backups().resolve(String.format(Locale.ROOT, "%08d%s", number, suffix)));
            for (DataFolder old : alike.stream().skip(reason.kept - 1).toList()) {
                Disk.deleteTree(old.root());
            }
        }
    }

    /** The database first: media are written before a row names them, so all that the copy names is there to link. */
    public static void snapshot(DataFolder from, DataFolder to) throws IOException {
        SqliteFiles.copy(from.database(), to.database());
        linkMedia(from, to);
    }

    public static void linkMedia(DataFolder from, DataFolder to) throws IOException {
        Files.createDirectories(to.media());
        for (Path file : Disk.list(from.media())) {
            try {
                Files.createLink(to.media().resolve(file.getFileName()), file);
            } catch (FileAlreadyExistsException | NoSuchFileException sameOrSwept) {
                // The same name is the same content, and a file that has just gone was named by nothing.
            }
        }
        Disk.sync(to.media());
    }

    private static boolean isCopy(Path one, Path other) throws IOException {
        return Files.exists(other) && Files.mismatch(one, other) < 0;
    }
}
