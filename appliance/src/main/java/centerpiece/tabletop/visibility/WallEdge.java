package centerpiece.tabletop.visibility;

import centerpiece.tabletop.state.Fog;
import centerpiece.tabletop.state.Lattice;
import centerpiece.tabletop.state.Point;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A speck that a slanting wall runs through. Sight never lifts it, so it would leave steps along the wall. Its part on the
 * near side is shown all the same: what is in a clear line from a revealed speck beside it.
 *
 * @param from the centres of those specks, in specks
 */
public record WallEdge(Lattice lattice, int col, int row, List<Point> from, List<WallIndex.Span> walls) {
    /** From a speck's centre to just inside its side. */
    private static final double JUST_INSIDE = 0.47;

    /** The fog with these specks lifted too. */
    public static Fog addedTo(Fog fog, WallIndex wallIndex) {
        var edges = new BitSet();
        int cols = fog.lattice().cols();
        BitSet outlined = fog.lattice().equals(wallIndex.lattice()) ? wallIndex.outlined() : edges;
        for (int speck = outlined.nextSetBit(0); speck >= 0; speck = outlined.nextSetBit(speck + 1)) {
            for (int side = 0; side < 9 && !fog.revealed().get(speck); side++) {
                if (isSeenFrom(fog, wallIndex, speck % cols, speck / cols, side % 3 - 1, side / 3 - 1)) {
                    edges.set(speck);
                    break;
                }
            }
        }
        return edges.isEmpty() ? fog : fog.lifted(edges);
    }

    /** Those in a rectangle of the picture. */
    public static List<WallEdge> within(Fog fog, WallIndex wallIndex, Point topLeft, Point bottomRight) {
        Lattice lattice = fog.lattice();
        List<WallEdge> edges = new ArrayList<>();
        BitSet outlined = lattice.equals(wallIndex.lattice()) ? wallIndex.outlined() : new BitSet();
        int end = lattice.rowAfter(bottomRight.y()) * lattice.cols();
        int speck = outlined.nextSetBit(lattice.row(topLeft.y()) * lattice.cols());
        for (; speck >= 0 && speck < end; speck = outlined.nextSetBit(speck + 1)) {
            int col = speck % lattice.cols();
            if (col >= lattice.col(topLeft.x())
                    && col < lattice.colAfter(bottomRight.x())
                    && !fog.revealed().get(speck)) {
                at(fog, wallIndex, col, speck / lattice.cols()).ifPresent(edges::add);
            }
        }
        return edges;
    }

    /** Whether a point of the picture is in this speck, on the near side of the wall. */
    public boolean shows(double x, double y) {
        if (lattice.col(x) != col || lattice.row(y) != row) {
            return false;
        }
        for (Point centre : from) {
            var line = new WallIndex.Span(
                    centre.x(),
                    centre.y(),
                    (x - lattice.x()) / lattice.step(),
                    (y - lattice.y()) / lattice.step(),
                    false);
            boolean clear = true;
            for (WallIndex.Span wall : walls) {
                clear = clear && !wall.crosses(line);
            }
            if (clear) {
                return true;
            }
        }
        return false;
    }

    private static Optional<WallEdge> at(Fog fog, WallIndex wallIndex, int col, int row) {
        List<Point> from = new ArrayList<>();
        Set<WallIndex.Span> walls = new HashSet<>();
        for (int side = 0; side < 9; side++) {
            int across = side % 3 - 1;
            int down = side / 3 - 1;
            if (isSeenFrom(fog, wallIndex, col, row, across, down)) {
                from.add(new Point(col + across + 0.5, row + down + 0.5));
                for (int corner = 0; corner < 4; corner++) {
                    WallIndex.Filed filed =
                            wallIndex.outlinesAround(col + corner % 2 * across, row + corner / 2 * down);
                    for (; filed != null; filed = filed.next()) {
                        walls.add(filed.shade());
                    }
                }
            }
        }
        return from.isEmpty()
                ? Optional.empty()
                : Optional.of(new WallEdge(fog.lattice(), col, row, from, List.copyOf(walls)));
    }

    private static boolean isSeenFrom(Fog fog, WallIndex wallIndex, int col, int row, int across, int down) {
        if (!fog.reveals(col + across, row + down)
                || wallIndex.outlined().get((row + down) * fog.lattice().cols() + col + across)) {
            return false;
        }
        var line = new WallIndex.Span(
                col + 0.5 + across,
                row + 0.5 + down,
                col + 0.5 + across * JUST_INSIDE,
                row + 0.5 + down * JUST_INSIDE,
                false);
        // The near speck holds no wall, so one can only be in the way at the far speck's rim.
        for (WallIndex.Filed filed = wallIndex.outlinesAround(col, row); filed != null; filed = filed.next()) {
            if (filed.shade().crosses(line)) {
                return false;
            }
        }
        return true;
    }
}
