package centerpiece.media;

import java.util.Arrays;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;

/** For each place along one side of a picture, how much of a thin line runs across the picture there. */
final class LineProfile {
    /** Pixels along a line that are summed first, which cancels grain and keeps the line. */
    private static final int RUN = 8;
    /** A line is compared with the ground this far to each side. */
    private static final int FLANK = 3;
    /** In grey levels. A short black wall must not outweigh a long faint line. */
    private static final int FULL_CONTRAST = 12;

    private static final int JPEG_BLOCK = 8;
    private static final int SURROUNDINGS = 10;
    /** In grey levels, so that a flat picture's specks do not count as lines. */
    private static final double LEAST_NOISE = 0.05;

    /** How far each place stands above its surroundings. */
    private final double[] heights;
    /** The heights with their peaks cut off, in standard deviations, so that only many lines make a high score. */
    private final float[] votes;

    /** @param score in standard deviations above what chance gives one comb */
    record Comb(double phase, double score) {}

    /** @param brightness by place along the side, and then across */
    LineProfile(int length, int breadth, IntBinaryOperator brightness) {
        double[] lines = darkLines(length, breadth, brightness);
        heights = new double[length];
        Arrays.setAll(
                heights,
                i -> lines[i]
                        - median(Arrays.copyOfRange(
                                lines, Math.max(0, i - SURROUNDINGS), Math.min(length, i + SURROUNDINGS + 1))));
        removeJpegBlocks(heights);
        double cut = 5
                * Math.max(
                        LEAST_NOISE,
                        median(Arrays.stream(heights).map(Math::abs).toArray()));
        double[] capped =
                Arrays.stream(heights).map(h -> Math.clamp(h, -cut, cut)).toArray();
        double mean = Arrays.stream(capped).average().orElse(0);
        double spread = Math.sqrt(Arrays.stream(capped)
                .map(h -> (h - mean) * (h - mean))
                .average()
                .orElse(0));
        votes = new float[length];
        for (int i = 0; i < length; i++) {
            votes[i] = (float) ((capped[i] - mean) / Math.max(spread, LEAST_NOISE));
        }
    }

    int length() {
        return votes.length;
    }

    /** The best place, to a pixel, for a comb with teeth this far apart. */
    Comb bestComb(double period) {
        var sums = new float[(int) Math.ceil(period)];
        for (double tooth = 0.5; tooth < votes.length; tooth += period) {
            int first = (int) tooth;
            int count = Math.min(sums.length, votes.length - first);
            for (int i = 0; i < count; i++) {
                sums[i] += votes[first + i];
            }
        }
        int best = 0;
        for (int i = 1; i < sums.length; i++) {
            best = sums[i] > sums[best] ? i : best;
        }
        return new Comb(best, sums[best] / Math.sqrt(Math.ceil(votes.length / period)));
    }

    /** The heights under a comb's teeth, which may fall between pixels. */
    double[] teeth(double period, double phase) {
        var teeth = new double[Math.max(0, (int) Math.ceil((heights.length - phase) / period))];
        Arrays.setAll(teeth, tooth -> {
            double at = Math.clamp(phase + tooth * period, 0, heights.length - 1);
            int left = (int) at;
            return heights[left] + (heights[Math.min(left + 1, heights.length - 1)] - heights[left]) * (at - left);
        });
        return teeth;
    }

    private static double median(double[] values) {
        double[] sorted = values.clone();
        Arrays.sort(sorted);
        return sorted.length == 0 ? 0 : sorted[sorted.length / 2];
    }

    /** A line is darker than both its sides, which an edge is not. */
    private static double[] darkLines(int length, int breadth, IntBinaryOperator brightness) {
        var lines = new double[length];
        var strip = new int[length];
        for (int top = 0; top + RUN <= breadth; top += RUN) {
            for (int i = 0; i < length; i++) {
                int sum = 0;
                for (int across = top; across < top + RUN; across++) {
                    sum += brightness.applyAsInt(i, across);
                }
                strip[i] = sum;
            }
            for (int i = FLANK; i < length - FLANK; i++) {
                int depth = Math.min(strip[i - FLANK], strip[i + FLANK]) - strip[i];
                lines[i] += Math.min(Math.max(depth, 0), FULL_CONTRAST * RUN) / (double) breadth;
            }
        }
        return lines;
    }

    /** They are a perfect grid of their own. The median spares real lines that happen to fall on their edges. */
    private static void removeJpegBlocks(double[] heights) {
        for (int phase = 0; phase < JPEG_BLOCK; phase++) {
            int[] places = IntStream.iterate(phase, i -> i < heights.length, i -> i + JPEG_BLOCK)
                    .toArray();
            double usual =
                    median(Arrays.stream(places).mapToDouble(i -> heights[i]).toArray());
            for (int i : places) {
                heights[i] -= usual;
            }
        }
    }
}
