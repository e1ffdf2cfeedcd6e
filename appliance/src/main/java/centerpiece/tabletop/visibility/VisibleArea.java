package centerpiece.tabletop.visibility;

import static java.util.Objects.requireNonNullElse;

import centerpiece.fifth.ConditionId;
import centerpiece.tabletop.state.Fog;
import centerpiece.tabletop.state.Grid;
import centerpiece.tabletop.state.IdMap;
import centerpiece.tabletop.state.Look;
import centerpiece.tabletop.state.Piece;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.state.Token;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All of a scene that decides what shows on it. It leaves out the tokens, so with sight off a move does not change it.
 *
 * @param inSight null with sight off
 * @param groping the characters who are in a {@link Murk} or at its edge, and so find what is beside them there
 */
public record VisibleArea(Grid grid, Fog fog, @Nullable Fog inSight, WallIndex wallIndex, List<Point> groping) {
    /** In squares, between the edges of two tokens that are within 10 feet. */
    private static final double GROPE = 1.75;

    public static VisibleArea of(Tabletop state, Scene scene) {
        Vision vision = Vision.of(state, scene);
        return new VisibleArea(
                scene.grid(),
                requireNonNullElse(vision.onceLive(), scene.fog()),
                vision.inSight(),
                vision.wallIndex(),
                groping(state, scene));
    }

    private static List<Point> groping(Tabletop state, Scene scene) {
        IdMap<Murk> murks = scene.all(Murk.KIND);
        return murks.size() == 0
                ? List.of()
                : state.campaign()
                        .heroes()
                        .ids()
                        .sorted()
                        .flatMap(id -> Stream.ofNullable(scene.tokens().get(id)))
                        .map(Token::at)
                        .filter(at -> murks.values()
                                .anyMatch(murk -> murk.at().distanceTo(at)
                                        <= murk.radius()
                                                + (GROPE + 1) * scene.grid().size()))
                        .toList();
    }

    /** Whether what happens at a point can be seen now. */
    public boolean shows(Point point) {
        return fog.reveals(point) && (inSight == null || inSight.reveals(point));
    }

    /**
     * A token shows when it is not hidden, and the centre of any cell that it covers is revealed. With sight on, that part of
     * it must also be in sight and not stick out through a wall, and characters show wherever they are. An enemy that is invisible never shows,
     * and one in a {@link Murk} only within 10 feet of a character.
     */
    public boolean exposes(Piece piece) {
        if (piece.creature().is(Look.Kind.ENEMY)
                && !piece.creature().dead()
                && piece.creature().has(ConditionId.INVISIBLE)) {
            return false;
        }
        if (!piece.isCharacter() && !piece.token().hidden() && isFelt(piece)) {
            return true;
        }
        if (piece.creature().is(Look.Kind.ENEMY)
                && !piece.creature().dead()
                && wallIndex.veils(piece.at(), piece.at())) {
            return false;
        }
        if (inSight != null && piece.isCharacter()) {
            return !piece.token().hidden();
        }
        for (Point part : piece.token().hidden()
                ? List.<Point>of()
                : grid.footprint(piece.at(), piece.look().size().span)) {
            if (inSight == null
                    ? fog.reveals(grid.cellCentre(part))
                    : shows(part) && !wallIndex.blocks(piece.at(), part)) {
                return true;
            }
        }
        return false;
    }

    private boolean isFelt(Piece piece) {
        for (Point character : groping) {
            if (grid.gap(character, 1, piece.at(), piece.look().size().span) < GROPE
                    && wallIndex.veils(character, piece.at())
                    && !wallIndex.blocks(character, piece.at())
                    && (inSight != null || fog.reveals(piece.at()))) {
                return true;
            }
        }
        return false;
    }

    /** A plain door shows when the ground right before it does. Sight stops short of a slanting one, by up to a speck. */
    public boolean exposes(Wall door) {
        for (int side = -1; side <= 1 && door.kind() == Wall.Sort.DOOR; side += 2) {
            double square = side * grid.size();
            for (int i = 0; i < (inSight == null ? 3 : 6); i++) {
                double along = (i % 3 + 1) / 4.0;
                Point ground = door.beside(along, square * (i < 3 ? 0.1 : 0.4));
                if (shows(ground) && !wallIndex.blocks(ground, door.beside(along, square * 0.01))) {
                    return true;
                }
            }
        }
        return false;
    }
}
