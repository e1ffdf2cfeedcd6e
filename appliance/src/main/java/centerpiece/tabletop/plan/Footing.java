package centerpiece.tabletop.plan;

import centerpiece.tabletop.state.Look;
import centerpiece.tabletop.state.Piece;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.visibility.VisibleArea;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Where tokens can stand on a scene that was built from a plan: on floor, and on no pillar, tree or other token. */
final class Footing {
    private final Survey survey;
    private final Plan plan;
    private final VisibleArea area;
    private final BitSet clear = new BitSet();
    private final BitSet taken = new BitSet();

    /** @param moving the tokens that are about to be given a place, and are in nobody's way yet */
    Footing(Survey survey, Tabletop state, Scene scene, Set<String> moving) {
        this.survey = survey;
        this.plan = survey.plan();
        this.area = VisibleArea.of(state, scene);
        survey.clear().forEach(clear::set);
        // A gap among the others would show where a hidden one lurks.
        state.campaign()
                .pieces(scene)
                .filter(piece -> !moving.contains(piece.id()) && !piece.token().hidden())
                .forEach(piece -> squaresUnder(piece.at(), piece.look().size()).forEach(taken::set));
    }

    /** The squares whose middle is clear floor. Round a house or a camp, all the ground is. */
    static List<Integer> clearSquares(Plan plan, Predicate<Point> onFloor) {
        var clear = new BitSet();
        for (int square = 0; square < plan.cols() * plan.rows(); square++) {
            clear.set(square, !plan.theme().underground() || onFloor.test(middle(plan, square)));
        }
        for (Plan.Prop prop : plan.props()) {
            if (prop.kind().girth > 0) {
                clear.clear(squareAt(plan, prop.at()));
            }
        }
        return clear.stream().boxed().toList();
    }

    /** The nearest free place that can be walked to from a point of the plan. */
    Optional<Point> takeNear(Point start, Look.Size size) {
        return take(walkableFrom(squareAt(plan, start)), plan.inPixels(start), size);
    }

    /** On ground that the players know, or else at the way in, so that the move shows them no new room. */
    Optional<Point> takeSafe(Piece piece) {
        var known = new BitSet();
        clear.stream()
                .filter(square -> area.fog().reveals(plan.inPixels(middle(plan, square))))
                .forEach(known::set);
        Look.Size size = piece.look().size();
        return take(known, piece.at(), size)
                .or(() -> Optional.ofNullable(survey.layout().entrance()).flatMap(way -> takeNear(way, size)));
    }

    private Optional<Point> take(BitSet allowed, Point near, Look.Size size) {
        double offset = (side(size) - 1) / 2.0;
        Optional<Point> place = allowed.stream()
                .filter(first -> first % plan.cols() + side(size) <= plan.cols()
                        && first / plan.cols() + side(size) <= plan.rows())
                .mapToObj(first -> middle(plan, first))
                .map(first -> plan.inPixels(new Point(first.x() + offset, first.y() + offset)))
                .sorted(Comparator.comparingDouble(near::distanceTo))
                .filter(at -> squaresUnder(at, size)
                        .allMatch(square -> allowed.get(square)
                                && clear.get(square)
                                && !taken.get(square)
                                && !area.wallIndex().blocks(at, plan.inPixels(middle(plan, square)))))
                .findFirst();
        place.ifPresent(at -> squaresUnder(at, size).forEach(taken::set));
        return place;
    }

    private BitSet walkableFrom(int start) {
        var met = new BitSet();
        met.set(start);
        var open = new ArrayDeque<>(List.of(start));
        while (!open.isEmpty()) {
            Point at = middle(plan, open.remove());
            for (Point step : List.of(new Point(1, 0), new Point(0, 1), new Point(-1, 0), new Point(0, -1))) {
                int next = squareAt(plan, new Point(at.x() + step.x(), at.y() + step.y()));
                if (!met.get(next)
                        && clear.get(next)
                        && !area.wallIndex().blocks(plan.inPixels(at), plan.inPixels(middle(plan, next)))) {
                    met.set(next);
                    open.add(next);
                }
            }
        }
        return met;
    }

    private IntStream squaresUnder(Point pixels, Look.Size size) {
        int side = side(size);
        double left = pixels.x() / plan.pixelsPerCell() - (side - 1) / 2.0;
        double top = pixels.y() / plan.pixelsPerCell() - (side - 1) / 2.0;
        return IntStream.range(0, side * side)
                .map(i -> squareAt(plan, new Point(left + i % side, top + Math.floorDiv(i, side))));
    }

    private static int side(Look.Size size) {
        return (int) Math.ceil(size.span);
    }

    /** The nearest, for a point that is off the plan. */
    private static int squareAt(Plan plan, Point at) {
        return Math.clamp((int) at.y(), 0, plan.rows() - 1) * plan.cols()
                + Math.clamp((int) at.x(), 0, plan.cols() - 1);
    }

    private static Point middle(Plan plan, int square) {
        return new Point(square % plan.cols() + 0.5, Math.floorDiv(square, plan.cols()) + 0.5);
    }
}
