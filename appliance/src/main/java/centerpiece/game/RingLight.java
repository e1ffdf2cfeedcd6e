package centerpiece.game;

/**
 * What a ring of light round the panel shows from now on, in place of whatever it showed.
 *
 * @param turn where to point, as a fraction of a clockwise turn from the middle of the panel's top edge
 * @param colour as {@code #rrggbb}
 */
public record RingLight(Shape shape, double turn, String colour, int lengthMs) {
    public enum Shape {
        /** A full ring that empties over the length: green, then amber, then red. */
        DRAIN,
        POINT,
        FLASH
    }

    public static final RingLight OFF = flash("#000000", 0);

    public static RingLight drain(int lengthMs) {
        return new RingLight(Shape.DRAIN, 0, "#ffffff", lengthMs);
    }

    public static RingLight point(double turn, String colour, int lengthMs) {
        return new RingLight(Shape.POINT, turn, colour, lengthMs);
    }

    public static RingLight flash(String colour, int lengthMs) {
        return new RingLight(Shape.FLASH, 0, colour, lengthMs);
    }
}
