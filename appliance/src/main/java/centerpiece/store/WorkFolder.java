package centerpiece.store;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A folder in the spool for one piece of work. Closing deletes it. */
public record WorkFolder(Path path) implements Closeable {
    public static WorkFolder in(DataFolder data) throws IOException {
        return new WorkFolder(Files.createTempDirectory(data.spool(), "work"));
    }

    /** For a download, which must work on a full card: the system's temporary folder is in memory on the box. */
    public static WorkFolder forCopyOfDatabase(DataFolder data) throws IOException {
        boolean fits =
                Files.getFileStore(data.spool()).getUsableSpace() > 3 * SqliteFiles.size(data.database()) + (16 << 20);
        return fits ? in(data) : new WorkFolder(Files.createTempDirectory("centerpiece"));
    }

    public Path resolve(String name) {
        return path.resolve(name);
    }

    @Override
    public void close() throws IOException {
        Disk.deleteTree(path);
    }
}
