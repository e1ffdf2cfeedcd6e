package centerpiece.tabletop.state;

import static java.util.Objects.requireNonNull;

import centerpiece.game.MergedByField;
import centerpiece.game.Refusal;
import centerpiece.game.Require;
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
                false, MAX_SQUARES, squares, "The limit is " + MAX_SQUARES + " squares over all scenes.");
    }

    public static Grid of(double size) {
        return new Grid(size, 0, 0, 5, true, true);
    }

    /** This grid with its offset inside the first cell, if it suits a picture of that size. */
    public Grid checked(int width, int height) {
        int longest = Math.max(width, height);
        if (!(size >= 1 && size <= Math.max(longest, 100) && longest / size <= MAX_CELLS_A_SIDE)) {
            throw Refusal.invalid("The grid must have from 1 to " + MAX_CELLS_A_SIDE + " squares along the map.");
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

    private double snapped(double value, double offset, double span) {
        double step = size * Math.min(1, span);
        double half = size * span / 2;
        return Math.round((value - offset - half) / step) * step + offset + half;
    }

    private double inCell(double offset) {
        return (offset % size + size) % size;
    }
}
