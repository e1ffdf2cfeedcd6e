package centerpiece.tabletop.sight;

import centerpiece.tabletop.state.Lattice;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.visibility.WallIndex;
import java.util.Arrays;

/**
 * One quarter of what an eye sees. It moves outwards a line of specks at a time, closing the directions that walls have
 * covered so far, so it is exact and its cost follows what is seen rather than the size of the map.
 *
 * <p>Depth is the distance from the eye along the quarter's axis, and breadth is the coordinate across it.
 */
final class Sweep {
    private static final int SQUARE = Lattice.SPECKS_A_CELL;
    private static final double HAIR = 1e-9;

    /** Following one opening for one line takes about as long as marking this many specks. */
    private static final int EFFORT_AN_OPENING = 40;

    private final WallIndex wallIndex;
    private final boolean sideways;
    private final int sign;
    private final double eyeAlong;
    private final double eyeAcross;
    private final int lines;
    private final int breadth;
    private final Openings openings = new Openings();

    /** For each fetched wall, the depths of its ends and then their breadths from the eye. */
    private double[] walls = new double[256];

    private int fetched;
    private int fetchedSquare;

    private Sweep(WallIndex wallIndex, Point eye, boolean sideways, int sign) {
        this.wallIndex = wallIndex;
        this.sideways = sideways;
        this.sign = sign;
        eyeAlong = sideways ? eye.x() : eye.y();
        eyeAcross = sideways ? eye.y() : eye.x();
        lines = sideways ? wallIndex.lattice().cols() : wallIndex.lattice().rows();
        breadth = sideways ? wallIndex.lattice().rows() : wallIndex.lattice().cols();
    }

    /**
     * Adds the specks whose centres are in reach and in a clear line from the eye to the words of a bitset.
     *
     * @return a measure of the work, which depends only on what was seen
     */
    static int look(WallIndex wallIndex, Point eye, double reach, long[] seen) {
        Point at = wallIndex.standing(eye);
        int effort = 0;
        for (int quarter = 0; quarter < 4; quarter++) {
            effort += new Sweep(wallIndex, at, quarter < 2, quarter % 2 * 2 - 1)
                    .run(reach / wallIndex.lattice().step(), seen);
        }
        return effort;
    }

    private int run(double reach, long[] seen) {
        int effort = 0;
        double near = HAIR;
        fetch(squareAt(eyeAlong, lines), 0, SQUARE + 1);
        int line = (int) Math.floor(eyeAlong + sign * 0.5);
        for (; line >= 0 && line < lines && openings.count() > 0; line += sign) {
            double far = sign * (line + 0.5 - eyeAlong);
            if (far > reach) {
                break;
            }
            advance(near, far);

            effort += mark(line, far, Math.sqrt(reach * reach - far * far), seen);
            near = far;
        }
        return effort;
    }

    /** Meets the walls between two depths. They are fetched a line of squares at a time. */
    private void advance(double near, double far) {
        shade(near, far);
        int square = squareAt(eyeAlong + sign * far, lines);
        if (square != fetchedSquare) {
            fetch(square, near, far + SQUARE);
            shade(near, far);
        }
    }

    /** Takes up the walls in those squares of a line that the openings cross between two depths. */
    private void fetch(int square, double near, double far) {
        fetchedSquare = square;
        fetched = 0;
        int across = 0;
        for (int i = 0; i < openings.count(); i++) {
            double start = openings.start(i);
            double end = openings.end(i);
            int last = squareAt(eyeAcross + end * (end > 0 ? far : near), breadth);
            across = Math.max(across, squareAt(eyeAcross + start * (start < 0 ? far : near), breadth));
            for (; across <= last; across++) {
                WallIndex.Filed filed =
                        sideways ? wallIndex.inSquare(square, across) : wallIndex.inSquare(across, square);
                for (; filed != null; filed = filed.next()) {
                    if (filed.shade().opaque()) {
                        take(filed.shade());
                    }
                }
            }
        }
    }

    private void take(WallIndex.Span wall) {
        if (fetched == walls.length) {
            walls = Arrays.copyOf(walls, 2 * fetched);
        }
        walls[fetched++] = sign * ((sideways ? wall.x1() : wall.y1()) - eyeAlong);
        walls[fetched++] = sign * ((sideways ? wall.x2() : wall.y2()) - eyeAlong);
        walls[fetched++] = (sideways ? wall.y1() : wall.x1()) - eyeAcross;
        walls[fetched++] = (sideways ? wall.y2() : wall.x2()) - eyeAcross;
    }

    /** Closes the directions covered by the parts of the fetched walls that lie between two depths. */
    private void shade(double near, double far) {
        for (int i = 0; i < fetched; i += 4) {
            double depth1 = walls[i];
            double depth2 = walls[i + 1];
            if ((depth1 < near && depth2 < near) || (depth1 > far && depth2 > far)) {
                continue;
            }
            double lean = depth1 == depth2 ? 0 : (walls[i + 3] - walls[i + 2]) / (depth2 - depth1);
            double cut1 = depth1 < near ? near : depth1 > far ? far : depth1;
            double cut2 = depth2 < near ? near : depth2 > far ? far : depth2;
            double slope1 = (walls[i + 2] + lean * (cut1 - depth1)) / cut1;
            double slope2 = (walls[i + 3] + lean * (cut2 - depth2)) / cut2;
            openings.close((slope1 < slope2 ? slope1 : slope2) - HAIR, (slope1 < slope2 ? slope2 : slope1) + HAIR);
        }
    }

    private int mark(int line, double depth, double halfWidth, long[] seen) {
        int lowest = (int) Math.max(0, Math.ceil(eyeAcross - halfWidth - 0.5));
        int highest = (int) Math.min(breadth - 1, Math.floor(eyeAcross + halfWidth - 0.5));
        int effort = EFFORT_AN_OPENING * (1 + openings.count());
        for (int i = 0; i < openings.count(); i++) {
            int first = Math.max(lowest, WallIndex.floor(eyeAcross + openings.start(i) * depth + 0.5));
            int last = Math.min(highest, WallIndex.floor(eyeAcross + openings.end(i) * depth - 0.5));
            if (first > last) {
                continue;
            }
            effort += last - first;
            if (sideways) {
                for (int speck = first * lines + line, end = last * lines + line; speck <= end; speck += lines) {
                    seen[speck >> 6] |= 1L << (speck & 63);
                }
            } else {
                markRun(line * breadth + first, line * breadth + last, seen);
            }
        }
        return effort;
    }

    private static int squareAt(double speck, int specks) {
        return Math.max(0, Math.min(specks - 1, (int) speck)) / SQUARE;
    }

    private static void markRun(int first, int last, long[] seen) {
        for (int word = first >> 6; word <= last >> 6; word++) {
            long fromFirst = word == first >> 6 ? -1L << (first & 63) : -1L;
            long toLast = word == last >> 6 ? -1L >>> (63 - (last & 63)) : -1L;
            seen[word] |= fromFirst & toLast;
        }
    }
}
