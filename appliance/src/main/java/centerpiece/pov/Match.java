package centerpiece.pov;

import centerpiece.game.Attendance;
import centerpiece.game.Copies;
import centerpiece.game.Moment;
import java.util.List;

/** One game, from its first card to its list of rounds. */
record Match(PovMode mode, Roster roster, Tally tally, Round round, List<Played> history) {
    static final int MOST_ON_TEAMS = 12;
    private static final int ROUNDS_KEPT = 100;

    /** Gives a round to the first in a team's queue, who goes to its back. An empty team passes. */
    static Match dealing(
            PovMode mode,
            Roster roster,
            Tally tally,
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
                history);
    }

    Match with(Round next) {
        return new Match(mode, roster, tally, next, history);
    }

    Match following(Attendance attendance) {
        Roster next = roster.following(attendance, mode == PovMode.TEAMS ? MOST_ON_TEAMS : Integer.MAX_VALUE)
                .refilled(round.owner());
        return new Match(mode, next, tally, round, history);
    }

    Match scored(Attendance attendance) {
        Played played = Played.of(mode, round, attendance);
        return new Match(
                mode,
                roster,
                tally.after(mode, played),
                round.at(Round.Stage.SCORED),
                Copies.last(Copies.plus(history, played), ROUNDS_KEPT));
    }
}
