package centerpiece.tabletop.visibility;

import centerpiece.tabletop.state.IdMap;
import centerpiece.tabletop.state.Lattice;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.state.Scene;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * A scene's closed walls, filed by the squares that they pass through, so that a step or a look meets only those near it.
 * Its numbers are in specks from the lattice's corner. It never changes once made.
 */
public final class WallIndex {
    /** To sight, a wall is this much longer at each end, which closes the cracks between pieces that nearly meet. */
    public static final double OVERLAP = 0.08;

    /** A wall may enter a speck by this much and still count as running along its edge. */
    public static final double GRAZE = 0.02;

    private static final int SQUARE = Lattice.SPECKS_A_CELL;

    /** A closed wall. {@code opaque} is false for a window. */
    public record Span(double x1, double y1, double x2, double y2, boolean opaque) {
        /** Two spans that share an end agree on which side of the step it lies, so nothing slips between them. */
        boolean crosses(Span step) {
            return (step.side(x1, y1) > 0) != (step.side(x2, y2) > 0)
                    && (side(step.x1, step.y1) > 0) != (side(step.x2, step.y2) > 0);
        }

        private double side(double x, double y) {
            return (x2 - x1) * (y - y1) - (y2 - y1) * (x - x1);
        }

        private Span lengthened() {
            double more = OVERLAP / Math.sqrt((x2 - x1) * (x2 - x1) + (y2 - y1) * (y2 - y1));
            double dx = (x2 - x1) * more;
            double dy = (y2 - y1) * more;
            return new Span(x1 - dx, y1 - dy, x2 + dx, y2 + dy, opaque);
        }
    }

    /** A link in one square's list of walls. {@code shade} is the span as sight meets it. */
    public record Filed(Span span, Span shade, @Nullable Filed next) {}

    private final IdMap<Wall> walls;
    private final IdMap<Murk> murks;
    private final Lattice lattice;
    private final @Nullable Filed[] squares;
    private final BitSet split = new BitSet();

    /** Every piece, open or shut, so that nothing drawn from these tells that a door out of sight has moved. */
    private final @Nullable Filed[] outlines;

    private final BitSet outlined = new BitSet();
    private final Map<String, Wall> doors = new HashMap<>();
    private final Map<String, Wall> openSecretDoors = new HashMap<>();

    public WallIndex(IdMap<Wall> walls, Lattice lattice) {
        this(walls, IdMap.empty(), lattice);
    }

    public WallIndex(IdMap<Wall> walls, IdMap<Murk> murks, Lattice lattice) {
        this.murks = murks;
        this.walls = walls;
        this.lattice = lattice;
        this.squares = new Filed[lattice.squares()];
        this.outlines = new Filed[lattice.squares()];
        walls.forEach((id, wall) -> {
            if (wall.kind() == Wall.Sort.DOOR) {
                doors.put(id, wall);
            } else if (wall.kind() == Wall.Sort.SECRET_DOOR && wall.open()) {
                openSecretDoors.put(id, wall);
            }
            file(wall);
        });
        murks.forEach((id, murk) -> file(murk));
    }

    public boolean describes(Scene scene) {
        return walls.equals(scene.all(Wall.KIND))
                && murks.equals(scene.all(Murk.KIND))
                && lattice.equals(scene.fog().lattice());
    }

    /** Whether a {@link Murk} lies on or between two points. */
    public boolean veils(Point from, Point to) {
        return veils(from, to, false);
    }

    public boolean veils(Point from, Point to, boolean seesInDarkness) {
        return murks.size() > 0
                && murks.values()
                        .filter(murk -> !(seesInDarkness && murk.darkness()))
                        .anyMatch(murk -> (from.equals(to)
                                        ? murk.at().distanceTo(from)
                                        : murk.at().distanceTo(from, to))
                                <= murk.radius());
    }

    public Lattice lattice() {
        return lattice;
    }

    /** The plain doors, open or not. */
    public Map<String, Wall> doors() {
        return Collections.unmodifiableMap(doors);
    }

    public Map<String, Wall> openSecretDoors() {
        return Collections.unmodifiableMap(openSecretDoors);
    }

    public @Nullable Filed inSquare(int col, int row) {
        return squares[row * (lattice.cols() / SQUARE) + col];
    }

