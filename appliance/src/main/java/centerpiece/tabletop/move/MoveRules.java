package centerpiece.tabletop.move;

import centerpiece.fifth.Modifier;
import centerpiece.game.Actor;
import centerpiece.game.Attendance;
import centerpiece.game.Event;
import centerpiece.game.Moment;
import centerpiece.game.Outcome;
import centerpiece.game.Refusal;
import centerpiece.game.Require;
import centerpiece.tabletop.combat.Combat;
import centerpiece.tabletop.effect.Bearer;
import centerpiece.tabletop.feature.Rules;
import centerpiece.tabletop.feature.Trail;
import centerpiece.tabletop.sight.Eyes;
import centerpiece.tabletop.state.HouseRules;
import centerpiece.tabletop.state.Piece;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Source;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.state.Token;
import centerpiece.tabletop.token.Snapping;
import centerpiece.tabletop.trap.TrapRules;
import centerpiece.tabletop.travel.Stepping;
import centerpiece.tabletop.visibility.Sight;
import centerpiece.tabletop.visibility.Visibility;
import centerpiece.tabletop.visibility.VisibleArea;
import centerpiece.tabletop.visibility.Vision;
import centerpiece.tabletop.visibility.WallIndex;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;

public final class MoveRules implements Rules<MoveCommand> {
    public static final int MAX_WAYPOINTS = 200;

    @Override
    public Outcome<Tabletop> decide(Tabletop state, Actor actor, MoveCommand command, Moment moment) {
        var visibility = Visibility.of(state, moment.attendance(), actor);
        return switch (command) {
            case MoveCommand.DragTokens drag -> drag(state, actor, visibility, drag, moment.attendance());
            case MoveCommand.CancelDrag cancel ->
                Outcome.of(letGo(
                        state,
                        (held, drag) ->
                                drag.hand().equals(actor) && cancel.tokens().contains(held.token())));
            case MoveCommand.MovePlayerToken move ->
                Gliding.told(
                        state,
                        walk(state, actor, visibility, move, moment.attendance())
                                .map(next -> trailed(
                                        next, move.scene(), List.of(new MoveCommand.Move(move.token(), move.path())))),
                        move.scene(),
                        List.of(new MoveCommand.Move(move.token(), move.path())),
                        moment.attendance());
            case MoveCommand.MoveTokens move ->
                Gliding.told(
                        state,
                        Outcome.of(trailed(carry(state, actor, move, moment.attendance()), move.scene(), move.moves())),
                        move.scene(),
                        move.moves(),
                        moment.attendance());
            case MoveCommand.NudgeTokens nudge ->
                Outcome.of(carry(state, actor, asMoves(visibility, nudge), moment.attendance()));
        };
    }

    @Override
    public Tabletop notice(Tabletop state, Event event, Moment moment) {
        return event instanceof Event.Disconnected gone
                ? letGo(state, (held, drag) -> drag.hand().connection().equals(gone.connection()))
                : state;
    }

    /** Ends the drags that a lock, a scene change or anything else has made unlawful. */
    @Override
    public Tabletop settle(Step step, Tabletop state) {
        return letGo(state, (held, drag) -> {
            var visibility = Visibility.of(state, step.attendance(), drag.hand());
            try {
                grasp(state, drag.hand(), visibility, visibility.scene(held.scene()), held.token());
                return false;
            } catch (Refusal noLonger) {
                return true;
            }
        });
    }

