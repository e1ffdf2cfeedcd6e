package centerpiece.tabletop.state;

import centerpiece.game.Refusal;
import centerpiece.game.Require;

/**
 * Square cells of any fractional size. Cell (0, 0) has its corner at the offset, so a part cell before it is -1.
 *
 * @param feet the length of a cell's side in the game
 */
public record Grid(double size, double offsetX, double offsetY, int feet, boolean snap, boolean shown) {
    public static final int MAX_CELLS_A_SIDE = 400;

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
