package centerpiece.tabletop.state;

import static java.util.Objects.requireNonNull;

import centerpiece.game.MergedByField;
import centerpiece.game.Refusal;
import centerpiece.game.Require;
import centerpiece.game.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleBiFunction;
import org.jspecify.annotations.Nullable;

/**
 * Square cells of any fractional size. Cell (0, 0) has its corner at the offset, so a part cell before it is -1.
 *
 * @param feet the length of a cell's side in the game
 */
public record Grid(double size, double offsetX, double offsetY, int feet, boolean snap, boolean shown)
        implements MergedByField {
    public static final int MAX_CELLS_A_SIDE = 400;

    /** Over all scenes, since each square's fog takes memory. */
    public static final int MAX_SQUARES = 4_000_000;

    public static final StoredKind<Grid> KIND = StoredKind.one(StoredKind.Home.SCENE, "grid", Grid.class, null)
            .checkedBy((grid, place) -> {
                grid.checked(
                        place.scene().setting().width(), place.scene().setting().height());
                StoredKind.require(
                        Math.min(grid.offsetX, grid.offsetY) >= 0 && Math.max(grid.offsetX, grid.offsetY) <= grid.size,
                        "a grid");
            })
            .limited(limit((grid, scene) -> Lattice.over(
                            grid,
                            requireNonNull(scene).setting().width(),
                            scene.setting().height())
                    .squares()));

    static <V> StoredKind.Limit<V> limit(ToDoubleBiFunction<V, @Nullable Scene> squares) {
        return new StoredKind.Limit<>(
                false, MAX_SQUARES, squares, Words.of("The limit is {0} squares over all scenes.", MAX_SQUARES));
    }

    public static Grid of(double size) {
        return new Grid(size, 0, 0, 5, true, true);
    }

    /** This grid with its offset inside the first cell, if it suits a picture of that size. */
    public Grid checked(int width, int height) {
        int longest = Math.max(width, height);
        if (!(size >= 1 && size <= Math.max(longest, 100) && longest / size <= MAX_CELLS_A_SIDE)) {
            throw Refusal.invalid("The grid must have from 1 to {0} squares along the map.", MAX_CELLS_A_SIDE);
        }
        Point offset = new Point(offsetX, offsetY).checked();
        return new Grid(
                size,
                inCell(offset.x()),
                inCell(offset.y()),
                Require.between("Feet a square", feet, 1, 10_000),
                snap,
                shown);
    }

    public Point cellCentre(Point inCell) {
        return snapped(inCell, 1);
    }

    /** The nearest place where a token this many cells wide lines up with the grid. */
    public Point snapped(Point at, double span) {
        return new Point(snapped(at.x(), offsetX, span), snapped(at.y(), offsetY, span));
    }

    /** The centres of the cells under a token this many cells wide. */
    public List<Point> footprint(Point at, double span) {
        int side = (int) Math.ceil(span);
        if (side == 1) {
            return List.of(at);
        }
        List<Point> cells = new ArrayList<>(side * side);
        double first = -(side - 1) / 2.0;
        for (int row = 0; row < side; row++) {
            for (int col = 0; col < side; col++) {
                cells.add(stepped(at, first + col, first + row));
            }
        }
        return cells;
    }

    /** Where a token this many cells wide can go in one step, without crossing a corner. */
    public List<Point> neighbours(Point at, double span) {
        double step = Math.min(1, span);
        return List.of(stepped(at, step, 0), stepped(at, 0, step), stepped(at, -step, 0), stepped(at, 0, -step));
    }

    /** In cells, with a diagonal step as one. */
    public double distance(Point one, Point other) {
        return Math.max(Math.abs(one.x() - other.x()), Math.abs(one.y() - other.y())) / size;
    }

    /** The cells between the edges of two tokens: none when they touch, and fewer when they overlap. */
    public double gap(Point one, double oneSpan, Point other, double otherSpan) {
        return distance(one, other) - (oneSpan + otherSpan) / 2;
    }

    /** From a token's centre to the centres of its outermost cells, in pixels. */
    public double bulk(double span) {
        return Math.max(0, span - 1) / 2 * size;
    }

    public Point stepped(Point from, double cols, double rows) {
        return new Point(from.x() + cols * size, from.y() + rows * size);
    }

    public Point corner(int col, int row) {
        return stepped(new Point(offsetX, offsetY), col, row);
    }

    private double snapped(double value, double offset, double span) {
        double step = size * Math.min(1, span);
        double half = size * span / 2;
        return Math.round((value - offset - half) / step) * step + offset + half;
    }

    private double inCell(double offset) {
        return (offset % size + size) % size;
    }
}
