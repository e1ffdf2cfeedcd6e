package centerpiece.tabletop.token;

import centerpiece.game.Refusal;
import centerpiece.tabletop.sight.Visions;
import centerpiece.tabletop.state.Look;
import centerpiece.tabletop.state.Piece;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.state.Token;
import centerpiece.tabletop.visibility.VisibleArea;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Finds room for those who arrive at a place: on nobody, and where they could walk to from it. */
public final class Landing {
    private static final int MAX_SPOTS = 900;

    /** @param span in squares */
    private record Body(Point at, double span, boolean hidden) {}

    private final Tabletop state;
    private final Scene scene;
    private final VisibleArea area;
    private final Point place;
    private final List<Body> bodies = new ArrayList<>();

    /** @param inTheWay which of the scene's tokens to keep clear of */
    public Landing(Tabletop state, Scene scene, Point place, Predicate<Piece> inTheWay) {
        this.state = state;
        this.scene = scene;
        this.area = VisibleArea.of(state, scene);
        this.place = place;
        state.campaign()
                .pieces(scene)
                .filter(inTheWay)
                .forEach(piece -> bodies.add(new Body(
                        piece.at(), piece.look().size().span, piece.token().hidden())));
    }

    /** Where players watch them arrive, they keep clear only of what can be seen from there. A step aside would give away the rest. */
    public static Landing of(Tabletop state, Scene scene, Point place, List<Token> arriving) {
        Scene arrived = scene;
        for (Token token : arriving) {
            arrived = arrived.with(token.withAt(place));
        }
        VisibleArea seen = Visions.ifLive(state, arrived);
        boolean watched = arriving.stream()
                .anyMatch(token ->
                        token.own() == null || seen.exposes(state.campaign().piece(token.withAt(place))));
        Set<String> ids = arriving.stream().map(Token::id).collect(Collectors.toSet());
        return new Landing(
                state,
                scene,
                place,
                other -> !ids.contains(other.id()) && (!watched || other.isCharacter() || seen.exposes(other)));
    }

    /** Leaves the place's own square free. */
    public Landing beside() {
        bodies.add(new Body(place, 1, false));
        return this;
    }

    /** The token where it lands, which is then taken. */
    public Token land(Token token) {
        return tryToLand(token)
                .orElseThrow(() -> Refusal.notNow(
                        "There is no room there for {0}.",
                        state.campaign().piece(token).look().name()));
    }

    /** It crosses the edge of the fog only if there is no room on this side. */
    public Optional<Token> tryToLand(Token token) {
        Look.Size size = state.campaign().piece(token).look().size();
        boolean revealed = area.fog().reveals(place);
        Optional<Point> spot = nearest(size, at -> area.fog().reveals(at) == revealed && isFree(at, size, token))
                .or(() -> nearest(size, at -> isFree(at, size, token)));
        spot.ifPresent(at -> bodies.add(new Body(at, size.span, token.hidden())));
        return spot.map(token::withAt);
    }

    private Optional<Point> nearest(Look.Size size, Predicate<Point> wanted) {

        Point start = Snapping.from(scene, area.wallIndex(), place, size);
        var open = new PriorityQueue<Point>(Comparator.comparingDouble(start::distanceTo));
        open.add(start);
        Set<Point> met = new HashSet<>(open);
        for (int tried = 0; tried < MAX_SPOTS && !open.isEmpty(); tried++) {
            Point spot = open.remove();
            if (wanted.test(spot) && Snapping.fits(scene, area.wallIndex(), spot, size)) {
                return Optional.of(spot);
            }
            for (Point beside : scene.grid().neighbours(spot, size.span)) {
                Point next = scene.resting(beside, size);
                if (!area.wallIndex().blocks(spot, next) && met.add(next)) {
                    open.add(next);
                }
            }
        }
        return Optional.empty();
    }

    /** Only a hidden token keeps clear of hidden ones, since a gap among the others would show where one lurks. */
    private boolean isFree(Point spot, Look.Size size, Token arriving) {
        // Positions are rounded, so neighbours may be a hair closer than a square.
        return bodies.stream()
                .filter(body -> arriving.hidden() || !body.hidden)
                .allMatch(body -> scene.grid().gap(body.at, body.span, spot, size.span) > -0.05);
    }
}
