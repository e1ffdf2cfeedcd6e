package centerpiece.store;

import static org.assertj.core.api.Assertions.assertThat;

import centerpiece.testing.TestDaemon;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StoredNoticeTest {
    @Test
    void aNoticeThatWasLeftUnreadIsStillShown(@TempDir Path root) throws Exception {
        SqliteStore.ofRows(new DataFolder(root).database(), 2, old -> old.put("lobby", "night", """
                {"chairs":[],"game":null,"notice":"The card {0} is \\"full\\"."}"""))
                .close();
        try (var box = new TestDaemon(root)) {
            assertThat(box.dm().at("health").path("notice").stringValue()).isEqualTo("The card {0} is \"full\".");
        }
    }
}
