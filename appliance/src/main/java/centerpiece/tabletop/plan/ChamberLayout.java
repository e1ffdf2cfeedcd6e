package centerpiece.tabletop.plan;

import centerpiece.tabletop.state.Point;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Lays out chambers and the passages between them, on whole squares. Every chamber is joined on as it is placed. */
final class ChamberLayout {
    private static final List<Square> DIRECTIONS =
            List.of(new Square(1, 0), new Square(0, 1), new Square(-1, 0), new Square(0, -1));
    private static final int MARGIN = 3;
    private static final int TRIES = 3000;
    private static final int LONGEST_LOOP = 14;

    record Square(int x, int y) {
        Square plus(Square step, int times) {
            return new Square(x + step.x * times, y + step.y * times);
        }

        Point centre() {
            return new Point(x + 0.5, y + 0.5);
        }
    }

    record Chamber(int x, int y, int width, int height, boolean round) {
        Square middle() {
            return new Square(x + width / 2, y + height / 2);
        }

        boolean within(Square square, int margin) {
            return square.x >= x - margin
                    && square.x < x + width + margin
                    && square.y >= y - margin
                    && square.y < y + height + margin;
        }

        List<Square> squares() {
            return IntStream.range(0, width * height)
                    .mapToObj(i -> new Square(x + i % width, y + i / width))
                    .toList();
        }
    }

    /** Its squares run from just outside one chamber to just outside the other. The way in has the same chamber twice. */
    record Passage(Chamber from, Chamber to, List<Square> squares, Square leaving, Square arriving) {}

    final List<Chamber> chambers = new ArrayList<>();
    final List<Passage> passages = new ArrayList<>();
    final List<Passage> loops = new ArrayList<>();
    Passage wayIn;

    private final Seeded chance;
    private final int cols;
    private final int rows;
    private final boolean cave;
    /** The rock left between floors. A cave's walls wander, and need more. */
    private final int rock;

    private final Set<Square> dug = new HashSet<>();

    ChamberLayout(Seeded chance, int cols, int rows, int wanted, boolean cave) {
        this.chance = chance;
        this.cols = cols;
        this.rows = rows;
        this.cave = cave;
        this.rock = cave ? 2 : 1;
        var first = new Chamber(chance.between(cols / 4, cols * 3 / 4 - 5), rows - 9, 5, 5, false);
        chambers.add(first);
        var down = new Square(0, 1);
        Square top = new Square(first.middle().x, first.y + first.height);
        wayIn = new Passage(first, first, List.of(top, top.plus(down, 1), top.plus(down, 2)), down, down);
        dug.addAll(wayIn.squares());
        for (int i = 0; i < TRIES && chambers.size() < wanted; i++) {
            grow();
        }
        for (int i = 0; i < TRIES * 3 && loops.size() < 1 + wanted / 6; i++) {
            loop(chance.pick(chambers), chance.pick(chambers));
        }
    }

    /** Moves everything to the top left, and returns the columns and rows that hold it with a margin. Nothing can be added afterwards. */
    Square crop() {
        List<Square> floor = Stream.concat(
                        dug.stream(), chambers.stream().flatMap(chamber -> chamber.squares().stream()))
                .toList();
        IntSummaryStatistics xs = floor.stream().mapToInt(Square::x).summaryStatistics();
        IntSummaryStatistics ys = floor.stream().mapToInt(Square::y).summaryStatistics();
        var by = new Square(MARGIN - xs.getMin(), MARGIN - ys.getMin());
        UnaryOperator<Chamber> moved = old -> new Chamber(old.x + by.x, old.y + by.y, old.width, old.height, old.round);
        UnaryOperator<Passage> along = way -> new Passage(
                moved.apply(way.from),
                moved.apply(way.to),
                way.squares.stream().map(square -> square.plus(by, 1)).toList(),
                way.leaving,
                way.arriving);
        chambers.replaceAll(moved);
        passages.replaceAll(along);
        loops.replaceAll(along);
        wayIn = along.apply(wayIn);
        return new Square(xs.getMax() + by.x + 1 + MARGIN, ys.getMax() + by.y + 1 + MARGIN);
    }

    List<Passage> all() {
        return Stream.concat(passages.stream(), loops.stream()).toList();
    }

