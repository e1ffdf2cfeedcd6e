package centerpiece.tabletop.state;

import centerpiece.game.Require;

/**
 * What a light gives off.
 *
 * @param bright in feet
 * @param dim in feet from the light, so it includes the bright part
 */
public record Glow(int bright, int dim, String colour, boolean flickers) {
    public static final int MAX_FEET = 240;

    public enum Preset {
        CANDLE(5, 10, "#ffc070", true),
        TORCH(20, 40, "#ffa850", true),
        LANTERN(30, 60, "#ffd890", false),
        CAMPFIRE(25, 50, "#ff8c3c", true),
        MAGIC(20, 40, "#8cc4ff", false);

        private final int bright;
        private final int dim;
        private final String colour;
        private final boolean flickers;

        Preset(int bright, int dim, String colour, boolean flickers) {
            this.bright = bright;
            this.dim = dim;
            this.colour = colour;
            this.flickers = flickers;
        }

        public Glow glow() {
            return new Glow(bright, dim, colour, flickers);
        }
    }

    public void check() {
        Require.between("The dim radius in feet", dim, 1, MAX_FEET);
        Require.between("The bright radius in feet", bright, 0, dim);
        Require.colour("The light's colour", colour);
    }
}
