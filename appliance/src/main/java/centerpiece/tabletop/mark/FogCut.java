package centerpiece.tabletop.mark;

import centerpiece.tabletop.state.Fog;
import centerpiece.tabletop.state.Lattice;
import centerpiece.tabletop.state.Point;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Cuts a line exactly where it meets the fog, so that the pieces say nothing of where it goes from there. */
final class FogCut {
    private FogCut() {}

    static List<List<Point>> revealed(List<Point> line, Fog fog) {
        if (line.size() == 1) {
            return fog.reveals(line.getFirst()) ? List.of(line) : List.of();
        }
        List<List<Point>> runs = new ArrayList<>();
        boolean open = false;
        for (int i = 1; i < line.size(); i++) {
            Point from = line.get(i - 1);
            Point to = line.get(i);
            double start = 0;
            for (double end : crossings(from, to, fog.lattice())) {
                // Through a speck's very corner, two crossings are one.
                if (end - start < 1e-9) {
                    continue;
                }
                boolean shown = fog.reveals(from.towards(to, (start + end) / 2));
                if (shown && !open) {
                    runs.add(new ArrayList<>());
                }
                if (shown != open && !(open && start == 0)) {
                    runs.getLast().add(from.towards(to, start).rounded());
                }
                open = shown;
                start = end;
            }
            if (open) {
                runs.getLast().add(to);
            }
        }
        return runs.stream().map(List::copyOf).toList();
    }

    /** The shares of the way at which a segment passes from speck to speck, and then 1. */
    private static double[] crossings(Point from, Point to, Lattice lattice) {
        double[] shares = DoubleStream.concat(
                        DoubleStream.concat(
                                crossings(
                                        (from.x() - lattice.x()) / lattice.step(),
                                        (to.x() - lattice.x()) / lattice.step()),
                                crossings(
                                        (from.y() - lattice.y()) / lattice.step(),
                                        (to.y() - lattice.y()) / lattice.step())),
                        DoubleStream.of(1))
                .toArray();
        Arrays.sort(shares);
        return shares;
    }

    private static DoubleStream crossings(double from, double to) {
        return IntStream.range((int) Math.floor(Math.min(from, to)) + 1, (int) Math.ceil(Math.max(from, to)))
                .mapToDouble(edge -> (edge - from) / (to - from));
    }
}
