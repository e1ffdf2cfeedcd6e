package centerpiece.tabletop.fog;

import centerpiece.tabletop.state.Bits;
import centerpiece.tabletop.state.Fog;
import centerpiece.tabletop.state.Lattice;
import centerpiece.tabletop.state.Point;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** Fog while it is being painted. A shape takes the specks whose centres are inside it. */
public final class Brush {
    private final Lattice lattice;
    private final BitSet revealed;

    Brush(Fog fog) {
        lattice = fog.lattice();
        revealed = fog.revealed().copy();
    }

    public void fill(boolean reveal) {
        revealed.set(0, lattice.cols() * lattice.rows(), reveal);
    }

    public void square(Point corner, double side, boolean reveal) {
        for (int row = rowFrom(corner.y()); row < rowFrom(corner.y() + side); row++) {
            span(row, corner.x(), corner.x() + side, reveal);
        }
    }

    public void polygon(List<Point> outline, boolean reveal) {
        double[] crossings = new double[outline.size()];
        for (int row = 0; row < lattice.rows(); row++) {
            double y = lattice.top(row + 0.5);
            int count = 0;
            Point from = outline.getLast();
            for (Point to : outline) {
                if ((from.y() <= y) != (to.y() <= y)) {
                    crossings[count++] = from.x() + (y - from.y()) / (to.y() - from.y()) * (to.x() - from.x());
                }
                from = to;
            }
            Arrays.sort(crossings, 0, count);
            for (int i = 0; i + 1 < count; i += 2) {
                span(row, crossings[i], crossings[i + 1], reveal);
            }
        }
    }

    Fog fog() {
        return new Fog(lattice, Bits.of(revealed));
    }

    private void span(int row, double left, double right, boolean reveal) {
        revealed.set(row * lattice.cols() + colFrom(left), row * lattice.cols() + colFrom(right), reveal);
    }

    private int colFrom(double x) {
        return Math.clamp(lattice.col(x + lattice.step() / 2), 0, lattice.cols());
    }

    private int rowFrom(double y) {
        return Math.clamp(lattice.row(y + lattice.step() / 2), 0, lattice.rows());
    }
}