    /** The chambers with one way in, not counting the first. */
    List<Chamber> deadEnds() {
        return chambers.stream()
                .skip(1)
                .filter(chamber -> all().stream()
                                .filter(way ->
                                        way.from().equals(chamber) || way.to().equals(chamber))
                                .count()
                        == 1)
                .toList();
    }

    private void grow() {
        Chamber parent = chance.pick(chambers);
        Square direction = chance.pick(DIRECTIONS);
        Square start = port(parent, direction);
        int length = cave ? chance.between(3, 5) : chance.pick(List.of(1, 1, 2, 3, 3, 5));
        boolean round = !cave && chance.percent(16);
        int width = round ? chance.pick(List.of(5, 7)) : cave ? chance.between(5, 9) : chance.between(4, 8);
        int height = round ? width : cave ? chance.between(5, 8) : chance.between(3, 7);
        Square end = start.plus(direction, length);
        int x = direction.x == 0 ? end.x - offset(width, round) : direction.x > 0 ? end.x : end.x - width + 1;
        int y = direction.y == 0 ? end.y - offset(height, round) : direction.y > 0 ? end.y : end.y - height + 1;
        var chamber = new Chamber(x, y, width, height, round);
        var passage = new Passage(
                parent,
                chamber,
                IntStream.range(0, length)
                        .mapToObj(i -> start.plus(direction, i))
                        .toList(),
                direction,
                direction);
        if (chamber.squares().stream().allMatch(square -> isClear(square, List.of())) && isClear(passage)) {
            chambers.add(chamber);
            passages.add(passage);
            dug.addAll(passage.squares());
        }
    }

    /** A straight passage, or one with a single bend. */
    private void loop(Chamber from, Chamber to) {
        Square leaving = chance.pick(DIRECTIONS);
        Square back = chance.pick(DIRECTIONS);
        Square end = port(to, back);
        var arriving = new Square(-back.x, -back.y);
        if (from.equals(to)
                || leaving.equals(back)
                || all().stream().anyMatch(way -> Set.of(way.from(), way.to()).equals(Set.of(from, to)))) {
            return;
        }
        List<Square> squares = new ArrayList<>(List.of(port(from, leaving)));
        while (squares.size() <= LONGEST_LOOP && !squares.getLast().equals(end)) {
            Square last = squares.getLast();
            boolean inLine = arriving.x == 0 ? last.x == end.x : last.y == end.y;
            squares.add(last.plus(inLine ? arriving : leaving, 1));
        }
        var passage = new Passage(from, to, squares, leaving, arriving);
        if (squares.getLast().equals(end) && squares.size() >= (cave ? 3 : 1) && isClear(passage)) {
            loops.add(passage);
            dug.addAll(squares);
        }
    }

    /** A square just outside a side. */
    private Square port(Chamber chamber, Square side) {
        return new Square(
                side.x == 0
                        ? chamber.x + offset(chamber.width, chamber.round)
                        : side.x > 0 ? chamber.x + chamber.width : chamber.x - 1,
                side.y == 0
                        ? chamber.y + offset(chamber.height, chamber.round)
                        : side.y > 0 ? chamber.y + chamber.height : chamber.y - 1);
    }

    private int offset(int side, boolean round) {
        return round || cave ? side / 2 : chance.between(1, side - 2);
    }

    /** A passage comes near its own chambers only as it leaves and as it arrives. */
    private boolean isClear(Passage passage) {
        List<Square> squares = passage.squares();
        for (int i = 0; i < squares.size(); i++) {
            List<Chamber> own = new ArrayList<>();
            if (i < rock) {
                own.add(passage.from());
            }
            if (i >= squares.size() - rock) {
                own.add(passage.to());
            }
            if (!isClear(squares.get(i), own)) {
                return false;
            }
        }
        return true;
    }

    private boolean isClear(Square square, List<Chamber> own) {
        if (square.x < rock
                || square.y < rock
                || square.x >= cols - rock
                || square.y >= rows - rock
                || chambers.stream().anyMatch(chamber -> chamber.within(square, rock) && !own.contains(chamber))) {
            return false;
        }
        for (int dy = -rock; dy <= rock; dy++) {
            for (int dx = -rock; dx <= rock; dx++) {
                if (dug.contains(new Square(square.x + dx, square.y + dy))) {
                    return false;
                }
            }
        }
        return true;
    }
}
