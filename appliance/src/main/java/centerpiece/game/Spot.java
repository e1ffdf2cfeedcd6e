package centerpiece.game;

/** A point on the panel, in fractions of its width and height. */
public record Spot(double x, double y) {
    /** The shape of the usual panels. Others only make "nearby" a little oval. */
    private static final double ASPECT = 1.6;

    public static Spot checked(double x, double y) {
        return new Spot(Require.between("x", x, 0.0, 1.0), Require.between("y", y, 0.0, 1.0));
    }

    /** In screen heights. */
    public double distanceTo(Spot other) {
        return Math.hypot((x - other.x) * ASPECT, y - other.y);
    }

    /** Its direction from the middle, as a fraction of a clockwise turn from the top. */
    public double turn() {
        return (Math.atan2((x - 0.5) * ASPECT, 0.5 - y) / (2 * Math.PI) + 1) % 1;
    }
}
