package centerpiece.tabletop.feature;

import centerpiece.game.Copies;
import centerpiece.game.Identity;
import centerpiece.tabletop.state.Piece;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.state.Unsaved;
import java.util.ArrayList;
import java.util.List;

/** The corners of the last move of a single token, for the rules that answer what it passed on the way. */
public record Trail(String token, List<Point> corners) {
    public static final Unsaved<Trail> LAST = Unsaved.ofTheCampaign(new Trail("", List.of()));

    private static final int MAX_STEPS_A_LEG = 60;

    /** Where a token stood, the squares that it crossed, and where it stands. One that was pushed or set down crossed none. */
    public static List<Point> of(Rules.Step step, Tabletop state, Scene was, Piece piece) {
        Trail trail = state.get(LAST);
        Point start = was.token(piece.id()).at();
        List<Point> way = new ArrayList<>(List.of(start));
        if (trail.token.equals(piece.id())
                && !Identity.same(trail, step.before().state().get(LAST))) {
            Point from = start;
            for (Point to : Copies.plus(trail.corners, piece.at())) {
                long steps = Math.min(MAX_STEPS_A_LEG, Math.round(was.grid().distance(from, to)));
                for (int i = 1; i <= steps; i++) {
                    way.add(was.resting(
                            from.towards(to, (double) i / steps), piece.look().size()));
                }
                from = to;
            }
        }
        way.add(piece.at());
        return way;
    }
}
