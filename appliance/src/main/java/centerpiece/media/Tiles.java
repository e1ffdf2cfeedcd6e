package centerpiece.media;

import centerpiece.tabletop.visibility.Cover;
import centerpiece.tabletop.visibility.WallEdge;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.jspecify.annotations.Nullable;

/** Tiles as JPEG. The fog is blanked before the lossy step, so no trace of it is in the bytes. */
public final class Tiles {
    /** The colour that screens draw fog in. */
    private static final int BLANK = 0x0d0b09;

    /** What shows through where a picture is transparent. Maps drawn on nothing are nearly always dark ink. */
    private static final int PAPER = 0xe9dfc8;

    private static final float QUALITY = 0.8f;
    private static final int MAX_CACHED = 200;

    private record Masked(Tile tile, BitSet clear, List<WallEdge> edges) {
        static Masked of(Tile tile, @Nullable Cover cover) {
            return cover == null
                    ? new Masked(tile, tile.clearOf(null), List.of())
                    : new Masked(tile, tile.clearOf(cover.fog()), tile.edgesOf(cover));
        }
    }

    private final MediaStore store;
    /** Every phone asks for the same tile at once after a reveal. */
    private final Map<Masked, byte[]> recent = new LinkedHashMap<>(MAX_CACHED, 1, true);
    /** Bounds the memory and the cores that tiles take from play. */
    private final Semaphore painters = new Semaphore(2, true);

    public Tiles(MediaStore store) {
        this.store = store;
    }

    /** {@code cover} is asked once the pyramid is there, which can take long enough for the answer to change. */
    public byte[] jpeg(Tile tile, Supplier<@Nullable Cover> cover) throws IOException {
        Path pyramid = store.rendition(tile.media(), Rendition.TILES);
        try {
            return paint(tile, pyramid, cover);
        } catch (IOException damaged) {
            // Tiles are not synced one by one, so a pulled plug can leave an empty one.
            return paint(tile, store.mend(tile), cover);
        }
    }

    private byte[] paint(Tile tile, Path pyramid, Supplier<@Nullable Cover> cover) throws IOException {
        painters.acquireUninterruptibly();
        try {
            Cover now = cover.get();
            Masked key = Masked.of(tile, now);
            byte[] jpeg;
            synchronized (recent) {
                jpeg = recent.get(key);
            }
            if (jpeg == null) {
                BitSet clear =
                        now == null ? key.clear() : EdgePixels.addedTo(key.clear(), tile, now.fog(), key.edges());
                jpeg = encode(blanked(tile, clear, pyramid));
                remember(key, jpeg);
            }
            return jpeg;
        } finally {
            painters.release();
        }
    }

    private void remember(Masked key, byte[] jpeg) {
        synchronized (recent) {
            recent.put(key, jpeg);
            if (recent.size() > MAX_CACHED) {
                recent.remove(recent.keySet().iterator().next());
            }
        }
    }

    private static BufferedImage blanked(Tile tile, BitSet clear, Path pyramid) throws IOException {
        int width = tile.width();
        var image = new BufferedImage(width, tile.height(), BufferedImage.TYPE_INT_RGB);
        int[] pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
        Arrays.fill(pixels, BLANK);

        if (clear.isEmpty()) {
            return image;
        }
        BufferedImage source = tile.read(pyramid);
        int bands = source.getRaster().getNumBands();
        int green = bands < 3 ? 0 : 1;
        int[] samples = new int[width * bands];
        for (int y = 0; y < image.getHeight(); y++) {
            source.getRaster().getPixels(0, y, width, 1, samples);
            for (int x = 0; x < width; x++) {
                if (clear.get(y * width + x)) {
                    int at = x * bands;
                    int alpha = bands % 2 == 0 ? samples[at + bands - 1] : 255;
                    pixels[y * width + x] = onPaper(samples[at], alpha, 16)
                            | onPaper(samples[at + green], alpha, 8)
                            | onPaper(samples[at + 2 * green], alpha, 0);
                }
            }
        }
        return image;
    }

    private static int onPaper(int sample, int alpha, int shift) {
        return ((sample * alpha + ((PAPER >> shift) & 255) * (255 - alpha)) / 255) << shift;
    }

    private static byte[] encode(BufferedImage image) throws IOException {
        ImageWriter writer = ImageIO.getImageWritersByFormatName("jpeg").next();
        var bytes = new ByteArrayOutputStream();
        try (var out = new MemoryCacheImageOutputStream(bytes)) {
            ImageWriteParam settings = writer.getDefaultWriteParam();
            settings.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
            settings.setCompressionQuality(QUALITY);
            writer.setOutput(out);
            writer.write(null, new IIOImage(image, null, null), settings);
        } finally {
            writer.dispose();
        }
        return bytes.toByteArray();
    }
}
