package centerpiece.boardgame;

import static java.util.Objects.requireNonNullElse;

import centerpiece.game.Actor;
import centerpiece.game.Refusal;
import centerpiece.game.Role;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One game, but for its scores.
 *
 * @param name what is being played, or empty
 * @param players in the order of play
 */
@RecordBuilder
record Match(
        String id,
        String name,
        MatchSetup setup,
        boolean secret,
        List<Player> players,
        TurnClock clock,
        @Nullable Ending ending)
        implements MatchBuilder.With {
    /**
     * @param date by the calendar of the screen that ended it
     * @param hidden how many players, from first place down, are still to be revealed
     * @param tieWinners the players who were put ahead of their equals, in the order that the table chose them
     */
    record Ending(String date, int hidden, @Nullable List<String> tieWinners) {
        List<String> ahead() {
            return requireNonNullElse(tieWinners, List.of());
        }
    }

    /** Among equal scores, the lower comes first. */
    int tieRank(Player player) {
        List<String> ahead = ending == null ? List.of() : ending.ahead();
        return (int)
                ahead.stream().takeWhile(id -> !player(id).scoresWith(player)).count();
    }

    boolean revealed() {
        return ending != null && ending.hidden() == 0;
    }

    boolean hidesScores() {
        return secret && !revealed();
    }

    Player player(String wanted) {
        return players.stream()
                .filter(player -> player.id().equals(wanted))
                .findFirst()
                .orElseThrow(() -> Refusal.missing("player"));
    }

    /** A table screen acts for anyone, and a phone for its own player. */
    Player playedBy(Actor actor, String wanted) {
        Player player = player(wanted);
        if (actor.role() == Role.PLAYER && !actor.sitsAt(player.seat())) {
            throw Refusal.forbidden("That is another player's.");
        }
        return player;
    }

    Match with(Player next) {
        return withPlayers(players.stream()
                .map(player -> player.id().equals(next.id()) ? next : player)
                .toList());
    }

    /** Who plays after the current player. If everyone else is out, they go again. */
    Player next() {
        int at = players.indexOf(player(clock.turn()));
        return IntStream.range(1, players.size())
                .mapToObj(step -> players.get(Math.floorMod(clock.reversed() ? at - step : at + step, players.size())))
                .filter(player -> !player.details().out())
                .findFirst()
                .orElse(players.get(at));
    }
}
