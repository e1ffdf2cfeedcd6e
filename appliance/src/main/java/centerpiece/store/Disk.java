package centerpiece.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** File operations that leave the old or the new, and never a half, when the plug is pulled. */
public final class Disk {
    private Disk() {}

    /** Syncs a finished file and renames it into place. Both paths are on one file system. */
    public static void publish(Path finished, Path target) throws IOException {
        sync(finished);
        Files.move(finished, target, StandardCopyOption.ATOMIC_MOVE);
        sync(Objects.requireNonNull(target.toAbsolutePath().getParent()));
    }

    /** Leaves a file that is right already alone, so that the daemon also starts on a full disk. */
    public static void write(Path target, String text, String permissions) throws IOException {
        if (Files.exists(target) && Arrays.equals(Files.readAllBytes(target), text.getBytes(UTF_8))) {
            return;
        }
        Path draft = Files.createTempFile(target.toAbsolutePath().getParent(), ".draft", "");
        try {
            Files.writeString(draft, text);
            Files.setPosixFilePermissions(draft, PosixFilePermissions.fromString(permissions));
            publish(draft, target);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    public static void sync(Path path) throws IOException {
        try (FileChannel channel = FileChannel.open(path, StandardOpenOption.READ)) {
            channel.force(true);
        }
    }

    public static void deleteTree(Path root) throws IOException {
        if (Files.exists(root)) {
            try (Stream<Path> paths = Files.walk(root)) {
                for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(path);
                }
            }
        }
    }

    /** A folder's entries by name; none if it is missing. */
    public static List<Path> list(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> paths = Files.list(folder)) {
            return paths.sorted().toList();
        }
    }
}
