package centerpiece.tabletop.wall;

import centerpiece.game.Actor;
import centerpiece.game.Attendance;
import centerpiece.game.Cue;
import centerpiece.game.Feedback;
import centerpiece.game.Outcome;
import centerpiece.game.Refusal;
import centerpiece.tabletop.state.Piece;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.visibility.Visibility;
import centerpiece.tabletop.visibility.VisibleArea;
import centerpiece.tabletop.visibility.Wall;
import java.util.List;
import java.util.stream.Stream;

/** A door in a player's hands. */
final class Doors {
    /** In squares from the edge of a token's space. It takes in the squares diagonally next to a door. */
    private static final double ARMS_LENGTH = 0.6;

    private Doors() {}

    /** An unseen door, a secret door and a wall are all refused like a door that never was. */
    static Outcome<Tabletop> use(Tabletop state, Actor actor, WallCommand.UseDoor use, Attendance attendance) {
        var visibility = Visibility.of(state, attendance, actor);
        Scene scene = visibility.scene(use.scene());
        Wall door = scene.all(Wall.KIND).get(use.door());
        if (door == null || !visibility.area(scene).exposes(door)) {
            throw Refusal.missing("door");
        }
        state.requireUnfrozen(actor);
        List<Piece> hands = (actor.role().isTable()
                        ? state.campaign().heroes().values()
                        : Stream.of(state.requireHero(actor)))
                .flatMap(hero -> Stream.ofNullable(scene.tokens().get(hero.id())))
                .map(state.campaign()::piece)
                .filter(piece -> visibility.sees(scene, piece) && reaches(visibility.area(scene), piece, door))
                .toList();
        if (hands.isEmpty()) {
            throw Refusal.notNow("Move next to the door first.");
        }
        if (hands.stream().allMatch(token -> token.creature().locked())) {
            throw Refusal.locked("That token is locked.");
        }
        if (door.open() == use.open()) {
            return Outcome.of(state);
        }
        if (door.locked()) {
            throw Refusal.notNow("The door is locked.");
        }
        Feedback latch = Feedback.of(Feedback.Priority.TICK, new Feedback.Tone(0, 60, 700, 400))
                .vibrating(30);
        return Outcome.of(
                state.with(WallRules.with(scene, use.door(), door.opened(use.open()))),
                Cue.felt(latch)
                        .onlyFor(box -> Visibility.of(state, attendance, box).sees(scene)));
    }

    private static boolean reaches(VisibleArea area, Piece token, Wall door) {
        Point handle = door.beside(Math.clamp(door.fractionAt(token.at()), 0.1, 0.9), 0);
        double reach = (Math.max(1, token.look().size().span) / 2 + ARMS_LENGTH)
                * area.grid().size();
        return token.at().distanceTo(handle) <= reach
                && !area.wallIndex().blocks(token.at(), token.at().towards(handle, 0.95));
    }
}
