package centerpiece.host.update;

import centerpiece.game.Refusal;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipInputStream;

/**
 * What a Centerpiece jar says of itself. Reading it runs none of it.
 *
 * @param oldestPackage the oldest Debian package whose scripts, units and Java it works with
 */
record Release(Version version, Version oldestPackage) {
    private static final long MAX_UNPACKED_BYTES = 1L << 30;

    private record Entry(String name, long checksum) {}

    /** For a jar that is known to be whole. */
    static Release of(Path jar) throws IOException {
        try (var file = new JarFile(jar.toFile(), false)) {
            Attributes said = manifest(file).getMainAttributes();
            if (!"Centerpiece".equals(said.getValue("Implementation-Title"))) {
                throw foreign();
            }
            return new Release(
                    Version.parse(said.getValue("Implementation-Version")).orElseThrow(Release::foreign),
                    Version.parse(said.getValue("Oldest-Package")).orElseThrow(Release::foreign));
        }
    }

    /** Reads all of an upload, and refuses one that is not a whole Centerpiece. */
    static Release checked(Path upload) throws IOException {
        try (InputStream in = Files.newInputStream(upload)) {
            if (in.read() != 'P' || in.read() != 'K') {
                throw foreign();
            }
        }
        try {
            Release release = of(upload);
            // A zip names each entry twice, and Java checks the checksums only when it reads from front to back.
            if (!byIndex(upload).equals(frontToBack(upload))) {
                throw damaged();
            }
            return release;
        } catch (ZipException | EOFException | IllegalArgumentException e) {
            throw damaged();
        }
    }

    private static Manifest manifest(JarFile file) {
        try {
            Manifest manifest = file.getManifest();
            if (manifest == null) {
                throw foreign();
            }
            return manifest;
        } catch (IOException e) {
            throw damaged();
        }
    }

    private static List<Entry> byIndex(Path jar) throws IOException {
        List<Entry> entries = new ArrayList<>();
        try (var zip = new ZipFile(jar.toFile())) {
            var reader = new Checksums();
            for (ZipEntry entry : zip.stream().toList()) {
                try (InputStream in = zip.getInputStream(entry)) {
                    entries.add(new Entry(entry.getName(), reader.of(in)));
                }
            }
        }
        return entries;
    }

    private static List<Entry> frontToBack(Path jar) throws IOException {
        List<Entry> entries = new ArrayList<>();
        try (var zip = new ZipInputStream(new BufferedInputStream(Files.newInputStream(jar)))) {
            var reader = new Checksums();
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                entries.add(new Entry(entry.getName(), reader.of(zip)));
            }
        }
        return entries;
    }

    /** Gives up on a file that inflates far past what a release does. */
    private static final class Checksums {
        private final byte[] buffer = new byte[1 << 16];
        private long total;

        long of(InputStream in) throws IOException {
            var checksum = new CRC32();
            for (int read = in.read(buffer); read >= 0; read = in.read(buffer)) {
                checksum.update(buffer, 0, read);
                total += read;
                if (total > MAX_UNPACKED_BYTES) {
                    throw foreign();
                }
            }
            return checksum.getValue();
        }
    }

    private static Refusal foreign() {
        return Refusal.invalid(
                "That is not a Centerpiece update. An update is a file with a name like centerpiece-1.2.3.jar.");
    }

    private static Refusal damaged() {
        return Refusal.invalid("That file is damaged or cut short. Download it again.");
    }
}
