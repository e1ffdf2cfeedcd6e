package centerpiece.tabletop.state;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a group likes to play.
 *
 * @param boxRollsOnly true forbids tapping in real dice
 * @param metres true has the screens show lengths in metres. They are stored and sent in feet either way.
 */
public record HouseRules(
        Diagonals diagonals,
        boolean playersDraw,
        @Nullable Boolean boxRollsOnly,
        @Nullable Boolean metres) {
    public static final HouseRules USUAL = new HouseRules(Diagonals.EQUAL, false, null, null);
    public static final StoredKind<HouseRules> KIND =
            StoredKind.one(StoredKind.Home.CAMPAIGN, "rules", HouseRules.class, USUAL);

    /** What a diagonal step costs. */
    public enum Diagonals {
        /** One square. */
        EQUAL,
        /** One square, then two, by turns. */
        ALTERNATING,
        /** Two squares. */
        DOUBLE,
        /** What a tape would measure. */
        EXACT;

        /** The length of a way through these corners. */
        public int feet(Grid grid, List<Point> corners) {
            double steps = 0;
            double diagonals = 0;
            double tape = 0;
            for (int i = 1; i < corners.size(); i++) {
                double across = Math.abs(corners.get(i).x() - corners.get(i - 1).x()) / grid.size();
                double down = Math.abs(corners.get(i).y() - corners.get(i - 1).y()) / grid.size();
                steps += Math.max(across, down);
                diagonals += Math.min(across, down);
                tape += Math.hypot(across, down);
            }
            double squares = switch (this) {
                case EQUAL -> steps;
                // Positions are rounded, so two diagonal steps may come to a little under two.
                case ALTERNATING -> steps + Math.floor(diagonals / 2 + 0.01);
                case DOUBLE -> steps + diagonals;
                case EXACT -> tape;
            };
            return (int) Math.round(squares * grid.feet());
        }
    }
}
