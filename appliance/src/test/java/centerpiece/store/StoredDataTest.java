package centerpiece.store;

import static org.assertj.core.api.Assertions.assertThat;

import centerpiece.cli.Remote;
import centerpiece.table.lobby.LobbyCommand;
import centerpiece.testing.TestDaemon;
import centerpiece.web.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;

/**
 * Each fixture holds the rows of a night, as "owner key json", and its name starts with the format that saved it. They
 * are never edited: what an earlier Centerpiece stored must open, whole, in every later one.
 */
class StoredDataTest {
    @TempDir
    Path root;

    static List<Path> fixtures() throws IOException {
        return Disk.list(Path.of("src/test/resources/stored"));
    }

    private static int formatOf(Path fixture) {
        return Integer.parseInt(fixture.getFileName().toString().split("[-.]", -1)[1]);
    }

    @Test
    void everyFormatHasAFixture() throws IOException {
        assertThat(fixtures().stream().map(StoredDataTest::formatOf).distinct()).hasSize(SqliteStore.MIGRATIONS.size());
    }

    @ParameterizedTest
    @MethodSource("fixtures")
    void itOpensAndAllOfItIsSavedAgain(Path fixture) throws Exception {
        var data = new DataFolder(root);
        List<String[]> rows = Files.readAllLines(fixture).stream()
                .map(line -> line.split(" ", 3))
                .toList();
        try (var old =
                SqliteStore.open(data.database(), SqliteStore.MIGRATIONS.subList(0, formatOf(fixture)), () -> {})) {
            for (String[] row : rows) {
                old.run("INSERT INTO entity VALUES ('%s', '%s', '%s')"
                        .formatted(row[0], row[1], row[2].replace("'", "''")));
            }
        }
        try (var box = new TestDaemon(root)) {
            Remote dm = box.dm();
            dm.perform(new LobbyCommand.SwitchGame(dm.at("lobby").path("game").stringValue(null)));
            assertThat(dm.at("health").path("notice").isNull())
                    .as("opened without recovery")
                    .isTrue();
            assertThat(dm.view().keySet()).anyMatch(key -> key.startsWith("scene/"));
        }
        try (var now = SqliteStore.open(data.database(), () -> {})) {
            for (String[] row : rows) {
                String saved = now.rows(row[0]).get(row[1]);
                assertThat(saved).as("%s %s", row[0], row[1]).isNotNull();
                isWithin(Json.MAPPER.readTree(row[2]), Json.MAPPER.readTree(saved), row[1]);
            }
        }
    }

    /** A later version may add fields. */
    private static void isWithin(JsonNode old, JsonNode now, String path) {
        if (old.isObject()) {
            old.forEachEntry((name, value) -> isWithin(value, now.path(name), path + "." + name));
        } else if (old.isArray()) {
            assertThat(now.size()).as(path).isEqualTo(old.size());
            IntStream.range(0, old.size()).forEach(i -> isWithin(old.get(i), now.get(i), path + "." + i));
        } else if (old.isNumber()) {
            assertThat(now.doubleValue()).as(path).isEqualTo(old.doubleValue());
        } else {
            assertThat(now).as(path).isEqualTo(old);
        }
    }
}
