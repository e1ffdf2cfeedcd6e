package centerpiece.tabletop.move;

import centerpiece.game.Actor;
import centerpiece.game.Moment;
import centerpiece.game.Outcome;
import centerpiece.game.Refusal;
import centerpiece.game.Require;
import centerpiece.game.Room;
import centerpiece.tabletop.command.MoveCommand;
import centerpiece.tabletop.state.Look;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.state.Token;
import centerpiece.tabletop.state.Visibility;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;

public final class MoveRules {
    public static final int MAX_WAYPOINTS = 200;

    private MoveRules() {}

    public static Outcome<Tabletop> decide(Tabletop state, Actor actor, MoveCommand command, Moment moment) {
        var sight = Visibility.of(state, moment.room(), actor);
        return Outcome.of(
                switch (command) {
                    case MoveCommand.DragTokens drag -> drag(state, actor, sight, drag);
                    case MoveCommand.CancelDrag cancel ->
                        letGo(
                                state,
                                (id, drag) -> drag.hand().equals(actor)
                                        && cancel.tokens().contains(id));
                    case MoveCommand.MovePlayerToken move ->
                        move(
                                state,
                                actor,
                                sight,
                                move.scene(),
                                List.of(new MoveCommand.Move(move.token(), move.path())));
                    case MoveCommand.MoveTokens move -> move(state, actor, sight, move.scene(), move.moves());
                });
    }

    public static Tabletop disconnected(Tabletop state, String connection) {
        return letGo(state, (id, drag) -> drag.hand().connection().equals(connection));
    }

    /** Ends the drags that a lock, a scene change or anything else has made unlawful. */
    public static Tabletop settle(Tabletop state, Room room) {
        return letGo(state, (id, drag) -> {
            var sight = Visibility.of(state, room, drag.hand());
            try {
                grasp(state, drag.hand(), sight, sight.scene(drag.scene()), id);
                return false;
            } catch (Refusal noLonger) {
                return true;
            }
        });
    }

    private static Tabletop drag(Tabletop state, Actor actor, Visibility sight, MoveCommand.DragTokens drag) {
        Scene scene = sight.scene(drag.scene());
        var drags = new LinkedHashMap<>(state.drags());
        for (MoveCommand.Move move : drag.moves()) {
            Token token = grasp(state, actor, sight, scene, move.token());
            drags.put(
                    token.id(),
                    new Tabletop.Drag(
                            actor, scene.id(), walk(scene, move.path()).rounded()));
        }
        return state.edit(draft -> draft.drags = Collections.unmodifiableMap(drags));
    }

    private static Tabletop move(
            Tabletop state, Actor actor, Visibility sight, String sceneId, List<MoveCommand.Move> moves) {
        Scene scene = sight.scene(sceneId);
        Set<String> moved = new HashSet<>();
        for (MoveCommand.Move move : moves) {
            Token token = grasp(state, actor, sight, scene, move.token());
            scene = scene.with(token.movedTo(
                    scene.resting(walk(scene, move.path()), token.look().size())));
            moved.add(token.id());
        }
        return letGo(
                state.with(scene),
                (id, drag) -> moved.contains(id) && drag.scene().equals(sceneId));
    }

    /** How far along its waypoints a token gets. Previews and moves both ask. */
    private static Point walk(Scene scene, List<Point> path) {
        Require.between("The number of waypoints", path.size(), 1, MAX_WAYPOINTS);
        return scene.inside(path.stream().map(Point::checked).toList().getLast());
    }

    /** The token, if this actor may move it. A lock binds the DM too, except a lock on a player. */
    private static Token grasp(Tabletop state, Actor actor, Visibility sight, Scene scene, String id) {
        Token token = sight.token(scene, id);
        boolean character = token.creature().is(Look.Kind.PLAYER);
        if (!actor.isDm() && !(actor.role().isTable() ? character : id.equals(sight.hero()))) {
            throw Refusal.forbidden("That is not your token.");
        }
        if (token.creature().locked() && !(actor.isDm() && character)) {
            throw Refusal.locked("That token is locked.");
        }
        if (actor.role().isTable() && state.panelFrozen()) {
            throw Refusal.locked("The DM has frozen the panel.");
        }
        return token;
    }

    private static Tabletop letGo(Tabletop state, BiPredicate<String, Tabletop.Drag> ended) {
        var drags = new LinkedHashMap<>(state.drags());
        return drags.entrySet().removeIf(entry -> ended.test(entry.getKey(), entry.getValue()))
                ? state.edit(draft -> draft.drags = Collections.unmodifiableMap(drags))
                : state;
    }
}
