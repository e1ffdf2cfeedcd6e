package centerpiece.tabletop.plan;

import centerpiece.game.Require;
import centerpiece.tabletop.monster.MonsterCommand;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.visibility.Wall;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes a plan from a seed: connected, with a loop, a way in, doors, a secret or two and numbered rooms. */
public final class Generator {
    public static final int MAX_SEED = 999_999;

    private static final List<String> PLACES = List.of("Halls", "Vaults", "Crypts", "Cells", "Undercroft", "Sanctum");
    private static final List<String> HOLLOWS = List.of("Caves", "Hollows", "Deeps", "Grottoes", "Warrens");
    private static final List<String> EPITHETS =
            List.of("Ashen", "Drowned", "Last", "Pale", "Sleeping", "Iron", "Weeping", "Forgotten", "Crooked");
    private static final List<String> OWNERS =
            List.of("King", "Abbess", "Bell", "Oracle", "Moon", "Smith", "Choir", "Serpent", "Heron");

    public enum Spread {
        SMALL(28, 22, 6),
        MEDIUM(40, 30, 12),
        LARGE(60, 44, 24);

        final int cols;
        final int rows;
        final int rooms;

        Spread(int cols, int rows, int rooms) {
            this.cols = cols;
            this.rows = rows;
            this.rooms = rooms;
        }
    }

    /** @param stocked whether to add monsters, traps and treasure */
    public record Wish(boolean cave, Spread size, int seed, boolean stocked) {}

    private final Seeded chance;
    private final boolean cave;
    private final List<Stroke> strokes = new ArrayList<>();
    private final List<Plan.Opening> openings = new ArrayList<>();

    private Generator(Wish wish) {
        chance = new Seeded(Require.between("The seed", wish.seed(), 0, MAX_SEED));
        cave = wish.cave();
    }

    /**
     * The same wish gives the same map, whoever is in the party.
     *
     * @param levels of the party's characters
     * @param bestiary gives a stat block by its id
     */
    public static Plan generate(Wish wish, List<Integer> levels, Function<String, MonsterCommand.Described> bestiary) {
        return new Generator(wish).plan(wish, levels, bestiary);
    }

    private Plan plan(Wish wish, List<Integer> levels, Function<String, MonsterCommand.Described> bestiary) {
        // Caverns need more rock between them.
        int cols = wish.size().cols + (cave ? wish.size().cols / 4 : 0);
        int rows = wish.size().rows + (cave ? wish.size().rows / 4 : 0);
        ChamberLayout warren;
        do {
            warren = new ChamberLayout(chance, cols, rows, wish.size().rooms, cave);
        } while (warren.chambers.size() < wish.size().rooms
                || warren.loops.isEmpty()
                || secrets(warren).isEmpty());

        ChamberLayout.Square size = warren.crop();
        List<ChamberLayout.Passage> secrets = secrets(warren);
        for (int i = 0; i < warren.chambers.size(); i++) {
            ChamberLayout.Chamber chamber = warren.chambers.get(i);
            strokes.add(Stroke.box(
                    cave ? Stroke.Paint.CAVE : chamber.round() ? Stroke.Paint.ROUND : Stroke.Paint.FLOOR,
                    chamber.x(),
                    chamber.y(),
                    chamber.width(),
                    chamber.height(),
                    key(i)));
        }
        for (ChamberLayout.Passage passage : warren.all()) {
            dig(passage, true);
            hang(passage, secrets.contains(passage), warren.loops.contains(passage));
        }
        dig(warren.wayIn, false);
        ChamberLayout.Square top = warren.wayIn.squares().getFirst();
        if (!cave) {
            strokes.add(Stroke.box(Stroke.Paint.STAIRS, top.x() + 1, top.y() + 3, -1, -3, null));
        }

        var furnishing = new Furnishing(chance, warren, cave, secrets);
        strokes.addAll(furnishing.ground);
        String title =
                chance.pick(cave ? HOLLOWS : PLACES) + " of the " + chance.pick(EPITHETS) + " " + chance.pick(OWNERS);
        var contents = Contents.of(
                title,
                "Generated as a " + wish.size().name().toLowerCase(Locale.ROOT) + (cave ? " cave" : " dungeon")
                        + " from seed " + wish.seed() + ".",
                furnishing.texts,
                List.of());
        return new Plan(
                        cave ? Plan.Theme.CAVE : Plan.Theme.DUNGEON,
                        size.x(),
                        size.y(),
                        List.copyOf(strokes),
                        List.copyOf(openings),
                        List.copyOf(furnishing.props),
                        top.plus(warren.wayIn.leaving(), -2).centre(),
                        wish.stocked()
                                ? new Stocking(chance, levels, bestiary).stock(contents, warren, furnishing)
                                : contents)
                .checked();
    }

