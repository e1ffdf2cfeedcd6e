package centerpiece.tabletop.move;

import centerpiece.tabletop.state.HouseRules;
import centerpiece.tabletop.state.Piece;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.state.Scene;
import java.util.ArrayList;
import java.util.List;

/** Measures a drag along its way, corner by corner. */
final class Distance {
    /** In squares. A hand that strays less than this from a straight line meant the straight line. */
    private static final double WOBBLE = 0.6;

    private Distance() {}

    static int walked(HouseRules rules, Scene scene, Piece token, List<Point> path) {
        List<Point> way = new ArrayList<>(List.of(token.at()));
        way.addAll(path);
        List<Point> corners = new ArrayList<>();
        addCorners(way, WOBBLE * scene.grid().size(), corners);
        corners.replaceAll(corner -> scene.resting(corner, token.look().size()));
        corners.addFirst(token.at());
        return rules.diagonals().feet(scene.grid(), corners);
    }

    /** Adds the points after the first at which the way really turns, and its last. */
    private static void addCorners(List<Point> way, double wobble, List<Point> corners) {
        int furthest = 0;
        double widest = wobble;
        for (int i = 1; i < way.size() - 1; i++) {
            double gap = way.get(i).distanceTo(way.getFirst(), way.getLast());
            if (gap > widest) {
                furthest = i;
                widest = gap;
            }
        }
        if (furthest == 0) {
            corners.add(way.getLast());
        } else {
            addCorners(way.subList(0, furthest + 1), wobble, corners);
            addCorners(way.subList(furthest, way.size()), wobble, corners);
        }
    }
}
