package centerpiece.pov;

import centerpiece.game.Require;
import java.util.Locale;

/** The two ends of a scale. */
public record PovCard(String left, String right) {
    static final int MAX_END = 80;

    PovCard checked() {
        return new PovCard(Require.line("The left end", left, MAX_END), Require.line("The right end", right, MAX_END));
    }

    /** The same for a card that is only turned round or capitalised differently. */
    String key() {
        String one = left.toLowerCase(Locale.ROOT);
        String other = right.toLowerCase(Locale.ROOT);
        return one.compareTo(other) <= 0 ? one + "\n" + other : other + "\n" + one;
    }
}
