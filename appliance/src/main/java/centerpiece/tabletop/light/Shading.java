package centerpiece.tabletop.light;

import centerpiece.tabletop.state.Fog;
import centerpiece.tabletop.state.Lattice;
import centerpiece.tabletop.visibility.LitSpecks;
import centerpiece.tabletop.visibility.Vision;
import centerpiece.tabletop.visibility.WallEdge;
import centerpiece.tabletop.visibility.WallIndex;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/**
 * Pictures of what the party sees and how it is lit. They are made from the specks in sight alone, so they say nothing of a
 * light that the party cannot see by. They only shade ground that players already have, so they may be coarse: each is as fine
 * as fits its length, which keeps a step cheap on any map.
 */
final class Shading {
    static final int LEVELS = 31;

    private static final int MAX_SIGHT_LENGTH = 500;
    private static final int MAX_COLOURS = 15;
    private static final float OTHERS_SHARE = 0.1f;

    /** @param colours a sample of {@code tints} is a place in this list, counting from 1 */
    record Lit(Raster levels, Raster tints, List<Tint> colours) {}

    record Tint(String colour, boolean flickers) {}

    private final Lattice lattice;
    private final BitSet specks;

    Shading(Fog seen) {
        lattice = seen.lattice();
        specks = seen.revealed().copy();
    }

    /** A sample is 1 where at least half of it is in sight. */
    static Raster sight(Fog seen, WallIndex wallIndex) {
        var plain = new Shading(seen);
        int runs = 0;
        for (int from = plain.specks.nextSetBit(0);
                from >= 0;
                from = plain.specks.nextSetBit(plain.specks.nextClearBit(from))) {
            runs++;
        }
        int firstStep = Integer.highestOneBit(1 + runs / 900);
        return Raster.finest(
                firstStep,
                room(MAX_SIGHT_LENGTH, firstStep > 1),
                step -> (step == 1 ? new Shading(WallEdge.addedTo(seen, wallIndex)) : plain).sight(step),
                raster -> raster.data().length());
    }

    Lit light(Map<Vision.Lamp, LitSpecks> lamps, int maxLength) {
        // In an order of their own, since the order of a map could depend on lights out of sight.
        List<Map.Entry<Vision.Lamp, LitSpecks>> sorted = lamps.entrySet().stream()
                .sorted(Comparator.comparing(lamp -> lamp.getKey().id()))
                .toList();
        int step = 2;
        while (specks.cardinality() / (step * step) > 6 * maxLength) {
            step *= 2;
        }
        return Raster.finest(
                step,
                room(maxLength, step > 2),
                each -> light(sorted, each),
                lit -> lit.levels.data().length() + lit.tints.data().length());
    }

    /** A wide view gets less, since a step there also lifts the most fog. */
    private static int room(int length, boolean wideView) {
        return wideView ? length / 2 : length;
    }

    private Raster sight(int step) {
        int across = Math.ceilDiv(lattice.cols(), step);
        int[] counts = new int[across * Math.ceilDiv(lattice.rows(), step)];
        forEachRun(step, (sample, from, to) -> counts[sample] += to - from);
        byte[] samples = new byte[counts.length];
        for (int i = 0; i < counts.length; i++) {
            samples[i] = (byte) (2 * counts[i] >= step * step ? 1 : 0);
        }
        return Raster.of(samples, across, step);
    }

