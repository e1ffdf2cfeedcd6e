package centerpiece.pov;

import centerpiece.game.Attendance;
import centerpiece.game.Event;
import centerpiece.game.Moment;
import centerpiece.game.Outcome;
import centerpiece.game.Refusal;
import centerpiece.game.Require;
import centerpiece.game.Seat;
import centerpiece.game.Words;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Setting a game up, and keeping it playable as people come and go. */
final class SetupRules {
    private SetupRules() {}

    static Outcome<PovState> decide(PovState state, PovCommand.Prepare command, Moment moment) {
        if (state.match() != null) {
            throw Refusal.stale("A game has started already.");
        }
        Setup setup = state.setup();
        return switch (command) {
            case PovCommand.SetPovMode set -> Outcome.of(state.with(new Setup(set.mode(), setup.sides())));
            case PovCommand.SetPovTeam set -> {
                Seat seat = moment.attendance().seat(set.seat()).orElseThrow(() -> Refusal.missing("seat"));
                yield Outcome.of(state.with(new Setup(
                        setup.chosen(),
                        setup.sides().moving(seat.id(), Require.between("The team", set.team(), 0, 1)))));
            }
            case PovCommand.StartPov start -> {
                Words obstacle = setup.obstacle(start.draw());
                if (obstacle != null) {
                    throw Refusal.notNow(obstacle);
                }
                List<String> seats =
                        moment.attendance().seats().stream().map(Seat::id).toList();
                yield start.draw()
                        ? Outcome.of(state)
                                .announcing(
                                        new Event.DealWanted(seats, setup.mode().teams()))
                        : Outcome.of(start(state, setup.roster(moment.attendance()), moment));
            }
        };
    }

    /** The seats or the mode may have changed while the selector spun. Then the table is left to start by hand. */
    static PovState dealt(PovState state, List<List<String>> teams, Moment moment) {
        PovMode mode = state.setup().mode();
        if (state.match() != null || teams.size() != mode.teams()) {
            return state;
        }
        Roster roster = new Roster(teams).following(moment.attendance(), Integer.MAX_VALUE);
        PovState arranged =
                mode == PovMode.TEAMS ? state.with(new Setup(state.setup().chosen(), roster)) : state;
        return arranged.setup().obstacle(false) == null ? start(arranged, roster, moment) : arranged;
    }

    /**
     * A live target never passes to another person or another phone: a new one is dealt instead. Once the needle is
     * locked, the round needs its owner no more.
     */
    static PovState followSeats(PovState before, Moment moment) {
        Attendance attendance = moment.attendance();
        PovState state = before.with(before.setup().following(attendance));
        Match old = state.match();
        if (old == null || old.round().stage() == Round.Stage.OVER) {
            return state;
        }
        Match match = Everyone.followSeats(old.following(attendance), moment);
        if (match.round().stage() == Round.Stage.WRITE) {
            return Everyone.dealing(state, match, moment);
        }
        Round round = match.round();
        Optional<Seat> owner = attendance.seat(round.owner());
        if (!round.stage().before(Round.Stage.CALL)
                || (round.owner() == null && match.roster().size() == 0)) {
            return state.keepingHands(match);
        }
        if (owner.isEmpty()) {
            return state.dealing(match, round.team(), moment);
        }
        return Objects.equals(owner.get().phone(), round.phone())
                ? state.keepingHands(match)
                : state.playing(match.with(round.dealtAgain(moment)));
    }

    private static PovState start(PovState state, Roster roster, Moment moment) {
        PovMode mode = state.setup().mode();
        if (mode == PovMode.EVERYONE) {
            return Everyone.dealing(
                    state,
                    new Match(mode, roster, Scoreboard.start(mode), Round.writing(moment), List.of(), List.of()),
                    moment);
        }
        return state.dealing(mode, roster, Scoreboard.start(mode), List.of(), 0, moment);
    }
}