    private static Outcome<Tabletop> drag(
            Tabletop state, Actor actor, Visibility visibility, MoveCommand.DragTokens drag, Attendance attendance) {
        Scene scene = visibility.scene(drag.scene());
        VisibleArea area = visibility.area(scene);
        if (!actor.isDm()) {
            Require.between("The number of tokens in one hand", drag.moves().size(), 0, 1);
        }
        var drags = new LinkedHashMap<>(state.get(Drag.ALL));
        Outcome<Tabletop> outcome = Outcome.of(state);
        for (MoveCommand.Move move : drag.moves()) {
            Piece token = grasp(state, actor, visibility, scene, move.token());
            List<Point> path = waypoints(scene, move.path());
            Point aim = path.getLast().rounded();
            var held = new Drag.Held(scene.id(), token.id());
            if (actor.isDm()) {
                drags.put(
                        held,
                        new Drag(
                                actor,
                                aim,
                                Distance.walked(state.campaign().get(HouseRules.KIND), scene, token, path),
                                null));
            } else if (!isCaught(state, actor, held)) {
                Walk walk = Walk.of(scene, area, token, path, Walk.Manner.TRIAL);
                if (walk.trap() != null) {
                    walk = walk.landed(scene, area.wallIndex(), token);
                    outcome = arrive(state, scene, token, walk, attendance);
                }
                Point at = walk.steps().getLast().rounded();
                // At the fog it counts on to the hand, since for all that the player knows the way is clear.
                List<Point> way = walk.halt() == Drag.Halt.FOG || walk.halt() == null ? path : walk.steps();
                drags.put(
                        held,
                        new Drag(
                                actor,
                                at,
                                Distance.walked(state.campaign().get(HouseRules.KIND), scene, token, way),
                                walk.halt()));
            }
        }
        return outcome.map(next -> next.with(Drag.ALL, Collections.unmodifiableMap(drags)));
    }

    private static Outcome<Tabletop> walk(
            Tabletop state,
            Actor actor,
            Visibility visibility,
            MoveCommand.MovePlayerToken move,
            Attendance attendance) {
        Scene scene = visibility.scene(move.scene());
        VisibleArea area = visibility.area(scene);
        Piece token = grasp(state, actor, visibility, scene, move.token());
        List<Point> path = waypoints(scene, move.path());
        var held = new Drag.Held(scene.id(), token.id());
        Tabletop free = letGo(state, (other, drag) -> other.equals(held));
        if (isCaught(state, actor, held)) {
            return Outcome.of(free);
        }
        Walk walk = Walk.of(scene, area, token, path, Walk.Manner.WALKED).landed(scene, area.wallIndex(), token);
        Outcome<Tabletop> moved = arrive(free, scene, token, walk, attendance);
        return walk.trap() == null ? Stepping.after(moved.state(), actor, scene.id(), token) : moved;
    }

    /** Only a fight's rules ask which way a token went. A wall or a trap may have ended it short of its corners. */
    private static Tabletop trailed(Tabletop state, String sceneId, List<MoveCommand.Move> moves) {
        Scene scene = state.scene(sceneId);
        Token token = moves.size() == 1 ? scene.tokens().get(moves.getFirst().token()) : null;
        if (token == null || !scene.get(Combat.KIND).isActing(token.id())) {
            return state;
        }
        List<Point> path = waypoints(scene, moves.getFirst().path());
        return scene.grid().distance(token.at(), path.getLast()) > 1.5
                ? state
                : state.with(Trail.LAST, new Trail(token.id(), path.subList(0, path.size() - 1)));
    }

    /** A trap ends the move, however far the same hand goes on. */
    private static boolean isCaught(Tabletop state, Actor actor, Drag.Held held) {
        Drag drag = state.get(Drag.ALL).get(held);
        return drag != null && drag.halt() == Drag.Halt.TRAP && drag.hand().equals(actor);
    }

    private static Outcome<Tabletop> arrive(
            Tabletop state, Scene start, Piece token, Walk walk, Attendance attendance) {
        Piece moved = token.movedTo(walk.steps().getLast());
        Scene scene = Eyes.explore(start, Vision.of(state, start), token, walk.steps(), Walk.STEPS_A_SQUARE)
                .with(moved.token());
        String trap = walk.trap();
        return trap == null ? Outcome.of(state.with(scene)) : TrapRules.spring(state, scene, trap, moved, attendance);
    }

