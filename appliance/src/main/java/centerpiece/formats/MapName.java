package centerpiece.formats;

import centerpiece.tabletop.state.Grid;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The grid that map makers put in a file's name: {@code [22x30]} squares, or {@code 70ppi}. */
public final class MapName {
    private static final Pattern SQUARES = Pattern.compile("(?i)(?<!\\d)(\\d{1,3}) ?[x×] ?(\\d{1,3})(?!\\d)");
    private static final Pattern PIXELS = Pattern.compile("(?i)(?<!\\d)(\\d{2,3})[ _-]?(?:ppi|dpi|ppg|pps)(?![a-z])");
    /** Below this, the numbers are the picture's size in pixels. */
    private static final int SMALLEST_CELL = 10;

    private MapName() {}

    /** Squares come first, since they stay true when a picture is resized. They must match its shape. */
    public static Optional<Grid> grid(String name, int width, int height) {
        double longer = Math.max(width, height);
        double shorter = Math.min(width, height);
        Stream<Double> bySquares = SQUARES.matcher(name).results().flatMap(match -> {
            int one = Integer.parseInt(match.group(1));
            int other = Integer.parseInt(match.group(2));
            double cell = longer / Math.max(one, other);
            return Math.abs(shorter / cell - Math.min(one, other)) < 0.25 ? Stream.of(cell) : Stream.empty();
        });
        Stream<Double> byPixels = PIXELS.matcher(name).results().map(match -> Double.valueOf(match.group(1)));
        return Stream.concat(bySquares, byPixels)
                .filter(cell -> cell >= SMALLEST_CELL && cell <= shorter && longer / cell <= Grid.MAX_CELLS_A_SIDE)
                .findFirst()
                .map(Grid::of);
    }
}