    private Lit light(List<Map.Entry<Vision.Lamp, LitSpecks>> lamps, int step) {
        int across = Math.ceilDiv(lattice.cols(), step);
        int down = Math.ceilDiv(lattice.rows(), step);
        // Each sample is measured at one speck of it that is in sight, or nowhere.
        int[] measured = new int[across * down];
        Arrays.fill(measured, -1);
        forEachRun(step, (sample, from, to) -> {
            if (measured[sample] < 0 || from / lattice.cols() % step <= step / 2) {
                measured[sample] = (from + to) / 2;
            }
        });
        float[] total = new float[measured.length];
        float[] strongest = new float[measured.length];
        byte[] tints = new byte[measured.length];
        List<Tint> colours = new ArrayList<>();
        for (var entry : lamps) {
            Vision.Lamp lamp = entry.getKey();
            double x = (lamp.at().x() - lattice.x()) / lattice.step() / step;
            double y = (lamp.at().y() - lattice.y()) / lattice.step() / step;
            double reach = lamp.reach() / lattice.step() / step;
            double bright = (double) lamp.glow().bright() / lamp.glow().dim();
            int lastRow = Math.min(down - 1, (int) (y + reach));
            int lastCol = Math.min(across - 1, (int) (x + reach));
            byte tint = 0;
            for (int row = Math.max(0, (int) (y - reach)); row <= lastRow; row++) {
                for (int col = Math.max(0, (int) (x - reach)); col <= lastCol; col++) {
                    int i = row * across + col;
                    if (measured[i] < 0 || !entry.getValue().has(measured[i])) {
                        continue;
                    }
                    double out =
                            Math.sqrt((col + 0.5 - x) * (col + 0.5 - x) + (row + 0.5 - y) * (row + 0.5 - y)) / reach;
                    float strength = strength(out, bright);
                    total[i] += strength;
                    if (strength > strongest[i]) {
                        strongest[i] = strength;
                        tint = tint == 0
                                ? tintOf(
                                        new Tint(
                                                lamp.glow().colour(),
                                                lamp.glow().flickers()),
                                        colours)
                                : tint;
                        tints[i] = tint;
                    }
                }
            }
        }
        byte[] levels = new byte[measured.length];
        for (int i = 0; i < levels.length; i++) {
            // The other lights add only a little to the strongest, or a room with a few torches would be evenly bright.
            float level = strongest[i] + (total[i] - strongest[i]) * OTHERS_SHARE;
            levels[i] = (byte) ((level < 1 ? level : 1) * LEVELS + 0.5);
        }
        return new Lit(
                Raster.of(spread(levels, measured, across), across, step),
                colours.size() > 1
                        ? Raster.of(spread(tints, measured, across), across, step)
                        : Raster.of(new byte[0], 1, step),
                colours);
    }

    /** Down to just over half at the bright radius, and then down to nothing at the rim. Both distances are shares of the reach. */
    private static float strength(double out, double bright) {
        double knee = bright > 0.85 ? 0.85 : bright;
        if (out < knee) {
            return (float) (1 - 0.45 * (out / knee) * Math.sqrt(out / knee));
        }
        return out >= 1 ? 0 : (float) (0.55 * (1 - out) / (1 - knee));
    }

    private static byte tintOf(Tint colour, List<Tint> colours) {
        if (!colours.contains(colour) && colours.size() < MAX_COLOURS) {
            colours.add(colour);
        }
        return (byte) Math.max(1, colours.indexOf(colour) + 1);
    }

    /** Carries the values one sample past the edge of sight, or smoothing on the screen would darken every wall's foot. */
    private static byte[] spread(byte[] values, int[] measured, int across) {
        byte[] spread = values.clone();
        for (int i = 0; i < values.length; i++) {
            if (values[i] == 0) {
                continue;
            }
            int col = i % across;
            for (int side = 0; side < 9; side++) {
                int nextCol = col + side % 3 - 1;
                int next = i + (side / 3 - 1) * across + side % 3 - 1;
                if (nextCol >= 0
                        && nextCol < across
                        && next >= 0
                        && next < values.length
                        && measured[next] < 0
                        && spread[next] < values[i]) {
                    spread[next] = values[i];
                }
            }
        }
        return spread;
    }

    private interface Run {
        void take(int sample, int fromSpeck, int toSpeck);
    }

    /** Each run of specks in sight, cut where it leaves a sample or a row. */
    private void forEachRun(int step, Run run) {
        int cols = lattice.cols();
        int across = Math.ceilDiv(cols, step);
        for (int from = specks.nextSetBit(0); from >= 0; from = specks.nextSetBit(from)) {
            int rowStart = from / cols * cols;
            int end = Math.min(specks.nextClearBit(from), rowStart + cols);
            int sample = from / cols / step * across + (from - rowStart) / step;
            for (int edge = from - (from - rowStart) % step + step; from < end; edge += step) {
                int to = edge < end ? edge : end;
                run.take(sample++, from, to);
                from = to;
            }
        }
    }
}
