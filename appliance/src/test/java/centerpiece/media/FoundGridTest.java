package centerpiece.media;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import centerpiece.formats.MapName;
import centerpiece.media.FoundGrid.GridSource;
import centerpiece.tabletop.state.Grid;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FoundGridTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "1400, 1000, 70, 0, 0, 1, -30, png",
        "1300, 900, 47.37, 31.2, 5.5, 1.5, -14, jpg",
        "1100, 800, 23.6, 4, 19, 1, -40, jpg",
        "1200, 900, 35.5, 10.5, 20, 1, -12, png",
        "1000, 900, 128, 77, 100, 3, -40, png",
        "1200, 900, 64, 10, 20, 2, 35, jpg",
        "3900, 900, 88.8, 60.1, 12, 2, -30, webp"
    })
    void drawnLinesGiveTheGridWhateverTheNameSays(
            int width, int height, double cell, double x, double y, double thickness, int ink, String format)
            throws Exception {
        Pictures.Painter lines =
                (col, row) -> (int) (ink * Math.max(cover(col, cell, x, thickness), cover(row, cell, y, thickness)));
        expect(found(map(width, height, 1, format, lines), "Cave 99ppi"), cell, x, y);
    }

    @Test
    void fainterFloorTilesAreNotTheSquares() throws Exception {
        Pictures.Painter lines = (col, row) -> (int) (-40 * Math.max(cover(col, 60, 41, 1), cover(row, 60, 7, 1))
                - 8 * Math.max(cover(col, 30, 11, 1), cover(row, 30, 7, 1)));
        expect(found(map(1200, 900, 2, "png", lines), "Hall"), 60, 41, 7);
    }

    @ParameterizedTest
    @ValueSource(strings = {"png", "jpg", "jpg[Q=25]"})
    void withNoLinesTheNameCountsAndThenNothing(String format) throws Exception {
        Path map = map(1200, 900, format.length(), format, (col, row) -> 0);
        assertThat(found(map, "Field")).isEqualTo(new FoundGrid(null, GridSource.GUESS));
        assertThat(found(map, "Field [16x12]")).isEqualTo(new FoundGrid(Grid.of(75), GridSource.NAME));
    }

    @Test
    void planksAndASinglePixelHaveNoGrid() throws Exception {
        Path planks = map(1000, 800, 3, "png", (col, row) -> (int) (-40 * cover(col, 40, 0, 2)));
        assertThat(found(planks, "Deck").grid()).isNull();
        assertThat(found(map(1, 1, 3, "png", (col, row) -> 0), "Dot").grid()).isNull();
    }

    @ParameterizedTest
    @CsvSource({
        "Tavern [22x30] 70ppi, 1540, 2100, 70",
        "Tavern [22x30] 140ppi, 1540, 2100, 70",
        "tavern_30 X 22, 1540, 2100, 70",
        "Keep 72 DPI, 1000, 900, 72",
        "Keep 1920x1080, 1920, 1080,",
        "Keep 300x200, 300, 200,",
        "Keep 10x10, 2000, 1000,",
        "Keep 0x0 00ppi, 2000, 1000,"
    })
    void aNameCountsOnlyIfItSuitsThePicture(String name, int width, int height, Double cell) {
        assertThat(MapName.grid(name, width, height).map(Grid::size).orElse(null))
                .isEqualTo(cell);
    }

    @ParameterizedTest
    @CsvSource({
        "tomb, 50",
        "campsite, 50",
        "hoard, 61.3",
        "fountain, 70.4",
        "outpost, 70.4",
        "island, 93.7",
        "tower, 93.7",
        "study, 100"
    })
    void realMaps(String name, double cell) throws IOException {
        expect(found(sample("grids/" + name + ".jpg"), name), cell, cell - 13, cell - 27);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Landscape_1.jpg", "Landscape_6.jpg"})
    void aPhotoHasNoGrid(String name) throws IOException {
        assertThat(found(sample("exif/" + name), name).grid()).isNull();
    }

    private static Path sample(String path) {
        String samples = System.getenv("CENTERPIECE_SAMPLES");
        assumeTrue(samples != null, "CENTERPIECE_SAMPLES does not name a folder of other people's maps");
        return Path.of(samples, path);
    }

    private static void expect(FoundGrid found, double cell, double x, double y) {
        assertThat(found.source()).isEqualTo(GridSource.LINES);
        Grid grid = requireNonNull(found.grid());
        assertThat(grid.size()).isCloseTo(cell, withinPercentage(0.5));
        assertThat(Math.abs(Math.IEEEremainder(grid.offsetX() - x, cell))).isLessThan(cell / 15);
        assertThat(Math.abs(Math.IEEEremainder(grid.offsetY() - y, cell))).isLessThan(cell / 15);
    }

    private FoundGrid found(Path image, String name) throws IOException {
        return FoundGrid.in(image, Vips.measure(image), name, folder);
    }

    /** The share of a pixel that a line covers. */
    private static double cover(int pixel, double cell, double offset, double thickness) {
        return Math.clamp((thickness + 1) / 2 - Math.abs(Math.IEEEremainder(pixel + 0.5 - offset, cell)), 0, 1);
    }

    /** Mottled, grainy ground with stray walls, lightened or darkened by {@code ink}. */
    private Path map(int width, int height, long seed, String format, Pictures.Painter ink) throws Exception {
        var chance = new Random(seed);
        var walls = new boolean[width + 400][height + 400];
        for (int wall = 0; wall < 30; wall++) {
            int x = chance.nextInt(width);
            int y = chance.nextInt(height);
            for (int i = chance.nextInt(1200); i >= 0; i--) {
                walls[x + (wall % 2 == 0 ? i / 3 : i % 3)][y + (wall % 2 == 0 ? i % 3 : i / 3)] = true;
            }
        }
        Files.write(folder.resolve("drawn.png"), Pictures.png(width, height, (x, y) -> {
            double ground = 140 + 40 * Math.sin(x / 83.0 + Math.sin(y / 51.0)) + chance.nextGaussian() * 10;
            return walls[x][y] ? 0 : Math.clamp((long) ground + ink.rgb(x, y), 0, 255) * 0x010101;
        }));
        Pictures.vips(folder, "copy", "drawn.png", "map." + format);
        return folder.resolve("map." + format.replaceAll("\\[.*", ""));
    }
}
