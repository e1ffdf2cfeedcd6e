package centerpiece.pov;

import static java.util.Objects.requireNonNullElse;

import centerpiece.game.Attendance;
import centerpiece.game.Words;
import org.jspecify.annotations.Nullable;

/**
 * The next game, as it is being arranged.
 *
 * @param chosen null until someone picks, so that the mode suits the number at the table
 */
record Setup(@Nullable PovMode chosen, Roster sides) {
    static final Setup FRESH = new Setup(null, Roster.empty(2));
    private static final int LEAST_ON_TEAMS = 4;

    PovMode mode() {
        return requireNonNullElse(
                chosen,
                sides.size() >= LEAST_ON_TEAMS && sides.size() <= Match.MOST_ON_TEAMS
                        ? PovMode.TEAMS
                        : PovMode.TOGETHER);
    }

    Setup following(Attendance attendance) {
        return new Setup(chosen, sides.following(attendance, Integer.MAX_VALUE));
    }

    Roster roster(Attendance attendance) {
        return mode() == PovMode.TEAMS ? sides : Roster.empty(1).following(attendance, Integer.MAX_VALUE);
    }

    /** Why the game cannot start. A draw evens out the teams by itself. */
    @Nullable
    Words obstacle(boolean draw) {
        int players = sides.size();
        return switch (mode()) {
            case FREE -> players < 1 ? Words.of("Free play needs someone to give the clues.") : null;
            case EVERYONE -> players < 2 ? Words.of("Everyone needs two players or more.") : null;
            case TOGETHER -> players < 2 ? Words.of("Together needs two players or more.") : null;
            case TEAMS -> {
                if (players < LEAST_ON_TEAMS || players > Match.MOST_ON_TEAMS) {
                    yield Words.of("Teams needs {0} to {1} players.", LEAST_ON_TEAMS, Match.MOST_ON_TEAMS);
                }
                yield !draw && sides.teams().stream().anyMatch(team -> team.size() < 2)
                        ? Words.of("Each team needs two players.")
                        : null;
            }
        };
    }
}
