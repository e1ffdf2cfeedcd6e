package centerpiece.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import centerpiece.store.Disk;
import centerpiece.testing.TestDaemon;
import centerpiece.web.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class UvttImportTest {
    @TempDir
    Path root;

    private static String map(byte[] picture) {
        return """
                {"resolution": {"pixels_per_grid": 50}, "line_of_sight": [[{"x": 1, "y": 1}, {"x": 3, "y": 1}]],
                 "portals": [{"bounds": [{"x": 3, "y": 1}, {"x": 4, "y": 1}]}], "image": "%s"}""".formatted(Base64.getEncoder().encodeToString(picture));
    }

    @Test
    void anUploadBecomesAFoggedSceneWithItsGridWallsAndSight() throws Exception {
        try (var box = new TestDaemon(root)) {
            String id = TestDaemon.json(box.post("/api/scenes?name=Hut", box.dmKey, map(CommandsTest.picture())))
                    .path("scene")
                    .asString();
            Remote dm = box.dm();
            assertThat(dm.at("board/desk").path("scene").asString()).isEqualTo(id);
            assertThat(dm.at("board/desk").at("/grid/size").asInt()).isEqualTo(50);
            assertThat(dm.at("sight").at("/sight/on").asBoolean()).isTrue();
            assertThat(dm.at("fog/desk/0,0").isMissingNode()).isTrue();
            assertThat(box.get("/api/tiles/" + id + "/0/0/0", box.dmKey).statusCode())
                    .isEqualTo(200);
            assertThat(box.data.spool()).isEmptyDirectory();
        }
    }

    @Test
    void aDamagedFileIsRefusedWithItsCauseAndLeavesNothing() throws Exception {
        String good = map(CommandsTest.picture());
        Map<String, String> causes = Map.of(
                good.substring(0, good.length() - 40), "cut short",
                map("not a picture".getBytes(UTF_8)), "must be a JPEG",
                good.replace("50", "0.1"), "The grid must have");
        try (var box = new TestDaemon(root.resolve("box"))) {
            List<Path> media = Disk.list(box.data.media());
            for (var damaged : causes.entrySet()) {
                assertThat(TestDaemon.json(box.post("/api/scenes", box.dmKey, damaged.getKey()))
                                .path("message")
                                .asString())
                        .contains(damaged.getValue());
                CommandsTest.Run check =
                        CommandsTest.run("check", Files.writeString(root.resolve("map.uvtt"), damaged.getKey()));
                assertThat(check.exit()).isOne();
                assertThat(check.err()).contains(damaged.getValue()).hasLineCount(1);
            }
            assertThat(Disk.list(box.data.media())).isEqualTo(media);
            assertThat(box.data.spool()).isEmptyDirectory();
        }
    }

    @Test
    void checkKnowsAMapWhateverItsNameEvenWithAPictureTooLongForAString() throws IOException {
        Path file =
                Files.writeString(root.resolve("export.json"), map(Arrays.copyOf(CommandsTest.picture(), 16_000_000)));
        assertThat(checked(file)).containsExactly(300, 200, 50, 1, 1, 0);
    }

    @ParameterizedTest
    @CsvSource({
        "sampleMap, 2560, 2560, 256, 7, 2, 2",
        "headmasters-quarters, 1280, 1280, 128, 14, 6, 0",
        "the-litch-and-his-tomb, 6144, 3456, 128, 168, 5, 2",
        "azheim-meeting, 2048, 2048, 256, 0, 0, 0"
    })
    void realExports(String name, int width, int height, int cell, int walls, int doors, int lights) {
        String samples = System.getenv("CENTERPIECE_SAMPLES");
        assumeTrue(samples != null, "CENTERPIECE_SAMPLES does not name a folder of other people's maps");
        assertThat(checked(Path.of(samples, "uvtt", name + ".dd2vtt")))
                .containsExactly(width, height, cell, walls, doors, lights);
    }

    private static List<Integer> checked(Path file) {
        CommandsTest.Run check = CommandsTest.run("check", file);
        assertThat(check.err()).isEmpty();
        JsonNode map = Json.MAPPER.readTree(check.out());
        return Stream.of("width", "height", "pixelsPerCell", "walls", "doors", "lights")
                .map(key -> map.path(key).asInt())
                .toList();
    }
}
