package centerpiece.media;

import static org.assertj.core.api.Assertions.assertThat;

import centerpiece.store.DataFolder;
import centerpiece.store.LocalBackups;
import centerpiece.store.Sha256;
import centerpiece.testing.TestDaemon;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A file that the box wrote always restores, whatever has happened to one of its pictures. */
class LostMediaTest {
    @TempDir
    Path root;

    @ParameterizedTest
    @CsvSource({
        "/api/dm/backup, /api/dm/restore, missing", "/api/dm/backup, /api/dm/restore, damaged",
        "/api/campaigns/first, /api/campaigns, missing", "/api/campaigns/first, /api/campaigns, damaged"
    })
    void aLostPictureIsMendedFromABackupOrElseNamed(String out, String in, String how) throws Exception {
        byte[] kept = Pictures.png(320, 320, (x, y) -> x * y);
        byte[] lost = Pictures.png(320, 320, (x, y) -> x + y);
        try (var box = new TestDaemon(root.resolve("one"));
                var other = new TestDaemon(root.resolve("other"))) {
            box.post("/api/scenes?name=Kept", box.dmKey, kept);
            new LocalBackups(box.data).take(LocalBackups.Reason.TIMED);
            box.post("/api/scenes?name=Lost", box.dmKey, lost);
            for (DataFolder backup : new LocalBackups(box.data).newestFirst()) {
                Files.deleteIfExists(backup.media().resolve(nameOf(lost)));
            }
            for (byte[] picture : List.of(kept, lost)) {
                Files.delete(box.data.media().resolve(nameOf(picture)));
                if (how.equals("damaged")) {
                    Files.writeString(box.data.media().resolve(nameOf(picture)), "noise");
                }
            }

            byte[] file = box.get(out, box.dmKey).body();
            assertThat(other.post(in, other.dmKey, file).statusCode()).isEqualTo(200);
            for (TestDaemon each : List.of(box, other)) {
                assertThat(each.data.media().resolve(nameOf(kept))).hasBinaryContent(kept);
                assertThat(each.dm().at("health").path("notice").asString())
                        .contains("everything but the map of Lost, which");
            }
        }
    }

    private static String nameOf(byte[] content) throws IOException {
        return Sha256.of(new ByteArrayInputStream(content));
    }
}
