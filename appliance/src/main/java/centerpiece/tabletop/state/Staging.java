package centerpiece.tabletop.state;

import org.jspecify.annotations.Nullable;

/**
 * How a scene is put on.
 *
 * @param ambience the id of the sound that loops while it is live
 * @param anchor where the projector is centred at true scale, or null for the middle
 */
public record Staging(@Nullable String ambience, @Nullable Corner anchor) implements Piecewise {
    public static final Staging NONE = new Staging(null, null);

    /** A crossing of grid lines. One is always at the screen's centre, so every map's squares fall on the same inches. */
    public record Corner(int col, int row) {}
}
