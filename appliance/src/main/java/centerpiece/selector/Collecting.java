package centerpiece.selector;

import centerpiece.game.Copies;
import centerpiece.game.Cue;
import centerpiece.game.Moment;
import centerpiece.game.Outcome;
import centerpiece.game.Spot;
import centerpiece.selector.Draw.Phase;
import centerpiece.selector.Print.Grip;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** What fingers do to a draw before it locks. Later they are only noted, for the next draw. */
final class Collecting {
    private static final int SLIP_MS = 400;
    private static final int LEAST_AFTER_LIFT_MS = 1000;
    /** A result is safe from stray touches for this long. */
    static final int RESULT_GUARD_MS = 2000;

    // In screen heights.
    private static final double SLIP_REACH = 0.16;
    private static final double TAP_REACH = 0.11;

    private Collecting() {}

    static Outcome<SelectorState> touch(
            SelectorState before, String connection, SelectorCommand.Touch touch, Moment moment) {
        Phase phase = before.draw().phase();
        boolean wantsDraw = touch instanceof SelectorCommand.TouchDown down
                && !Boolean.TRUE.equals(down.resting())
                && (phase == Phase.SCREENSAVER || phase == Phase.WINNER);
        SelectorState state = before.with(before.glass().after(connection, touch, wantsDraw));
        if (wantsDraw && opensAt(state) <= moment.now()) {
            return open(state, moment);
        }
        if (state.draw().phase() != Phase.COLLECTING) {
            return Outcome.of(state);
        }
        return switch (touch) {
            case SelectorCommand.TouchDown down ->
                down(state, connection, down.finger(), Spot.checked(down.x(), down.y()), moment.now());
            case SelectorCommand.TouchMove move ->
                Outcome.of(state.with(move(state.draw(), connection, move.fingers())));
            case SelectorCommand.TouchUp up -> Outcome.of(lift(state, connection, up.finger(), moment.now()));
            case SelectorCommand.TouchCancel(Integer finger) ->
                drop(
                        state,
                        print -> finger == null ? print.owner().equals(connection) : print.isUnder(connection, finger),
                        moment.now());
        };
    }

    /** Lets go of the prints that slipped and did not come back. */
    static Outcome<SelectorState> expire(SelectorState state, long now) {
        return without(state, print -> print.leavesAt() <= now);
    }

    /** When the fingers that wait for a draw get one, or {@code Long.MAX_VALUE}. */
    static long opensAt(SelectorState state) {
        Draw draw = state.draw();
        if (!state.glass().isWaiting()) {
            return Long.MAX_VALUE;
        }
        if (draw.phase() == Phase.SCREENSAVER) {
            return Long.MIN_VALUE;
        }
        boolean passing = draw.phase() == Phase.WINNER && draw.endsAt() != Long.MAX_VALUE && state.dealTeams() == 0;
        return passing ? draw.startedAt() + RESULT_GUARD_MS : Long.MAX_VALUE;
    }

    /** A new draw, with every finger that is on the glass. */
    static Outcome<SelectorState> open(SelectorState state, Moment moment) {
        var fresh = new Draw(moment.newId(), Phase.COLLECTING, List.of(), moment.now(), moment.now(), null);
        SelectorState next =
                state.idle(state.pulledUp()).with(fresh).with(state.glass().served());
        List<Cue> cues = new ArrayList<>();
        for (Glass.Finger finger : state.glass().fingers()) {
            Outcome<SelectorState> joined =
                    down(next, finger.connection(), finger.number(), finger.spot(), moment.now());
            next = joined.state();
            cues.addAll(joined.cues());
        }
        return Outcome.of(next, cues);
    }

    private static Outcome<SelectorState> down(
            SelectorState state, String connection, int finger, Spot spot, long now) {
        Draw draw = state.draw();
        if (draw.prints().stream().anyMatch(print -> print.isUnder(connection, finger))) {
            return Outcome.of(state);
        }
        Optional<Print> slipped = nearest(draw, Grip.SLIPPING, spot, SLIP_REACH);
        if (slipped.isPresent()) {
            return Outcome.of(state.with(draw.replacing(Print.held(slipped.get().number(), spot, connection, finger))));
        }
        Optional<Print> tapped = nearest(draw, Grip.TAPPED, spot, TAP_REACH);
        if (tapped.isPresent()) {
            return drop(state, tapped.get()::equals, now);
        }

        // At a full table, someone who has just lifted makes room.
        int limit = state.settings().maxPlayers();
        List<Print> others = draw.prints().size() < limit
                ? draw.prints()
                : Copies.minus(draw.prints(), print -> print.grip() == Grip.SLIPPING);
        if (others.size() >= limit) {
            return Outcome.of(state, SelectorCues.full(connection, finger, limit));
        }
        int number = IntStream.iterate(1, next -> next + 1)
                .filter(free -> others.stream().noneMatch(print -> print.number() == free))
                .findFirst()
                .orElseThrow();
        int timerMs = state.settings().timerMs();
        return Outcome.of(
                state.with(draw.withPrints(Copies.plus(others, Print.held(number, spot, connection, finger)))
                        .entering(Phase.COLLECTING, now, now + timerMs)),
                SelectorCues.touch(number, timerMs));
    }

    private static Draw move(Draw draw, String connection, List<SelectorCommand.Finger> fingers) {
        Draw moved = draw;
        for (SelectorCommand.Finger finger : fingers) {
            Spot spot = Spot.checked(finger.x(), finger.y());
            for (Print print : draw.prints()) {
                if (print.isUnder(connection, finger.finger())) {
                    moved = moved.replacing(Print.held(print.number(), spot, connection, finger.finger()));
                }
            }
        }
        return moved;
    }

    private static SelectorState lift(SelectorState state, String connection, int finger, long now) {
        Draw draw = state.draw();
        for (Print print : draw.prints()) {
            if (print.isUnder(connection, finger)) {
                return state.with(
                        state.options().tap()
                                ? draw.replacing(print.lifted(Grip.TAPPED, Long.MAX_VALUE))
                                : reprieved(draw, now).replacing(print.lifted(Grip.SLIPPING, now + SLIP_MS)));
            }
        }
        return state;
    }

    private static Outcome<SelectorState> drop(SelectorState state, Predicate<Print> gone, long now) {
        return state.draw().prints().stream().anyMatch(gone)
                ? without(state.with(reprieved(state.draw(), now)), gone)
                : Outcome.of(state);
    }

    private static Outcome<SelectorState> without(SelectorState state, Predicate<Print> gone) {
        List<Print> left = Copies.minus(state.draw().prints(), gone);
        return Outcome.of(
                state.with(left.isEmpty() ? Draw.NONE : state.draw().withPrints(left)),
                SelectorCues.release(left.isEmpty()));
    }

    /** Whoever lifted by accident gets time to come back. */
    private static Draw reprieved(Draw draw, long now) {
        return draw.until(Math.max(draw.endsAt(), now + LEAST_AFTER_LIFT_MS));
    }

    private static Optional<Print> nearest(Draw draw, Grip grip, Spot spot, double reach) {
        return draw.prints().stream()
                .filter(print -> print.grip() == grip && print.spot().distanceTo(spot) <= reach)
                .min(Comparator.comparingDouble(print -> print.spot().distanceTo(spot)));
    }
}
