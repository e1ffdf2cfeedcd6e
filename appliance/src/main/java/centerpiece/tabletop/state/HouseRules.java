package centerpiece.tabletop.state;

/** How a group likes to play. */
public record HouseRules(Diagonals diagonals, boolean playersDraw) {
    public static final HouseRules USUAL = new HouseRules(Diagonals.EQUAL, false);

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

        public int feet(Grid grid, Point from, Point to) {
            double across = Math.abs(to.x() - from.x()) / grid.size();
            double down = Math.abs(to.y() - from.y()) / grid.size();
            double squares = switch (this) {
                case EQUAL -> Math.max(across, down);
                // Positions are rounded, so two diagonal steps may come to a little under two.
                case ALTERNATING -> Math.max(across, down) + Math.floor(Math.min(across, down) / 2 + 0.01);
                case DOUBLE -> across + down;
                case EXACT -> Math.hypot(across, down);
            };
            return (int) Math.round(squares * grid.feet());
        }
    }
}
