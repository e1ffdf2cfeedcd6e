package centerpiece.tabletop.state;

import java.util.BitSet;

/**
 * Which specks are revealed, row by row. Fog keeps its own lattice until it is next painted, so fitting the grid again
 * and again neither lifts nor wears it.
 */
public record Fog(Lattice lattice, Bits revealed) {
    public static final StoredKind<Fog> KIND = StoredKind.one(StoredKind.Home.SCENE, "fog", Fog.class, null)
            .checkedBy((fog, place) -> fog.check(place.scene().setting()))
            .limited(Grid.limit((fog, scene) -> fog.lattice.squares()));

    public static Fog filled(Lattice lattice, boolean reveal) {
        var bits = new BitSet();
        bits.set(0, lattice.cols() * lattice.rows(), reveal);
        return new Fog(lattice, Bits.of(bits));
    }

    public boolean reveals(int col, int row) {
        return col >= 0
                && col < lattice.cols()
                && row >= 0
                && row < lattice.rows()
                && revealed.get(row * lattice.cols() + col);
    }

    public boolean reveals(Point point) {
        return reveals(lattice.col(point.x()), lattice.row(point.y()));
    }

    public Fog lifted(BitSet specks) {
        BitSet bits = revealed.copy();
        bits.or(specks);
        Bits next = Bits.of(bits);
        return next.equals(revealed) ? this : new Fog(lattice, next);
    }

    /** Whether no part of this rectangle of the picture is under fog. */
    public boolean revealsAll(double left, double top, double right, double bottom) {
        int firstCol = lattice.col(left);
        int firstRow = lattice.row(top);
        int endCol = Math.max(firstCol + 1, lattice.colAfter(right));
        int endRow = Math.max(firstRow + 1, lattice.rowAfter(bottom));
        for (int row = firstRow; row < endRow; row++) {
            for (int col = firstCol; col < endCol; col++) {
                if (!reveals(col, row)) {
                    return false;
                }
            }
        }
        return true;
    }

    /** The same fog on another lattice over a picture of this size. A speck that would be partly fogged is fogged. */
    public Fog on(Lattice other, int width, int height) {
        if (other.equals(lattice)) {
            return this;
        }
        var bits = new BitSet();
        for (int row = 0; row < other.rows(); row++) {
            double top = Math.clamp(other.top(row), 0, height - 1);
            double bottom = Math.min(other.top(row + 1), height);
            for (int col = 0; col < other.cols(); col++) {
                double left = Math.clamp(other.left(col), 0, width - 1);
                bits.set(row * other.cols() + col, revealsAll(left, top, Math.min(other.left(col + 1), width), bottom));
            }
        }
        return new Fog(other, Bits.of(bits));
    }

    /** It keeps the lattice of an earlier grid, and any lawful grid could have been that one. */
    private void check(Setting setting) {
        double cell = lattice.step() * Lattice.SPECKS_A_CELL;
        Grid.of(cell).checked(setting.width(), setting.height());
        StoredKind.require(
                covers(lattice.x(), lattice.cols(), cell, setting.width())
                        && covers(lattice.y(), lattice.rows(), cell, setting.height())
                        && revealed.length() <= lattice.cols() * lattice.rows(),
                "a scene's fog");
    }

    private static boolean covers(double start, int specks, double cell, int side) {
        double squares = (side - start) / cell;
        double whole = (double) specks / Lattice.SPECKS_A_CELL;
        return start <= 0
                && start >= -cell
                && specks % Lattice.SPECKS_A_CELL == 0
                && whole >= squares - 1e-6
                && whole <= squares + 1.001;
    }
}
