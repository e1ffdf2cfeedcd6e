package centerpiece.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Small jars with a release's manifest. */
public final class Jars {
    private Jars() {}

    public static byte[] release(String version, String oldestPackage) throws IOException {
        return with("Implementation-Title: Centerpiece\nImplementation-Version: %s\nOldest-Package: %s\n"
                .formatted(version, oldestPackage));
    }

    public static byte[] with(String manifest) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(bytes)) {
            zip.putNextEntry(new ZipEntry("META-INF/MANIFEST.MF"));
            zip.write(("Manifest-Version: 1.0\n" + manifest + "\n").getBytes(UTF_8));
            zip.putNextEntry(new ZipEntry("centerpiece/cli/Main.class"));
            zip.write("stands for the program".getBytes(UTF_8));
        }
        return bytes.toByteArray();
    }

    public static void installPackage(Path machine, String version) throws IOException {
        Path folder = Files.createDirectories(machine.resolve("usr/share/centerpiece"));
        Files.write(folder.resolve("centerpiece.jar"), release(version, version));
    }
}
