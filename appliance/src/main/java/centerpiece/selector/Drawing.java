package centerpiece.selector;

import static java.util.Objects.requireNonNull;

import centerpiece.game.Event;
import centerpiece.game.Moment;
import centerpiece.game.Outcome;
import centerpiece.game.Seat;
import centerpiece.game.Spot;
import centerpiece.selector.Draw.Phase;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** A draw's course from the lock to its result, which only the clock moves on. */
final class Drawing {
    /** Long enough to find one's name before it spins. */
    private static final int DEAL_PAUSE_MS = 1200;

    private Drawing() {}

    static Outcome<SelectorState> advance(SelectorState state, Moment moment) {
        Draw draw = state.draw();
        long now = moment.now();
        return switch (draw.phase()) {
            case SCREENSAVER -> Outcome.of(state);
            case COLLECTING -> {
                if (draw.prints().stream().anyMatch(print -> print.leavesAt() <= now)) {
                    yield Collecting.expire(state, now);
                }
                yield draw.prints().size() == 1
                        ? spin(state, moment)
                        : lock(state, now, state.settings().lockMs());
            }
            case LOCKED -> spin(state, moment);
            case SELECTING -> {
                Spin spin = requireNonNull(draw.spin());
                yield spin.isLastStep() ? result(state, spin, now) : light(state, spin.next());
            }
            case WINNER ->
                Collecting.opensAt(state) <= now ? Collecting.open(state, moment) : Outcome.of(state.idle(false));
        };
    }

    /** Seats can outnumber a panel's touch points, so each gets a named print and needs no finger. */
    static Outcome<SelectorState> deal(SelectorState state, Event.DealWanted wanted, Moment moment) {
        List<Seat> seats = wanted.seats().stream()
                .flatMap(id -> moment.attendance().seat(id).stream())
                .toList();
        if (seats.isEmpty() || wanted.teams() < 1 || state.dealTeams() > 0) {
            return Outcome.of(state);
        }
        List<Print> prints = new ArrayList<>();
        for (Seat seat : seats) {
            double angle = 2 * Math.PI * (prints.size() + 0.5) / seats.size();
            var spot = new Spot(0.5 + 0.39 * Math.sin(angle), 0.5 - 0.34 * Math.cos(angle));
            prints.add(new Print(seat.number(), spot, Print.Grip.SEATED, seat.id(), 0, Long.MAX_VALUE));
        }
        var draw = new Draw(moment.newId(), Phase.LOCKED, List.copyOf(prints), 0, 0, null);
        return lock(
                new SelectorState(
                        state.settings(), state.chosen(), state.order(), true, wanted.teams(), draw, Glass.CLEAR),
                moment.now(),
                DEAL_PAUSE_MS);
    }

    private static Outcome<SelectorState> lock(SelectorState state, long now, int pauseMs) {
        return Outcome.of(
                state.with(state.draw().entering(Phase.LOCKED, now, now + pauseMs)), SelectorCues.lock(pauseMs));
    }

    private static Outcome<SelectorState> spin(SelectorState state, Moment moment) {
        Spin spin = Spin.of(state.draw().prints(), state.settings().minSteps(), moment.chance());
        return spin.ranking().size() == 1
                ? result(state, spin, moment.now())
                : light(state.with(state.draw().entering(Phase.SELECTING, moment.now(), moment.now())), spin);
    }

    private static Outcome<SelectorState> light(SelectorState state, Spin spin) {
        Draw draw = state.draw();
        return Outcome.of(
                state.with(draw.withSpin(spin).until(draw.startedAt() + spin.stepEndsMs())),
                SelectorCues.tick(spin, state.settings()));
    }

    private static Outcome<SelectorState> result(SelectorState state, Spin spin, long now) {
        List<Print> ranking = spin.ranking();
        boolean stays = state.options().staysUntilDismissed() && ranking.size() > 1 && state.dealTeams() == 0;
        long until = stays ? Long.MAX_VALUE : now + state.settings().winnerMs();
        SelectorState shown = state.with(state.draw().withSpin(spin).entering(Phase.WINNER, now, until));
        if (stays && state.options().mode() == DrawOptions.DrawMode.ORDER) {
            shown = shown.withOrder(ranking.stream()
                    .map(print -> new SelectorState.Turn(
                            print.number(), print.spot().x(), print.spot().y(), null))
                    .toList());
        }
        Outcome<SelectorState> outcome = Outcome.of(shown, SelectorCues.winner(ranking.getFirst(), state.settings()));
        return outcome.announcing(state.dealTeams() == 0 ? drawn(state, ranking) : dealt(ranking, state.dealTeams()));
    }

    /** Unless a whole order was drawn, play goes clockwise from the winner. */
    private static Event drawn(SelectorState state, List<Print> ranking) {
        DrawOptions options = state.options();
        double first = ranking.getFirst().spot().turn();
        List<Print> order = options.mode() == DrawOptions.DrawMode.ORDER
                ? ranking
                : ranking.stream()
                        .sorted(Comparator.comparingDouble(
                                print -> (print.spot().turn() - first + 1) % 1))
                        .toList();
        return new Event.Drawn(order.stream()
                .map(print -> new Event.DrawnPlayer(
                        print.number(),
                        state.settings().colourOf(print.number()),
                        print.spot(),
                        options.mode() == DrawOptions.DrawMode.TEAMS
                                ? Integer.valueOf(options.place(ranking.indexOf(print), ranking.size()) - 1)
                                : null))
                .toList());
    }

    private static Event dealt(List<Print> ranking, int teams) {
        return new Event.Dealt(IntStream.range(0, teams)
                .mapToObj(team -> IntStream.range(0, ranking.size())
                        .filter(rank -> rank % teams == team)
                        .mapToObj(rank -> ranking.get(rank).owner())
                        .toList())
                .toList());
    }
}
