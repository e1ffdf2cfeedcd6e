package centerpiece.media;

import centerpiece.tabletop.state.Fog;
import centerpiece.tabletop.state.Lattice;
import centerpiece.tabletop.visibility.WallEdge;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Adds to a tile's clear pixels those between the revealed ground and a slanting wall. */
final class EdgePixels {
    private final Tile tile;
    private final Fog fog;
    private final @Nullable WallEdge[] edges;
    private final int firstCol;
    private final int firstRow;
    private final int cols;

    private EdgePixels(Tile tile, Fog fog, List<WallEdge> found) {
        this.tile = tile;
        this.fog = fog;
        Lattice lattice = fog.lattice();
        firstCol = lattice.col(tile.mapX(0));
        firstRow = lattice.row(tile.mapY(0));
        cols = lattice.col(tile.mapX(tile.width())) - firstCol + 1;
        edges = new WallEdge[cols * (lattice.row(tile.mapY(tile.height())) - firstRow + 1)];
        found.forEach(edge -> edges[(edge.row() - firstRow) * cols + edge.col() - firstCol] = edge);
    }

    static BitSet addedTo(BitSet clear, Tile tile, Fog fog, List<WallEdge> edges) {
        if (edges.isEmpty()) {
            return clear;
        }
        var all = (BitSet) clear.clone();
        var pixels = new EdgePixels(tile, fog, edges);
        edges.forEach(edge -> pixels.add(edge, all));
        return all;
    }

    /** A pixel counts when all four of its corners do. */
    private void add(WallEdge edge, BitSet clear) {
        Lattice lattice = fog.lattice();
        double side = 1 << tile.level();
        int left = Math.max(0, (int) Math.floor((lattice.left(edge.col()) - tile.mapX(0)) / side));
        int top = Math.max(0, (int) Math.floor((lattice.top(edge.row()) - tile.mapY(0)) / side));
        int right = Math.min(tile.width(), (int) Math.ceil((lattice.left(edge.col() + 1) - tile.mapX(0)) / side));
        int bottom = Math.min(tile.height(), (int) Math.ceil((lattice.top(edge.row() + 1) - tile.mapY(0)) / side));
        for (int y = top; y < bottom; y++) {
            for (int x = left; x < right; x++) {
                if (shows(x + 0.01, y + 0.01)
                        && shows(x + 0.99, y + 0.01)
                        && shows(x + 0.01, y + 0.99)
                        && shows(x + 0.99, y + 0.99)) {
                    clear.set(y * tile.width() + x);
                }
            }
        }
    }

    private boolean shows(double pixelX, double pixelY) {
        double x = tile.mapX(0) + pixelX * (1 << tile.level());
        double y = tile.mapY(0) + pixelY * (1 << tile.level());
        int col = fog.lattice().col(x);
        int row = fog.lattice().row(y);
        WallEdge edge = edges[(row - firstRow) * cols + col - firstCol];
        return edge == null ? fog.reveals(col, row) : edge.shows(x, y);
    }
}
