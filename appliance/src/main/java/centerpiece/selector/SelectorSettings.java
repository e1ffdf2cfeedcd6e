package centerpiece.selector;

import centerpiece.game.PlayerColours;
import centerpiece.game.Refusal;
import centerpiece.game.Require;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;

/** What the box's owner may tune. {@code colours} are by player number. */
public record SelectorSettings(
        int timerMs,
        int winnerMs,
        int lockMs,
        int minSteps,
        int maxPlayers,
        List<String> colours,
        String accent,
        String background) {
    static final int MOST_PLAYERS = 10;
    private static final double LEAST_CONTRAST = 4.5;

    public static final SelectorSettings DEFAULT =
            new SelectorSettings(4000, 5500, 500, 24, MOST_PLAYERS, PlayerColours.DEFAULT, "#39ff88", "#020805");

    /** Colours that {@code old} had on the same background pass, so that stored ones can be mended one at a time. */
    SelectorSettings checked(SelectorSettings old) {
        List<String> palette = colours.stream()
                .map(colour -> Require.colour("A player's colour", colour))
                .toList();
        if (palette.size() != MOST_PLAYERS || Set.copyOf(palette).size() != MOST_PLAYERS) {
            throw Refusal.invalid("The players need ten different colours.");
        }
        var checked = new SelectorSettings(
                Require.between("The timer in milliseconds", timerMs, 1000, 15_000),
                Require.between("The winner time in milliseconds", winnerMs, 2000, 30_000),
                Require.between("The lock pause in milliseconds", lockMs, 0, 3000),
                Require.between("The minimum steps", minSteps, 4, 60),
                Require.between("The maximum players", maxPlayers, 2, MOST_PLAYERS),
                palette,
                Require.colour("The accent", accent),
                Require.colour("The background", background));
        if (!isReadable(accent)) {
            throw Refusal.invalid("Text in that accent could not be read on that background.");
        }
        for (String colour : palette) {
            if (!isReadable(colour) && !(checked.background.equals(old.background) && old.colours.contains(colour))) {
                throw Refusal.invalid(
                        "Player {0}'s colour could not be read on that background.", palette.indexOf(colour) + 1);
            }
        }
        return checked;
    }

    SelectorSettings colouring(int number, String wanted) {
        String old = colourOf(Require.between("The player", number, 1, MOST_PLAYERS));
        String colour = Require.colour("A player's colour", wanted);
        List<String> swapped = colours.stream()
                .map(each -> each.equals(old) ? colour : each.equals(colour) ? old : each)
                .toList();
        return new SelectorSettings(timerMs, winnerMs, lockMs, minSteps, maxPlayers, swapped, accent, background)
                .checked(this);
    }

    private boolean isReadable(String colour) {
        double ratio = (luminance(colour) + 0.05) / (luminance(background) + 0.05);
        return Math.max(ratio, 1 / ratio) >= LEAST_CONTRAST;
    }

    String colourOf(int number) {
        return colours.get((number - 1) % MOST_PLAYERS);
    }

    /** Relative luminance, as WCAG defines it. */
    private static double luminance(String colour) {
        double[] weights = {0.2126, 0.7152, 0.0722};
        double sum = 0;
        for (int i = 0; i < weights.length; i++) {
            double channel = HexFormat.fromHexDigits(colour, 1 + 2 * i, 3 + 2 * i) / 255.0;
            sum += weights[i] * (channel <= 0.04045 ? channel / 12.92 : Math.pow((channel + 0.055) / 1.055, 2.4));
        }
        return sum;
    }
}
