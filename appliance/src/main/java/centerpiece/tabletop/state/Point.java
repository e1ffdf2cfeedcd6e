package centerpiece.tabletop.state;

import centerpiece.game.Require;

/** A place on a scene, in the pixels of its picture. */
public record Point(double x, double y) {
    /** Far beyond any picture, and small enough that no sum overflows. */
    private static final double REACH = 1e6;

    public Point checked() {
        return new Point(
                Require.between("A position", x, -REACH, REACH), Require.between("A position", y, -REACH, REACH));
    }

    public double distanceTo(Point other) {
        return Math.sqrt((other.x - x) * (other.x - x) + (other.y - y) * (other.y - y));
    }

    /** To the nearest point of a segment. */
    public double distanceTo(Point from, Point to) {
        double length = from.distanceTo(to);
        double along = (x - from.x) * (to.x - from.x) + (y - from.y) * (to.y - from.y);
        return distanceTo(length == 0 ? from : from.towards(to, Math.clamp(along / (length * length), 0, 1)));
    }

    public Point towards(Point other, double fraction) {
        return new Point(x + (other.x - x) * fraction, y + (other.y - y) * fraction);
    }

    /** To a tenth of a pixel, which keeps messages short. */
    public Point rounded() {
        return new Point(Math.round(x * 10) / 10.0, Math.round(y * 10) / 10.0);
    }
}
