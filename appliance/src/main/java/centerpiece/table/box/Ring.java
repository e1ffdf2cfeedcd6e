package centerpiece.table.box;

import centerpiece.game.Refusal;
import centerpiece.game.Require;
import org.jspecify.annotations.Nullable;

/**
 * The LED ring.
 *
 * @param port a name in /dev/serial/by-id, or null for no ring
 * @param firstLed where the first LED lies, as a fraction of a clockwise turn from the panel's top
 */
public record Ring(@Nullable String port, int leds, int brightness, double firstLed, boolean clockwise) {
    static final Ring NONE = new Ring(null, 24, 50, 0, true);

    /** Where a fraction of the way along the strip lies, round the panel. */
    public double turnAt(double along) {
        return wrap(firstLed + (clockwise ? along : -along));
    }

    /** From where someone saw the first LED, and the one a quarter of the way along. */
    Ring linedUp(double first, double quarter) {
        double ahead = wrap(
                Require.between("The second mark", quarter, 0, 1) - Require.between("The first mark", first, 0, 1));
        if (Math.abs(ahead - 0.25) > 0.15 && Math.abs(ahead - 0.75) > 0.15) {
            throw Refusal.invalid(
                    "The two lights should be a quarter turn apart. Check the number of LEDs, and try again.");
        }
        return new Ring(port, leds, brightness, first, ahead < 0.5);
    }

    private static double wrap(double turn) {
        return turn - Math.floor(turn);
    }
}