    static String key(int chamber) {
        return "room-" + (chamber + 1);
    }

    /** The way to one dead end, and in a larger place a short cut. A round wall has no flat face to hide a door in. */
    private static List<ChamberLayout.Passage> secrets(ChamberLayout warren) {
        List<ChamberLayout.Chamber> ends = warren.deadEnds();
        List<ChamberLayout.Passage> hidden = warren.passages.reversed().stream()
                .filter(way -> ends.contains(way.to()) && !way.from().round())
                .limit(1)
                .toList();
        return hidden.isEmpty()
                ? hidden
                : Stream.concat(
                                hidden.stream(),
                                warren.loops.stream()
                                        .skip(1)
                                        .filter(way ->
                                                !way.from().round() && !way.to().round())
                                        .limit(1))
                        .toList();
    }

    private void dig(ChamberLayout.Passage passage, boolean through) {
        List<ChamberLayout.Square> squares = passage.squares();
        List<Point> path = new ArrayList<>(List.of(
                squares.getFirst().plus(passage.leaving(), cave ? -2 : -1).centre()));
        IntStream.range(1, squares.size() - 1)
                .filter(i -> squares.get(i - 1).x() != squares.get(i + 1).x()
                        && squares.get(i - 1).y() != squares.get(i + 1).y())
                .forEach(bend -> path.add(squares.get(bend).centre()));
        if (cave && path.size() == 1 && squares.size() > 3) {
            // A straight tunnel swings aside, between the mouths where a door may hang.
            Point middle = squares.getFirst().centre().towards(squares.getLast().centre(), 0.5);
            double aside = chance.pick(List.of(-0.6, 0.6));
            path.addAll(List.of(
                    squares.getFirst().centre(),
                    new Point(
                            middle.x() + aside * passage.leaving().y(),
                            middle.y() + aside * passage.leaving().x()),
                    squares.getLast().centre()));
        }
        path.add(squares.getLast()
                .plus(passage.arriving(), !through ? 0 : cave ? 2 : 1)
                .centre());
        strokes.add(new Stroke(cave ? Stroke.Paint.CAVE : Stroke.Paint.FLOOR, List.copyOf(path), cave ? 1.6 : 1, null));
    }

    /** A secret short cut is hidden at both ends. The first passage always has a door, so that every plan has one. */
    private void hang(ChamberLayout.Passage passage, boolean secret, boolean loop) {
        List<ChamberLayout.Square> squares = passage.squares();
        Point first = mouth(squares.getFirst(), passage.leaving(), -1);
        Point last = mouth(squares.getLast(), passage.arriving(), 1);
        if (secret) {
            openings.add(new Plan.Opening(Wall.Sort.SECRET_DOOR, first));
            if (loop && squares.size() > 1) {
                openings.add(new Plan.Opening(Wall.Sort.SECRET_DOOR, last));
            }
        } else if (openings.stream().noneMatch(opening -> opening.kind() == Wall.Sort.DOOR)
                || chance.percent(cave ? 25 : 80)) {
            openings.add(new Plan.Opening(Wall.Sort.DOOR, chance.percent(50) ? first : last));
        }
    }

    private static Point mouth(ChamberLayout.Square square, ChamberLayout.Square direction, int sign) {
        Point centre = square.centre();
        return new Point(
                centre.x() + direction.x() * sign * Survey.FACE, centre.y() + direction.y() * sign * Survey.FACE);
    }
}
