package centerpiece.pov;

import static java.util.Objects.requireNonNullElse;

import centerpiece.game.Attendance;
import centerpiece.game.Copies;
import centerpiece.game.Moment;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * One game, from its first card to its list of rounds.
 *
 * @param waiting in Everyone, the rounds that have been dealt and are still to be guessed; otherwise null
 */
record Match(
        PovMode mode,
        Roster roster,
        Scoreboard tally,
        Round round,
        List<Played> history,
        @Nullable List<Round> waiting) {
    static final int MOST_ON_TEAMS = 12;
    private static final int ROUNDS_KEPT = 100;

    /** Gives a round to the first in a team's queue, who goes to its back. An empty team passes. */
    static Match dealing(
            PovMode mode,
            Roster roster,
            Scoreboard tally,
            List<Played> history,
            int wanted,
            List<PovCard> cards,
            Moment moment) {
        int team = roster.teams().get(wanted).isEmpty() && roster.size() > 0 ? 1 - wanted : wanted;
        String owner = roster.teams().get(team).stream().findFirst().orElse(null);
        return new Match(
                mode,
                owner == null ? roster : roster.moving(owner, team),
                tally,
                Round.deal(team, owner, cards, moment),
                history,
                null);
    }

    Match with(Round next) {
        return new Match(mode, roster, tally, next, history, waiting);
    }

    List<Round> queue() {
        return requireNonNullElse(waiting, List.of());
    }

    Match queueing(List<Round> next) {
        return new Match(mode, roster, tally, round, history, next);
    }

    Match changingQueue(UnaryOperator<Round> change) {
        return waiting == null ? this : queueing(waiting.stream().map(change).toList());
    }

    /** In Everyone it is the queue that says how many cards are left, and whether the last has been played. */
    Scoreboard standing() {
        if (mode != PovMode.EVERYONE) {
            return tally;
        }
        boolean live = round.stage() != Round.Stage.WRITE && round.stage().before(Round.Stage.SCORED);
        int left = queue().size() + (live ? 1 : 0);
        return new Scoreboard(tally.scores(), 0, left, left == 0 && history.size() >= Everyone.LEAST_ROUNDS);
    }

    Match following(Attendance attendance) {
        Roster next = roster.following(attendance, mode == PovMode.TEAMS ? MOST_ON_TEAMS : Integer.MAX_VALUE)
                .refilled(round.owner());
        return new Match(mode, next, tally, round, history, waiting);
    }

    Match scored(Attendance attendance) {
        Played played = Played.of(mode, round, attendance);
        return new Match(
                mode,
                roster,
                tally.after(mode, played),
                round.at(Round.Stage.SCORED),
                Copies.last(Copies.plus(history, played), ROUNDS_KEPT),
                waiting);
    }
}
