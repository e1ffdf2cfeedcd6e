package centerpiece.tabletop.state;

import centerpiece.game.Require;
import java.util.List;

/**
 * One stroke of a pen.
 *
 * @param owner a character's id, or one of the two names in {@link Marks}
 * @param order later strokes lie over earlier ones
 * @param width in squares
 */
public record Drawing(String id, String owner, int order, String colour, double width, List<Point> points) {
    public static final int MAX_POINTS = 1000;

    public Drawing checked() {
        Require.between("The number of points", points.size(), 1, MAX_POINTS);
        return new Drawing(
                id,
                owner,
                order,
                Require.colour("The colour", colour),
                Require.between("The pen's width", width, 0.01, 1),
                points.stream().map(Point::checked).toList());
    }

    public double length() {
        double length = 0;
        for (int i = 1; i < points.size(); i++) {
            length += points.get(i).distanceTo(points.get(i - 1));
        }
        return length;
    }
}
