package centerpiece.tabletop.plan;

import centerpiece.game.Refusal;
import java.util.List;
import org.locationtech.jts.geom.Geometry;

/**
 * Counts the corners that a survey handles, and refuses a plan that needs too many. The limits on strokes cannot do that
 * alone, since strokes that cross make corners by the square of their number. It is no clock, so a plan that one box
 * takes, every box does.
 */
final class Effort {
    private static final int MOST_HANDLED = 1_000_000;
    /** Twice the walls that a scene can hold. */
    private static final int MOST_IN_A_SHAPE = 40_000;

    private long handled;

    Geometry union(List<Geometry> shapes) {
        return Shapes.union(shapes, this::counted);
    }

    Geometry minus(Geometry shape, Geometry other) {
        return counted(Shapes.minus(shape, counted(other)));
    }

    Geometry counted(Geometry shape) {
        int corners = shape.getNumPoints();
        handled += corners;
        if (corners > MOST_IN_A_SHAPE || handled > MOST_HANDLED) {
            throw Refusal.tooLarge("Too many strokes of that plan cross each other. Use fewer and larger ones.");
        }
        return shape;
    }
}
