package centerpiece.boardgame;

import centerpiece.game.Copies;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Whose turn it is, and the time that each player has taken.
 *
 * @param times by player, without the turn in progress
 * @param turnMs how long this turn had lasted at {@code since}
 * @param since null while paused, and so in every stored row
 */
record TurnClock(
        String turn,
        boolean reversed,
        Map<String, Time> times,
        long turnMs,
        @Nullable Long since) {
    /** @param chargedMs what has come off a chess clock, less its increments */
    record Time(long usedMs, long chargedMs) {}

    static TurnClock first(String player) {
        return new TurnClock(player, false, Map.of(), 0, null);
    }

    Time of(String player) {
        return times.getOrDefault(player, new Time(0, 0));
    }

    TurnClock at(long now) {
        return since == null ? this : new TurnClock(turn, reversed, times, turnMs + now - since, now);
    }

    TurnClock running(long now) {
        return new TurnClock(turn, reversed, times, at(now).turnMs, now);
    }

    TurnClock stoppedAt(long spentMs) {
        return new TurnClock(turn, reversed, times, spentMs, null);
    }

    TurnClock paused(long now) {
        return stoppedAt(at(now).turnMs);
    }

    TurnClock reversing(boolean wanted) {
        return new TurnClock(turn, wanted, times, turnMs, since);
    }

    /** Books this turn's time to its player, and begins another's. The sand timer's time is nobody's. */
    TurnClock passedTo(String next, MatchSetup setup, long incrementMs, long now) {
        long spent = setup.clock() == MatchSetup.ClockMode.SAND ? 0 : at(now).turnMs;
        var time = new Time(of(turn).usedMs() + spent, of(turn).chargedMs() + spent - incrementMs);
        return new TurnClock(
                next, reversed, Copies.with(times, turn, time), 0, since == null ? null : Long.valueOf(now));
    }

    /** Paused, with every chess clock full again. The time that was used stays on record. */
    TurnClock rewound(MatchSetup setup, long now) {
        Map<String, Time> kept = new TreeMap<>();
        passedTo(turn, setup, 0, now).times.forEach((player, time) -> kept.put(player, new Time(time.usedMs(), 0)));
        return new TurnClock(turn, reversed, Collections.unmodifiableMap(kept), 0, null);
    }

    /** How long a turn that this player began now could last, or null if it counts up. */
    @Nullable
    Long allowedMs(MatchSetup setup, String player) {
        return switch (setup.clock()) {
            case UP -> null;
            case TURN -> setup.turnSeconds() * 1000L;
            case CHESS -> setup.bankSeconds() * 1000L - of(player).chargedMs();
            case SAND -> setup.sandSeconds() * 1000L;
        };
    }

    /** At {@code since}. It is negative in overtime, and {@code Long.MAX_VALUE} if it counts up. */
    long leftMs(MatchSetup setup) {
        Long allowed = allowedMs(setup, turn);
        return allowed == null ? Long.MAX_VALUE : allowed - turnMs;
    }
}
