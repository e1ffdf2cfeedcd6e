package centerpiece.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import centerpiece.game.Refusal;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.visibility.Wall;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UvttFileTest {
    private static final String MAP = """
            {"format": 0.3, "image": "AQID\\/w",
             "line_of_sight": [[{"x": 3, "y": 2}, {"x": 3, "y": 2}, {"x": 5, "y": 2}], [{"x": 40, "y": 2}, {"x": 41, "y": 2}],
                               [{"x": 6, "y": 1}, {"x": 6, "y": 4}], []],
             "objects_line_of_sight": [[{"x": 3, "y": 3}, {"x": 4, "y": 3}, {"x": 4, "y": 4}, {"x": 3.05, "y": 3.1}]],
             "portals": [{"bounds": [{"x": 5, "y": 2}, {"x": 6, "y": 2}], "rotation": 9},
                         {"closed": false, "bounds": [{"x": 2.5, "y": 2}, {"x": 3, "y": 2}]}],
             "lights": [{"position": {"x": 3, "y": 3}, "range": 5}], "environment": null,
             "resolution": {"map_origin": {"x": 2, "y": 1}, "map_size": {"x": 4, "y": 3}, "pixels_per_grid": 100}}""";

    @Test
    void keysComeInAnyOrderAndWhatIsOffThePictureIsDropped() throws IOException {
        var image = new ByteArrayOutputStream();
        FloorPlan plan = UvttFile.read(new ByteArrayInputStream(("\uFEFF" + MAP).getBytes(UTF_8)), image);
        FloorPlan.Fitted fitted = plan.on(400, 300);
        assertThat(image.toByteArray()).containsExactly(1, 2, 3, -1);
        assertThat(fitted.walls())
                .containsExactly(
                        Wall.of(Wall.Sort.WALL, new Point(100, 100), new Point(300, 100)),
                        Wall.of(Wall.Sort.WALL, new Point(400, 0), new Point(400, 300)));
        assertThat(fitted.outlines().getLast().to())
                .isEqualTo(fitted.outlines().getFirst().from());
        assertThat(fitted.portals()).extracting(Wall::kind).containsExactly(Wall.Sort.DOOR, Wall.Sort.WINDOW);
        assertThat(plan.lights()).hasSize(1);
    }

    @Test
    void aPictureMayBeADataUriWhereverTheBuffersEnd() throws IOException {
        for (int padding = 7940; padding < 8200; padding++) {
            var image = new ByteArrayOutputStream();
            String text = " ".repeat(padding) + MAP.replace("AQID", "data:image\\/png;base64,AQID");
            UvttFile.read(new ByteArrayInputStream(text.getBytes(UTF_8)), image);
            assertThat(image.toByteArray()).containsExactly(1, 2, 3, -1);
        }
    }

    @Test
    void aDoorAndItsFrameAreOneDoorAndADoubleDoorIsTwo() throws IOException {
        String frame = "{\"closed\": false, \"bounds\": [{\"x\": 6, \"y\": 2.02}, {\"x\": 5, \"y\": 2}]},";
        String otherLeaf = "{\"bounds\": [{\"x\": 4, \"y\": 2}, {\"x\": 5, \"y\": 2}]},";
        assertThat(read(MAP.replace("\"portals\": [", "\"portals\": [" + frame + otherLeaf))
                        .on(400, 300)
                        .portals())
                .extracting(Wall::kind)
                .containsExactly(Wall.Sort.DOOR, Wall.Sort.DOOR, Wall.Sort.WINDOW);
    }

    @Test
    void theGridFollowsAShrunkPictureAndAnOriginWithinACell() throws IOException {
        assertThat(read(MAP).on(200, 150).walls().getFirst().from()).isEqualTo(new Point(50, 50));
        assertThat(read(MAP.replace("{\"x\": 2, \"y\": 1}", "{\"x\": 2.25, \"y\": 1}"))
                        .on(400, 300)
                        .grid()
                        .offsetX())
                .isEqualTo(75);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "pixels_per_grid": 100 | "pixels_per_grid": 0 | pixels_per_grid
            "image" | "imago" | no picture
            AQID | A!ID | Base64
            {"x": 40, | {"x": "far", | line_of_sight
            {"x": 40, | {"x": 1e999, | line_of_sight
            {"x": 40, | { | lacks its x or y
            "bounds" | "ends" | two ends
            100}} | 100 | cut short
            "lights": | lights: | not valid JSON at line 7
            """)
    void damageIsNamed(String good, String bad, String cause) {
        assertThatThrownBy(() -> read(MAP.replace(good, bad)))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining(cause);
    }

    @Test
    void aFileCutShortAnywhereIsRefused() {
        for (int length = 0; length < MAP.length(); length++) {
            String cut = MAP.substring(0, length);
            assertThatThrownBy(() -> read(cut)).as(cut).isInstanceOf(Refusal.class);
        }
    }

    @Test
    void endlessWallsAndNestingAreRefused() {
        String points = "{\"x\": 3, \"y\": 2}, {\"x\": 3.01, \"y\": 2},";
        assertThatThrownBy(() -> read(MAP.replace("{\"x\": 40,", points.repeat(100_001) + "{\"x\": 40,")))
                .hasMessageContaining("200000 points");
        assertThatThrownBy(() -> read(MAP.replace("{\"x\": 40,", points.repeat(10_001) + "{\"x\": 40,"))
                        .on(400, 300))
                .hasMessageContaining("20000 pieces");
        assertThatThrownBy(() -> read(MAP.replace("0.3", "[".repeat(100_000)))).hasMessageContaining("nested");
    }

    @Property(tries = 3000, seed = "11")
    void aMangledFileGivesAPlanOnThePictureOrARefusal(@ForAll long seed) throws IOException {
        var chance = new SplittableRandom(seed);
        List<String> scraps = List.of(
                "null", "[]", "{}", "-1e6", "1e-320", "\"", "0", "true", ",", "]", "}", "\0\0", "\u00ff", "\\u", "=",
                "");
        var text = new StringBuilder(MAP);
        for (int cuts = chance.nextInt(1, 4); cuts > 0; cuts--) {
            int at = chance.nextBoolean()
                    ? chance.nextInt(text.length())
                    : text.indexOf(": ", chance.nextInt(text.length())) + 2;
            text.replace(at, at + chance.nextInt(3), scraps.get(chance.nextInt(scraps.size())));
        }
        try {
            var bytes = new ByteArrayInputStream(text.toString().getBytes(StandardCharsets.ISO_8859_1));
            for (Wall wall : UvttFile.read(bytes, OutputStream.nullOutputStream())
                    .on(400, 300)
                    .all()) {
                assertThat(wall.length()).isBetween(0.001, 504.0);
                assertThat(wall.from().distanceTo(new Point(200, 150))).isLessThan(252);
            }
        } catch (Refusal refusal) {
            assertThat(refusal.text()).isNotBlank();
        }
    }

    private static FloorPlan read(String text) throws IOException {
        return UvttFile.read(new ByteArrayInputStream(text.getBytes(UTF_8)), OutputStream.nullOutputStream());
    }
}
