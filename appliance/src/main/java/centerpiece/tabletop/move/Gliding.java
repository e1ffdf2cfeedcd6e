package centerpiece.tabletop.move;

import centerpiece.game.Attendance;
import centerpiece.game.Cue;
import centerpiece.game.Effect;
import centerpiece.game.Outcome;
import centerpiece.tabletop.state.Piece;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.visibility.Visibility;
import com.fasterxml.jackson.annotation.JsonTypeName;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Tells the screens the way that a token went, when they have not followed it there in a drag. */
final class Gliding {
    /** From where the token stood to where it stands. */
    @JsonTypeName("glide")
    record Glide(String scene, String token, List<Point> path) implements Effect {}

    /** In squares: a token that is nearer than this to its goal needs no path to get there. */
    private static final double NEAR = 1.5;

    private Gliding() {}

    /** Players get only a path on which they would see the token at every corner. A group goes straight, and gets none. */
    static Outcome<Tabletop> told(
            Tabletop before,
            Outcome<Tabletop> moved,
            String sceneId,
            List<MoveCommand.Move> moves,
            Attendance attendance) {
        if (moves.size() != 1 || moves.getFirst().path().size() < 2) {
            return moved;
        }
        MoveCommand.Move move = moves.getFirst();
        Scene scene = moved.state().scene(sceneId);
        Piece piece = moved.state().campaign().piece(scene, move.token());
        Drag drag = before.get(Drag.ALL).get(new Drag.Held(sceneId, move.token()));
        Predicate<Point> near = point ->
                Math.hypot(point.x() - piece.at().x(), point.y() - piece.at().y())
                        < NEAR * scene.grid().size();
        // A wall, a trap or stairs may have ended it somewhere else.
        if (!near.test(move.path().getLast()) || (drag != null && near.test(drag.at()))) {
            return moved;
        }
        List<Point> path = new ArrayList<>(
                List.of(before.scene(sceneId).token(move.token()).at()));
        move.path()
                .subList(0, move.path().size() - 1)
                .forEach(corner -> path.add(scene.inside(corner).rounded()));
        path.add(piece.at());
        var visibility = Visibility.ofGroupOn(moved.state(), attendance, sceneId);
        boolean open = path.stream().allMatch(corner -> visibility.sees(scene, piece.movedTo(corner)));
        Cue cue = Cue.of(new Glide(sceneId, piece.id(), List.copyOf(path)))
                .onlyFor(viewer -> (open || viewer.isDm())
                        && Visibility.of(moved.state(), attendance, viewer).sees(scene));
        return moved.playing(List.of(cue));
    }
}
