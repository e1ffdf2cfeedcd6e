package centerpiece.pov;

import static java.util.Objects.requireNonNullElse;

import centerpiece.game.Attendance;
import centerpiece.game.Seat;
import org.jspecify.annotations.Nullable;

/**
 * A round that has been revealed, and so holds no secret.
 *
 * @param owner the name, which outlasts the seat
 * @param callPoints what the other team earned
 */
record Played(
        String owner,
        int team,
        PovCard card,
        String clue,
        int target,
        int guess,
        Dial.@Nullable End call,
        boolean bullseye,
        int points,
        int callPoints) {
    static Played of(PovMode mode, Round round, Attendance attendance) {
        int wedge = Dial.points(round.target(), round.guess());
        boolean bullseye = wedge == Dial.BULLSEYE;
        return new Played(
                attendance.seat(round.owner()).map(Seat::name).orElse(requireNonNullElse(round.ownerName(), "")),
                round.team(),
                round.cards().getFirst(),
                round.clue(),
                round.target(),
                round.guess(),
                round.call(),
                bullseye,
                Scoreboard.worth(mode, wedge),
                !bullseye && Dial.liesToward(round.call(), round.target(), round.guess()) ? 1 : 0);
    }
}
