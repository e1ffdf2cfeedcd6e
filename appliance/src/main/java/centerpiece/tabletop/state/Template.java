package centerpiece.tabletop.state;

/**
 * An area of effect. It starts at {@code from}, which is a sphere's centre and a cube's corner, and reaches {@code to}.
 *
 * @param owner a character's id, or one of the two names in {@link Marks}
 * @param order counts its owner's templates
 */
public record Template(String id, String owner, int order, Shape shape, Point from, Point to) {
    /** A share of a square. Positions are rounded, and a centre on the very edge counts as inside. */
    private static final double HAIR = 0.01;

    public enum Shape {
        /** As wide at any point as it is far from its start. */
        CONE,
        SPHERE,
        /** One square wide. */
        LINE,
        CUBE
    }

    /** Its length, radius or side. */
    public double reach() {
        double across = Math.abs(to.x() - from.x());
        double down = Math.abs(to.y() - from.y());
        return shape == Shape.CUBE ? Math.max(across, down) : Math.hypot(across, down);
    }

    /** A token is caught when the centre of any square under it is inside. */
    public boolean catches(Token token, Grid grid) {
        int side = (int) Math.ceil(token.look().size().span);
        double first = -(side - 1) / 2.0 * grid.size();
        for (int col = 0; col < side; col++) {
            for (int row = 0; row < side; row++) {
                if (holds(
                        token.at().x() + first + col * grid.size() - from.x(),
                        token.at().y() + first + row * grid.size() - from.y(),
                        grid.size())) {
                    return true;
                }
            }
        }
        return false;
    }

    /** For a place measured from the start. A cone or a line spares whoever stands on its start. */
    private boolean holds(double x, double y, double cell) {
        double hair = HAIR * cell;
        double reach = reach();
        double aimX = (to.x() - from.x()) / reach;
        double aimY = (to.y() - from.y()) / reach;
        double ahead = x * aimX + y * aimY;
        double aside = Math.abs(x * aimY - y * aimX);
        return switch (shape) {
            case SPHERE -> Math.hypot(x, y) <= reach + hair;
            case CONE -> ahead > hair && ahead <= reach + hair && aside <= ahead / 2 + hair;
            case LINE -> ahead > hair && ahead <= reach + hair && aside <= cell / 2 + hair;
            case CUBE ->
                Math.abs(x - Math.copySign(reach / 2, aimX)) <= reach / 2 + hair
                        && Math.abs(y - Math.copySign(reach / 2, aimY)) <= reach / 2 + hair;
        };
    }
}
