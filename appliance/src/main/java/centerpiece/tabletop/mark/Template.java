package centerpiece.tabletop.mark;

import centerpiece.game.Refusal;
import centerpiece.game.Require;
import centerpiece.game.Words;
import centerpiece.tabletop.state.Grid;
import centerpiece.tabletop.state.Look;
import centerpiece.tabletop.state.Piece;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.state.StoredKind;
import org.jspecify.annotations.Nullable;

/**
 * An area of effect. It starts at {@code from}, which is a sphere's centre and a cube's corner, and reaches {@code to}.
 *
 * @param owner a character's id, or one of the two names in {@link Owners}
 * @param order counts its owner's templates
 * @param unseenMaker the token whose action laid it, until players see that token. They are not sent it meanwhile.
 */
public record Template(
        String id,
        String owner,
        int order,
        Shape shape,
        Point from,
        Point to,
        @Nullable Element element,
        @Nullable String unseenMaker) {
    /** For the DM, and again for all the others together. */
    public static final int MAX_IN_ALL = 25_000;

    public static final StoredKind<Template> KIND = StoredKind.many(StoredKind.Home.SCENE, "template", Template.class)
            .identifiedBy(Template::id)
            .checkedBy((template, place) -> {
                Require.atMost("A template's owner", template.owner + template.unseenMaker, 180);
                template.from.checked();
                template.to.checked();
                if (template.reach() < 1) {
                    throw Refusal.invalid("Drag further to give the template a size.");
                }
            })
            .atMostOnAScene(1000, "templates")
            .limited(inAll(true))
            .limited(inAll(false));

    /** A share of a square. Positions are rounded, and a centre on the very edge counts as inside. */
    private static final double HAIR = 0.01;

    public enum Shape {
        /** As wide at any point as it is far from its start. */
        CONE,
        SPHERE,
        /** One square wide. */
        LINE,
        CUBE,
        /** Two squares wide. */
        WIDE_LINE
    }

    public Template revealed() {
        return new Template(id, owner, order, shape, from, to, element, null);
    }

    /** The same area, starting at another place. */
    public Template from(Point start) {
        return new Template(
                id,
                owner,
                order,
                shape,
                start,
                new Point(to.x() + start.x() - from.x(), to.y() + start.y() - from.y()),
                element,
                unseenMaker);
    }

    /** Its length, radius or side. */
    public double reach() {
        double across = Math.abs(to.x() - from.x());
        double down = Math.abs(to.y() - from.y());
        return shape == Shape.CUBE ? Math.max(across, down) : Math.hypot(across, down);
    }

    /** A token is caught when the centre of any square under it is inside. */
    public boolean catches(Piece token, Grid grid) {
        return isNear(token.at(), grid)
                && grid.footprint(token.at(), token.look().size().span).stream()
                        .anyMatch(cell -> holds(cell.x() - from.x(), cell.y() - from.y(), grid.size()));
    }

    /** Whether a token of any size that stands there could be in it. This is far cheaper to tell. */
    public boolean isNear(Point at, Grid grid) {
        double far = reach() + Look.Size.GARGANTUAN.span * grid.size();
        return Math.abs(at.x() - from.x()) <= far && Math.abs(at.y() - from.y()) <= far;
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
            case LINE, WIDE_LINE ->
                ahead > hair && ahead <= reach + hair && aside <= (shape == Shape.LINE ? cell / 2 : cell) + hair;
            case CUBE ->
                Math.abs(x - Math.copySign(reach / 2, aimX)) <= reach / 2 + hair
                        && Math.abs(y - Math.copySign(reach / 2, aimY)) <= reach / 2 + hair;
        };
    }

    private static StoredKind.Limit<Template> inAll(boolean dm) {
        return new StoredKind.Limit<>(
                false,
                MAX_IN_ALL,
                (template, scene) -> template.owner.equals(Owners.DM) == dm ? 1 : 0,
                Words.of("The campaign holds all the templates that it can. Erase some first."));
    }
}
