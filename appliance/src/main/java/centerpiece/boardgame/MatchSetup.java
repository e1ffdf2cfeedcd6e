package centerpiece.boardgame;

import centerpiece.game.Refusal;
import centerpiece.game.Require;
import centerpiece.game.Wording;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** How a game is scored and timed. */
@RecordBuilder
public record MatchSetup(
        Scoring scoring,
        List<String> categories,
        int start,
        boolean lowestWins,
        @Nullable Integer goal,
        ClockMode clock,
        int turnSeconds,
        int bankSeconds,
        int incrementSeconds,
        int sandSeconds)
        implements MatchSetupBuilder.With {
    static final MatchSetup DEFAULT =
            new MatchSetup(Scoring.COUNTER, List.of(), 0, false, null, ClockMode.UP, 60, 600, 0, 60);
    static final int MOST_POINTS = 999_999;
    static final int MAX_LINE = 24;
    private static final int MOST_CATEGORIES = 20;

    public enum Scoring {
        COUNTER,
        ROUNDS,
        CATEGORIES
    }

    public enum ClockMode {
        UP,
        TURN,
        CHESS,
        SAND
    }

    static int points(@Wording String what, int points) {
        return Require.between(what, points, -MOST_POINTS, MOST_POINTS);
    }

    MatchSetup checked() {
        Require.between("The number of categories", categories.size(), 0, MOST_CATEGORIES);
        List<String> names = categories.stream()
                .map(name -> Require.line("A category", name, MAX_LINE))
                .toList();
        if (Set.copyOf(names).size() < names.size()) {
            throw Refusal.invalid("Two categories have the same name.");
        }
        return new MatchSetup(
                scoring,
                names,
                points("The starting score", start),
                lowestWins,
                goal == null ? null : Integer.valueOf(points("The goal", goal)),
                clock,
                Require.between("A turn in seconds", turnSeconds, 5, 3600),
                Require.between("Each player's time in seconds", bankSeconds, 10, 10_800),
                Require.between("The increment in seconds", incrementSeconds, 0, 300),
                Require.between("The sand timer in seconds", sandSeconds, 5, 3600));
    }

    /** A goal below the start is reached from above, as a life counter's 0 is. */
    boolean reachedBy(long total) {
        return goal != null && goal != start && (goal > start ? total >= goal : total <= goal);
    }

    boolean timesLike(MatchSetup other) {
        return clock == other.clock
                && switch (clock) {
                    case UP -> true;
                    case TURN -> turnSeconds == other.turnSeconds;
                    case CHESS -> bankSeconds == other.bankSeconds;
                    case SAND -> sandSeconds == other.sandSeconds;
                };
    }
}
