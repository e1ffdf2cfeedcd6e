package centerpiece.media;

import centerpiece.tabletop.state.Grid;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the grid that is drawn on a map, as the one comb that best fits its thin lines both across and down. */
final class GridLines {
    /** In pixels of the grey picture. Anything finer is a texture. */
    private static final double SMALLEST_CELL = 14;

    private static final int FEWEST_CELLS = 4;
    /** Each way, in standard deviations. The best of all combs on a picture with no grid stays below it. */
    private static final double CONVINCING = 4.2;
    /** Lines this much fainter than every second or third one are floor tiles within the squares. */
    private static final double FAINTER = 0.7;

    private static final double BEYOND_CHANCE = 3;

    /** The phases are the pixels on which a first line lies. */
    private record Fit(LineProfile across, LineProfile down, double period, double x, double y, double score) {}

    /** Every so many teeth of a comb, and how many of them are stronger and fainter than those between. */
    private record Major(double phase, int wins, int losses, int lines) {
        int lead() {
            return wins - losses;
        }

        boolean standsOut() {
            return lines >= FEWEST_CELLS && lead() > lines / 5.0;
        }
    }

    private GridLines() {}

    static Optional<Grid> find(GreyPicture grey, Vips.Size size) {
        double scale = (double) Math.max(size.width(), size.height()) / Math.max(grey.width, grey.height);
        // Light lines are dark ones in the negative.
        return Stream.of(1, -1)
                .flatMap(sign -> search(
                        new LineProfile(grey.width, grey.height, (x, y) -> sign * grey.at(x, y)),
                        new LineProfile(grey.height, grey.width, (y, x) -> sign * grey.at(x, y)))
                        .stream())
                .max(Comparator.comparingDouble(Fit::score))
                .map(fit -> inPixels(withoutTiles(refined(fit)), scale, size));
    }

    private static Optional<Fit> search(LineProfile across, LineProfile down) {
        double largest = (double) Math.min(across.length(), down.length()) / FEWEST_CELLS;
        // Each step moves the last tooth by a pixel.
        double step = 1 + 1.0 / Math.max(across.length(), down.length());
        return DoubleStream.iterate(SMALLEST_CELL, period -> period <= largest, period -> period * step)
                .boxed()
                .flatMap(period -> {
                    LineProfile.Comb x = across.bestComb(period);
                    LineProfile.Comb y = down.bestComb(period);
                    return Math.min(x.score(), y.score()) < CONVINCING
                            ? Stream.empty()
                            : Stream.of(new Fit(across, down, period, x.phase(), y.phase(), x.score() + y.score()));
                })
                .max(Comparator.comparingDouble(Fit::score));
    }

    /** To a fraction of a pixel. */
    private static Fit refined(Fit rough) {
        double step = rough.period / Math.max(rough.across.length(), rough.down.length()) / 4;
        return IntStream.rangeClosed(-12, 12)
                .mapToObj(i -> {
                    double period = rough.period + i * step;
                    LineProfile.Comb x = near(rough.across, period, rough.x);
                    LineProfile.Comb y = near(rough.down, period, rough.y);
                    return new Fit(rough.across, rough.down, period, x.phase(), y.phase(), x.score() + y.score());
                })
                .max(Comparator.comparingDouble(Fit::score))
                .orElseThrow();
    }

    private static LineProfile.Comb near(LineProfile profile, double period, double phase) {
        return IntStream.rangeClosed(-12, 12)
                .mapToObj(i -> phase + i / 4.0)
                .map(at -> new LineProfile.Comb(
                        at, Arrays.stream(profile.teeth(period, at)).sum()))
                .max(Comparator.comparingDouble(LineProfile.Comb::score))
                .orElseThrow();
    }

    private static Fit withoutTiles(Fit fit) {
        for (int every = 2; every <= 3; every++) {
            Major x = major(fit.across, fit.period, fit.x, every);
            Major y = major(fit.down, fit.period, fit.y, every);
            if (x.standsOut()
                    && y.standsOut()
                    && x.lead() + y.lead() > BEYOND_CHANCE * Math.sqrt(x.wins + x.losses + y.wins + y.losses)) {
                return withoutTiles(new Fit(fit.across, fit.down, fit.period * every, x.phase, y.phase, fit.score));
            }
        }
        return fit;
    }

    /** Each line is compared with its neighbours, since tiles may match the grid in one room and be absent in the next. */
    private static Major major(LineProfile profile, double period, double phase, int every) {
        // With both its shoulders, a line weighs the same on a pixel as between two.
        var lines = new double[profile.teeth(period, phase + 1).length];
        for (int shoulder = -1; shoulder <= 1; shoulder++) {
            double[] teeth = profile.teeth(period, phase + shoulder);
            Arrays.setAll(lines, i -> lines[i] + teeth[i]);
        }
        return IntStream.range(0, every)
                .mapToObj(start -> {
                    int wins = 0;
                    int losses = 0;
                    for (int i = start; i + every <= lines.length; i += every) {
                        double rest = Math.max(lines[i + 1], lines[i + every - 1]);
                        wins += rest < FAINTER * lines[i] ? 1 : 0;
                        losses += lines[i] < FAINTER * rest ? 1 : 0;
                    }
                    return new Major(phase + start * period, wins, losses, lines.length / every);
                })
                .max(Comparator.comparingInt(Major::lead))
                .orElseThrow();
    }

    /** Most maps have whole cells from the corner, so what is within the error of that is taken to be that. */
    private static Grid inPixels(Fit fit, double scale, Vips.Size size) {
        double measured = fit.period * scale;
        double cells = Math.max(size.width(), size.height()) / measured;
        double cell = Math.abs(Math.rint(measured) - measured) * cells < scale
                ? Math.rint(measured)
                : Math.rint(measured * 1000) / 1000;
        return new Grid(cell, offset(fit.x, scale, cell), offset(fit.y, scale, cell), 5, true, true);
    }

    private static double offset(double phase, double scale, double cell) {
        double offset = ((phase + 0.5) * scale + cell) % cell;
        return Math.min(offset, cell - offset) <= Math.min(1.25 * scale, cell / 20) ? 0 : Math.rint(offset * 10) / 10;
    }
}
