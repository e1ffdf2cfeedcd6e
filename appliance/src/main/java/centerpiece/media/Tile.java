package centerpiece.media;

import centerpiece.game.Refusal;
import centerpiece.tabletop.state.Fog;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.state.Setting;
import centerpiece.tabletop.visibility.Cover;
import centerpiece.tabletop.visibility.WallEdge;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.jspecify.annotations.Nullable;

/** A square of a scene's picture. Level 0 is full size, and each level above halves it, until one tile holds it all. */
public record Tile(String media, int mapWidth, int mapHeight, int level, int col, int row) {

    /** Refuses a tile that the picture does not have. */
    public static Tile of(Setting setting, int level, int col, int row) {
        String media = setting.media();
        if (media != null) {
            var tile = new Tile(media, setting.width(), setting.height(), level, col, row);
            if (Math.min(level, Math.min(col, row)) >= 0
                    && level <= tile.topLevel()
                    && tile.width() > 0
                    && tile.height() > 0) {
                return tile;
            }
        }
        throw Refusal.missing("tile");
    }

    int width() {
        return side(mapWidth, col);
    }

    int height() {
        return side(mapHeight, row);
    }

    BufferedImage read(Path pyramid) throws IOException {
        // vips counts its levels from the smallest.
        byte[] png = Files.readAllBytes(pyramid.resolve((topLevel() - level) + "/" + col + "_" + row + ".png"));
        BufferedImage image = ImageIO.read(new MemoryCacheImageInputStream(new ByteArrayInputStream(png)));
        if (image == null || image.getWidth() != width() || image.getHeight() != height()) {
            throw new IOException("a tile is damaged");
        }
        return image;
    }

    /** The pixels, row by row, that show nothing from under the fog. */
    BitSet clearOf(@Nullable Fog fog) {
        int width = width();
        int height = height();
        var clear = new BitSet(width * height);
        if (fog == null || isClear(fog, 0, 0, width, height)) {
            clear.set(0, width * height);
            return clear;
        }
        // Rows of pixels that lie over the same specks are alike.
        Map<List<Integer>, BitSet> lines = new HashMap<>();
        for (int y = 0; y < height; y++) {
            int top = y;
            List<Integer> specks = List.of(
                    fog.lattice().row(onMap(row, y)), fog.lattice().rowAfter(Math.min(mapHeight, onMap(row, y + 1))));
            BitSet line = lines.computeIfAbsent(specks, unused -> clearLine(fog, top));
            int from = line.nextSetBit(0);
            while (from >= 0) {
                int to = line.nextClearBit(from);
                clear.set(y * width + from, y * width + to);
                from = line.nextSetBit(to);
            }
        }
        return clear;
    }

    List<WallEdge> edgesOf(Cover cover) {
        // A pixel as large as a speck could span a wall with no corner beyond it.
        return 1 << level >= cover.fog().lattice().step()
                ? List.of()
                : cover.edgesWithin(
                        new Point(onMap(col, 0), onMap(row, 0)),
                        new Point(Math.min(mapWidth, onMap(col, width())), Math.min(mapHeight, onMap(row, height()))));
    }

    private BitSet clearLine(Fog fog, int y) {
        var line = new BitSet();
        for (int x = width() - 1; x >= 0; x--) {
            line.set(x, isClear(fog, x, y, x + 1, y + 1));
        }
        return line;
    }

    private boolean isClear(Fog fog, int left, int top, int right, int bottom) {
        return fog.revealsAll(
                onMap(col, left),
                onMap(row, top),
                Math.min(mapWidth, onMap(col, right)),
                Math.min(mapHeight, onMap(row, bottom)));
    }

    int mapX(int pixel) {
        return onMap(col, pixel);
    }

    int mapY(int pixel) {
        return onMap(row, pixel);
    }

    private int onMap(int index, int pixel) {
        return (index * Rendition.TILE + pixel) << level;
    }

    private int side(int mapSide, int index) {
        return Math.clamp(Math.ceilDiv(mapSide, 1 << level) - (long) index * Rendition.TILE, 0, Rendition.TILE);
    }

    private int topLevel() {
        int top = 0;
        while (Rendition.TILE << top < Math.max(mapWidth, mapHeight)) {
            top++;
        }
        return top;
    }
}