    @Nullable
    Filed outlinesAround(int speckCol, int speckRow) {
        return outlines[speckRow / SQUARE * (lattice.cols() / SQUARE) + speckCol / SQUARE];
    }

    /** The specks that any piece runs through, open or shut. The caller must not change it. */
    BitSet outlined() {
        return outlined;
    }

    /** Takes out the specks that a wall runs through, since part of each is on its far side. */
    public void removeSplit(BitSet specks) {
        specks.andNot(split);
    }

    /** Where a token or an eye stands: a hair off its point, so that one placed on a wall is on one side of it. */
    public Point standing(Point at) {
        // In pixels, so that a new grid leaves it on the same side.
        return new Point(
                (at.x() + 0.003_25 - lattice.x()) / lattice.step(),
                (at.y() + 0.001_775 - lattice.y()) / lattice.step());
    }

    /** Whether a token could not go straight from one point to the other. */
    public boolean blocks(Point from, Point to) {
        if (walls.size() == 0) {
            return false;
        }
        Point start = standing(from);
        Point end = standing(to);
        var step = new Span(start.x(), start.y(), end.x(), end.y(), false);
        return touches(step, SQUARE, 0, square -> {
            for (Filed filed = squares[square]; filed != null; filed = filed.next()) {
                if (filed.span().crosses(step)) {
                    return true;
                }
            }
            return false;
        });
    }

    /** For numbers well inside an int. The quick compiler that the daemon runs with makes {@code Math.floor} a slow call. */
    public static int floor(double value) {
        int whole = (int) value;
        return whole > value ? whole - 1 : whole;
    }

    /** It stops sight and no step, so its spans have no length. */
    private void file(Murk murk) {
        List<Point> outline = murk.outline().stream().map(this::standing).toList();
        for (int i = 1; i < outline.size(); i++) {
            Span shade = new Span(
                            outline.get(i - 1).x(),
                            outline.get(i - 1).y(),
                            outline.get(i).x(),
                            outline.get(i).y(),
                            true)
                    .lengthened();
            touches(shade, SQUARE, OVERLAP, square -> {
                squares[square] = new Filed(new Span(0, 0, 0, 0, false), shade, squares[square]);
                return false;
            });
        }
    }

    private void file(Wall wall) {
        var span = new Span(
                (wall.from().x() - lattice.x()) / lattice.step(),
                (wall.from().y() - lattice.y()) / lattice.step(),
                (wall.to().x() - lattice.x()) / lattice.step(),
                (wall.to().y() - lattice.y()) / lattice.step(),
                wall.kind() != Wall.Sort.WINDOW);
        Span shade = span.lengthened();
        touches(span, SQUARE, OVERLAP, square -> {
            outlines[square] = new Filed(span, shade, outlines[square]);
            if (!wall.open()) {
                squares[square] = new Filed(span, shade, squares[square]);
            }
            return false;
        });
        touches(span, 1, -GRAZE, speck -> {
            outlined.set(speck);
            if (span.opaque() && !wall.open()) {
                split.set(speck);
            }
            return false;
        });
    }

    /** Offers each tile of this side that the span comes within a margin of, by its index, until one is accepted. */
    private boolean touches(Span span, int side, double margin, IntPredicate accept) {
        int cols = lattice.cols() / side;
        int lastRow = lattice.rows() / side - 1;
        double left = Math.min(span.x1, span.x2);
        double right = Math.max(span.x1, span.x2);
        boolean upright = right - left < 1e-9;
        double slope = upright ? 0 : (span.y2 - span.y1) / (span.x2 - span.x1);
        int lastCol = Math.min(cols - 1, floor((right + margin) / side));
        for (int col = Math.max(0, floor((left - margin) / side)); col <= lastCol; col++) {
            double enters = upright ? span.y1 : span.y1 + slope * (Math.max(left, col * side - margin) - span.x1);
            double leaves =
                    upright ? span.y2 : span.y1 + slope * (Math.min(right, (col + 1) * side + margin) - span.x1);
            int first = Math.max(0, floor(((enters < leaves ? enters : leaves) - margin) / side));
            int last = Math.min(lastRow, floor(((enters < leaves ? leaves : enters) + margin) / side));
            for (int row = first; row <= last; row++) {
                if (accept.test(row * cols + col)) {
                    return true;
                }
            }
        }
        return false;
    }
}
