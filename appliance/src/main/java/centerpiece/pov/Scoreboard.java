package centerpiece.pov;

import java.util.List;

/**
 * The score, and what it means for the next round.
 *
 * @param next the team that plays the next round
 * @param turnsLeft the cards left in a game together, or the turns left of a tiebreak; otherwise 0
 */
record Scoreboard(List<Integer> scores, int next, int turnsLeft, boolean decided) {
    static final int TEAMS_GOAL = 10;
    static final int TOGETHER_GOAL = 16;
    private static final int TOGETHER_CARDS = 7;

    static Scoreboard start(PovMode mode) {
        return new Scoreboard(
                mode == PovMode.TEAMS ? List.of(0, 1) : List.of(0),
                0,
                mode == PovMode.TOGETHER ? TOGETHER_CARDS : 0,
                false);
    }

    /** What a wedge is worth. Together, the centre pays its last point as a card. */
    static int worth(PovMode mode, int wedgePoints) {
        return mode == PovMode.TOGETHER ? Math.min(wedgePoints, Dial.BULLSEYE - 1) : wedgePoints;
    }

    Scoreboard after(PovMode mode, Played played) {
        int total = scores.get(played.team()) + played.points();
        return switch (mode) {
            case FREE, EVERYONE -> new Scoreboard(List.of(total), 0, 0, false);
            case TOGETHER -> {
                int cards = played.bullseye() ? turnsLeft : turnsLeft - 1;
                yield new Scoreboard(List.of(total), 0, cards, cards == 0);
            }
            case TEAMS -> afterTeams(played, total);
        };
    }

    private Scoreboard afterTeams(Played played, int own) {
        int other = 1 - played.team();
        int theirs = scores.get(other) + played.callPoints();
        List<Integer> now = other == 1 ? List.of(own, theirs) : List.of(theirs, own);
        if (turnsLeft > 1) {
            return new Scoreboard(now, other, turnsLeft - 1, false);
        }
        if (Math.max(own, theirs) >= TEAMS_GOAL) {
            return new Scoreboard(now, other, own == theirs ? 2 : 0, own != theirs);
        }
        return new Scoreboard(now, played.bullseye() && own < theirs ? played.team() : other, 0, false);
    }

    /** For a game of any length, by what its points would have come to over the cards of a game together. */
    String verdict(int rounds) {
        return verdictOn(scores.getFirst() * TOGETHER_CARDS / rounds);
    }

    String verdict() {
        return verdictOn(scores.getFirst());
    }

    private static String verdictOn(int total) {
        if (total >= TOGETHER_GOAL) {
            return total >= 25
                    ? "One brain, several chairs."
                    : total >= 20 ? "Did you rehearse this?" : "You see eye to eye.";
        }
        if (total >= 12) {
            return "A squint away from the same view.";
        }
        return total >= 8
                ? "Same window, different weather."
                : total >= 4 ? "You have at least met." : "Strangers on a bus would do better.";
    }
}
