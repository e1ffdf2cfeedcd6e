package centerpiece.media;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import centerpiece.store.DataFolder;
import centerpiece.store.Disk;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.zip.CRC32;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MediaStoreTest {
    private static final int ORANGE = 0xc86432;

    @TempDir
    Path folder;

    private DataFolder data;
    private MediaStore store;

    @BeforeEach
    void open() throws IOException {
        data = new DataFolder(folder.resolve("data"));
        data.claim().orElseThrow().channel().close();
        store = new MediaStore(data);
        Files.write(folder.resolve("in.png"), Pictures.png(120, 80, (x, y) -> x < 60 ? ORANGE : 0));
    }

    private MediaStore.Stored add(String file) throws IOException {
        return store.add(Files.copy(folder.resolve(file), data.spool().resolve("upload")), Rendition.TILES);
    }

    private BufferedImage shown(MediaStore.Stored image) throws IOException {
        return ImageIO.read(new ByteArrayInputStream(
                new Tiles(store).jpeg(new Tile(image.media(), image.width(), image.height(), 0, 0, 0), () -> null)));
    }

    private static void assertColour(int actual, int expected) {
        for (int shift : List.of(0, 8, 16)) {
            assertThat((actual >> shift) & 255).as("%x", actual).isCloseTo((expected >> shift) & 255, within(24));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "copy in.png a.jpg, c86432",
        "copy in.png a.webp, c86432",
        "copy in.png a.avif, c86432",
        "copy in.png a.heic, c86432",
        "copy in.png a.png[palette], c86432",
        "colourspace in.png a.jpg cmyk, c86432",
        "colourspace in.png a.png rgb16, c86432",
        "colourspace in.png a.png b-w, 808080",
        "copy in.png a.gif, c86432",
        "copy in.png a.tif, c86432",
        "colourspace in.png a.tif cmyk, c86432",
        "colourspace in.png a.jpg[strip] cmyk, c86432",
        "colourspace in.png a.png grey16, 808080",
        "icc_transform in.png a.png p3 --input-profile srgb, c86432",
        "bandjoin_const in.png a.png 128, d8a17d",
        "bandjoin_const in.png a.png 0, e9dfc8"
    })
    void everyFormatKeepsItsColours(String making, String colour) throws Exception {
        String[] arguments = making.split(" ");
        Pictures.vips(folder, arguments);
        BufferedImage image = shown(add(arguments[2].replaceFirst("\\[.*", "")));
        assertThat(image.getWidth()).isEqualTo(120);
        assertColour(image.getRGB(20, 40), Integer.parseInt(colour, 16));
    }

    @ParameterizedTest
    @CsvSource({"141414", "808080", "c86432", "2050c8"})
    void aPictureWithoutAProfileIsServedAsItIs(String hex) throws IOException {
        int colour = Integer.parseInt(hex, 16);
        Files.write(folder.resolve("flat.png"), Pictures.png(32, 32, (x, y) -> colour));
        int served = shown(add("flat.png")).getRGB(9, 9);
        for (int shift : List.of(0, 8, 16)) {
            assertThat((served >> shift) & 255).isCloseTo((colour >> shift) & 255, within(3));
        }
    }

    @Test
    void aPyramidOfTheFirstVersionIsNotServedAndIsSwept() throws IOException {
        var image = add("in.png");
        Path old = data.cache().resolve(image.media() + ".tiles");
        Files.move(store.rendition(image.media(), Rendition.TILES), old);
        Files.write(old.resolve("0/0_0.png"), Pictures.png(120, 80, (x, y) -> 0));
        assertColour(shown(image).getRGB(9, 9), ORANGE);
        store.sweep(() -> Set.of(image.media()));
        assertThat(Disk.list(data.cache())).containsExactly(store.rendition(image.media(), Rendition.TILES));
    }

    @Test
    void aPhotoTakenSidewaysIsTurnedUpright() throws Exception {
        Pictures.vips(folder, "copy", "in.png", "a.jpg[strip]");
        byte[] jpeg = Files.readAllBytes(folder.resolve("a.jpg"));
        var turned = new ByteArrayOutputStream();
        turned.write(HexFormat.of()
                .parseHex("ffd8ffe100224578696600004d4d002a00000008000101120003000000010006000000000000"));
        turned.write(jpeg, 2, jpeg.length - 2);
        Files.write(folder.resolve("a.jpg"), turned.toByteArray());
        assertThat(Vips.check(folder.resolve("a.jpg"))).isEqualTo(new Vips.Size(80, 120));
        BufferedImage image = shown(add("a.jpg"));
        assertColour(image.getRGB(70, 20), ORANGE);
        assertColour(image.getRGB(10, 100), 0);
    }

    @Test
    void whatCannotBeImportedIsRefusedAndLeavesNothing() throws Exception {
        Files.writeString(folder.resolve("a.svg"), "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'/>");
        assertThatThrownBy(() -> add("a.svg")).hasMessageContaining("format is SVG");
        Files.writeString(folder.resolve("a.pdf"), "%PDF-1.4\n");
        assertThatThrownBy(() -> add("a.pdf")).hasMessageContainingAll("format is PDF", "Export the page");
        Pictures.vips(folder, "gaussnoise", "a.jpg", "600", "600");
        byte[] jpeg = Files.readAllBytes(folder.resolve("a.jpg"));
        Files.write(folder.resolve("a.jpg"), Arrays.copyOf(jpeg, jpeg.length / 2));
        assertThatThrownBy(() -> add("a.jpg")).hasMessageContaining("cut short");
        assertThatThrownBy(() -> Vips.check(folder.resolve("a.jpg"))).hasMessageContaining("cut short");
        var huge = ByteBuffer.wrap(Files.readAllBytes(folder.resolve("in.png")))
                .putInt(16, 15_000)
                .putInt(20, 15_000);
        var checksum = new CRC32();
        checksum.update(huge.array(), 12, 17);
        Files.write(
                folder.resolve("huge.png"),
                huge.putInt(29, (int) checksum.getValue()).array());
        assertThatThrownBy(() -> add("huge.png")).hasMessageContaining("200 megapixels");
        for (Path place : List.of(data.media(), data.cache(), data.spool())) {
            assertThat(place).isEmptyDirectory();
        }
    }

    @Test
    void aLostOrDamagedPyramidIsMadeAgain() throws IOException {
        var image = add("in.png");
        Files.write(store.rendition(image.media(), Rendition.TILES).resolve("0/0_0.png"), new byte[0]);
        assertColour(shown(image).getRGB(9, 9), ORANGE);
        Disk.deleteTree(data.cache());
        assertColour(shown(image).getRGB(9, 9), ORANGE);
    }

    @Test
    void aPyramidThatAnotherRequestHasMendedIsLeftAlone() throws IOException {
        var tile = new Tile(add("in.png").media(), 120, 80, 0, 0, 0);
        Files.write(store.rendition(tile.media(), Rendition.TILES).resolve("0/0_0.png"), new byte[0]);
        Path mark = Files.createFile(store.mend(tile).resolve("mark"));
        store.mend(tile);
        assertThat(mark).exists();
    }

    @Test
    void pastTheLimitTheLeastLatelyUsedPyramidGoesAndIsMadeAgainWhenWanted() throws IOException {
        store = new MediaStore(data, 1);
        List<MediaStore.Stored> images = new ArrayList<>();
        for (int width : List.of(10, 20, 30, 40)) {
            Files.write(folder.resolve("in.png"), Pictures.png(width, 10, (x, y) -> ORANGE));
            images.add(add("in.png"));
            shown(images.getFirst());
        }
        assertThat(images)
                .map(image -> Files.exists(data.cache().resolve(image.media() + "." + Rendition.TILES.suffix)))
                .containsExactly(true, false, true, true);
        assertColour(shown(images.get(1)).getRGB(5, 5), ORANGE);
    }

    @Test
    void onlyOldUnwantedImagesAreSwept() throws IOException {
        String name = add("in.png").media();
        store.sweep(Set::of);
        Files.setLastModifiedTime(
                data.media().resolve(name), FileTime.from(Instant.now().minus(Duration.ofMinutes(61))));
        store.sweep(() -> Set.of(name));
        assertThat(data.media().resolve(name)).exists();
        store.sweep(Set::of);
        assertThat(data.media()).isEmptyDirectory();
        assertThat(data.cache()).isEmptyDirectory();
    }
}
