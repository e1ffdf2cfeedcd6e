package centerpiece.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import centerpiece.game.Refusal;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchiveTest {
    private static final String PICTURE = "media/" + "4a4dc3e0a6a7c1ff".repeat(4);

    private static byte[] zip(String list, String name, String content) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(bytes)) {
            zip.putNextEntry(new ZipEntry(name));
            zip.write(content.getBytes(UTF_8));
            zip.putNextEntry(new ZipEntry("centerpiece.json"));
            zip.write(list.getBytes(UTF_8));
        }
        return bytes.toByteArray();
    }

    /** The text of the file "a", or the refusal. */
    private static String unpack(byte[] archive) throws IOException {
        Path work = Files.createTempDirectory("archive");
        try {
            Archive.unpack("backup", Files.write(work.resolve("archive"), archive), work.resolve("out/side"));
            return Files.readString(work.resolve("out/side/a"));
        } catch (Refusal refusal) {
            assertThat(Disk.list(work.resolve("out"))).hasSize(1);
            return refusal.text();
        } finally {
            Disk.deleteTree(work);
        }
    }

    private static byte[] packed(String kind) throws IOException {
        Path folder = Files.createTempDirectory("archive");
        var bytes = new ByteArrayOutputStream();
        Files.writeString(folder.resolve("a"), "content");
        Archive.pack(kind, folder, bytes);
        Disk.deleteTree(folder);
        return bytes.toByteArray();
    }

    @Property(tries = 300, seed = "7")
    void aChangedOrShortenedArchiveIsRefusedOrStillRight(
            @ForAll @IntRange(max = 999) int place, @ForAll byte value, @ForAll boolean cut) throws IOException {
        byte[] archive = packed("backup");
        archive[place % archive.length] = value;
        assertThat(unpack(cut ? Arrays.copyOf(archive, place % archive.length) : archive))
                .matches("content|That .*");
    }

    @Test
    void foreignFilesAreToldApart() throws IOException {
        assertThat(unpack(packed("backup"))).isEqualTo("content");
        assertThat(unpack(packed("campaign"))).isEqualTo("That is a campaign, not a backup.");
        assertThat(unpack("hello".getBytes(UTF_8))).startsWith("That is not a Centerpiece backup");
        assertThat(unpack(zip("{\"kind\":\"backup\",\"format\":99}", "a", ""))).contains("newer Centerpiece");
        assertThat(unpack(zip("[".repeat(100_000), "a", ""))).startsWith("That is not");
    }

    @ParameterizedTest
    @CsvSource({
        "../escape, 1, cannot be right",
        "/etc/x, 1, cannot be right",
        "a, -1, cannot be right",
        "a, 99999999999, cannot be right",
        "a, 1, has changed"
    })
    void aListThatLiesIsRefused(String name, long size, String message) throws IOException {
        String list = "{\"kind\":\"backup\",\"format\":1,\"files\":[{\"name\":\"%s\",\"size\":%d,\"sha256\":\"00\"}]}"
                .formatted(name, size);
        assertThat(unpack(zip(list, name, "x".repeat(1 << 20)))).contains(message);
    }

    @Test
    void aPictureThatWasDamagedBeforeItWasPackedIsLeftOut(@TempDir Path folder) throws IOException {
        String digest = Sha256.of(new ByteArrayInputStream(new byte[] {'x'}));
        String list = "{\"kind\":\"backup\",\"format\":1,\"files\":[{\"name\":\"%s\",\"size\":1,\"sha256\":\"%s\"}]}"
                .formatted(PICTURE, digest);
        Archive.unpack("backup", Files.write(folder.resolve("file"), zip(list, PICTURE, "x")), folder);
        assertThat(folder.resolve("media")).isEmptyDirectory();
    }
}
