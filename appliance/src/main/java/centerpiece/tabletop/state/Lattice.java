package centerpiece.tabletop.state;

/** The squares that fog is made of, called specks: four to a cell's side, from the corner (x, y), over the whole picture. */
public record Lattice(double x, double y, double step, int cols, int rows) {
    public static final int SPECKS_A_CELL = 4;
    /** Absorbs rounding, so that an edge that meets a speck's edge does not count as entering it. */
    private static final double HAIR = 1e-7;

    public static Lattice over(Grid grid, int width, int height) {
        double x = grid.offsetX() > 0 ? grid.offsetX() - grid.size() : 0;
        double y = grid.offsetY() > 0 ? grid.offsetY() - grid.size() : 0;
        return new Lattice(
                x,
                y,
                grid.size() / SPECKS_A_CELL,
                (int) Math.ceil((width - x) / grid.size()) * SPECKS_A_CELL,
                (int) Math.ceil((height - y) / grid.size()) * SPECKS_A_CELL);
    }

    public int squares() {
        return cols / SPECKS_A_CELL * (rows / SPECKS_A_CELL);
    }

    public int col(double pixelX) {
        return (int) Math.floor((pixelX - x) / step + HAIR);
    }

    public int row(double pixelY) {
        return (int) Math.floor((pixelY - y) / step + HAIR);
    }

    /** The column after the last one that a span ending here enters. */
    public int colAfter(double pixelX) {
        return (int) Math.ceil((pixelX - x) / step - HAIR);
    }

    public int rowAfter(double pixelY) {
        return (int) Math.ceil((pixelY - y) / step - HAIR);
    }

    public double left(double col) {
        return x + col * step;
    }

    public double top(double row) {
        return y + row * step;
    }
}
