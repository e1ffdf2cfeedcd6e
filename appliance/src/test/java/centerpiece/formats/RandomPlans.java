package centerpiece.formats;

import centerpiece.tabletop.plan.Plan;
import centerpiece.tabletop.plan.Stroke;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.visibility.Wall;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** Plans within their limits that no DM would paint. Each keeps to a few paints and one range of sizes, as the slow ones do. */
final class RandomPlans {
    private final RandomGenerator chance;
    private final int side;
    private final boolean onTheGrid;

    private RandomPlans(RandomGenerator chance) {
        this.chance = chance;
        side = chance.nextBoolean() ? Plan.MAX_SIDE : chance.nextInt(Plan.MIN_SIDE, Plan.MAX_SIDE);
        onTheGrid = chance.nextBoolean();
    }

    static Plan next(int mostStrokes, RandomGenerator chance) {
        return new RandomPlans(chance).plan(mostStrokes);
    }

    private Plan plan(int mostStrokes) {
        List<Stroke.Paint> paints = List.of(
                pick(Stroke.Paint.FLOOR, Stroke.Paint.ROUND, Stroke.Paint.CAVE),
                pick(Stroke.Paint.values()),
                pick(Stroke.Paint.ERASE, Stroke.Paint.FLOOR));
        int length = Mutations.upTo(side, chance);
        int breadth = Mutations.upTo(length, chance);
        int brushed = chance.nextInt(3);
        List<Stroke> strokes = new ArrayList<>();
        double brushwork = 0;
        for (int i = chance.nextInt(mostStrokes); i >= 0; i--) {
            Stroke.Paint paint = paints.get(chance.nextInt(paints.size()));
            boolean brush = paint == Stroke.Paint.WALL || (paint != Stroke.Paint.STAIRS && chance.nextInt(2) < brushed);
            Point from = point();
            boolean upright = chance.nextBoolean();
            var to = new Point(
                    beside(from.x(), upright ? breadth : length), beside(from.y(), upright ? length : breadth));
            brushwork += brush || paint == Stroke.Paint.CAVE ? from.distanceTo(to) : 0;
            if (brushwork < Plan.MAX_LENGTH) {
                double width = brush ? Math.max(0.25, Math.min(breadth, Stroke.MAX_WIDTH) * chance.nextDouble()) : 0;
                strokes.add(new Stroke(paint, List.of(from, to), width, i % 3 == 0 ? "room-" + i % 150 : null));
            }
        }
        List<Plan.Opening> openings = Stream.generate(
                        () -> new Plan.Opening(pick(Wall.Sort.DOOR, Wall.Sort.SECRET_DOOR), point()))
                .limit(chance.nextInt(Math.min(mostStrokes, Plan.MAX_OPENINGS)))
                .toList();
        return new Plan(pick(Plan.Theme.values()), side, side, strokes, openings, List.of(), null, null);
    }

    private Point point() {
        return new Point(snapped(chance.nextDouble(side)), snapped(chance.nextDouble(side)));
    }

    private double beside(double at, int reach) {
        double by = Math.max(onTheGrid ? 1 : 0.1, snapped(chance.nextDouble(reach)));
        return at < side / 2.0 ? Math.min(side, at + by) : Math.max(0, at - by);
    }

    private double snapped(double value) {
        return onTheGrid ? Math.floor(value) : value;
    }

    @SafeVarargs
    private <T> T pick(T... options) {
        return options[chance.nextInt(options.length)];
    }
}