    /** Nothing stops the DM. One token looks about on the way if it could have walked there, and a lifted one does not. */
    private static Tabletop carry(Tabletop state, Actor actor, MoveCommand.MoveTokens carry, Attendance attendance) {
        var visibility = Visibility.of(state, attendance, actor);
        Scene scene = visibility.scene(carry.scene());
        VisibleArea area = visibility.area(scene);
        boolean looks = carry.moves().size() == 1
                && scene.get(Sight.KIND).on()
                && Visibility.ofGroupOn(state, attendance, scene.id()).sees(scene);

        Set<Drag.Held> moved = new HashSet<>();
        for (MoveCommand.Move move : carry.moves()) {
            Piece token = grasp(state, actor, visibility, scene, move.token());
            List<Point> path = waypoints(scene, move.path());
            Walk walk = looks ? Walk.of(scene, area, token, path, Walk.Manner.CARRIED) : null;
            if (walk != null && walk.halt() == null) {
                scene = Eyes.explore(scene, Vision.of(state, scene), token, walk.steps(), Walk.STEPS_A_SQUARE);
            }
            scene = scene.with(token.movedTo(Snapping.from(
                            scene,
                            area.wallIndex(),
                            path.getLast(),
                            token.look().size()))
                    .token());
            moved.add(new Drag.Held(scene.id(), token.id()));
        }
        scene = Following.gathered(
                state,
                visibility.scene(carry.scene()),
                scene,
                area.wallIndex(),
                carry.moves().stream().map(MoveCommand.Move::token).distinct().toList());
        return letGo(state.with(scene), (held, drag) -> moved.contains(held));
    }

    /** One token may be nudged through a wall. Of several, those that meet one stay where they are. */
    private static MoveCommand.MoveTokens asMoves(Visibility visibility, MoveCommand.NudgeTokens nudge) {
        Scene scene = visibility.scene(nudge.scene());
        WallIndex walls = visibility.area(scene).wallIndex();

        return new MoveCommand.MoveTokens(
                scene.id(),
                nudge.tokens().stream()
                        .distinct()
                        .map(scene::token)
                        .map(token -> new MoveCommand.Move(
                                token.id(), List.of(scene.grid().stepped(token.at(), nudge.cols(), nudge.rows()))))
                        .filter(move -> nudge.tokens().size() == 1
                                || !walls.blocks(
                                        scene.token(move.token()).at(),
                                        scene.inside(move.path().getLast())))
                        .toList());
    }

    private static List<Point> waypoints(Scene scene, List<Point> path) {
        Require.between("The number of waypoints", path.size(), 1, MAX_WAYPOINTS);
        return path.stream().map(point -> scene.inside(point.checked())).toList();
    }

    /** The token, if this actor may move it. A lock binds the DM too, except a lock on a player. */
    private static Piece grasp(Tabletop state, Actor actor, Visibility visibility, Scene scene, String id) {
        Piece token = visibility.piece(scene, id);
        boolean character = token.isCharacter();
        if (!actor.isDm() && !(actor.role().isTable() ? character : visibility.controls(token))) {
            throw Refusal.forbidden("That is not your token.");
        }
        if (token.creature().locked() && !(actor.isDm() && character)) {
            throw Refusal.locked("That token is locked.");
        }
        if (!actor.isDm() && token.creature().atZero()) {
            throw Refusal.locked("A character at 0 hit points cannot walk.");
        }
        if (!actor.isDm() && Bearer.forbids(state.campaign(), token, Modifier.Stat.MOVING)) {
            throw Refusal.notNow("{0} cannot move now.", token.label());
        }
        state.requireUnfrozen(actor);
        return token;
    }

    private static Tabletop letGo(Tabletop state, BiPredicate<Drag.Held, Drag> ended) {
        var drags = new LinkedHashMap<>(state.get(Drag.ALL));
        return drags.entrySet().removeIf(entry -> ended.test(entry.getKey(), entry.getValue()))
                ? state.with(Drag.ALL, Collections.unmodifiableMap(drags))
                : state;
    }

    @Override
    public Set<Source> settlesAfter() {
        return Set.of(Source.Part.PLACES, Source.Part.AREA);
    }
}
