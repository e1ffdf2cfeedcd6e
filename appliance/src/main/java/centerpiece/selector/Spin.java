package centerpiece.selector;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * The result, and the highlight's way to it.
 *
 * @param ranking the players shuffled; the first has won
 * @param step the index in {@code path} of the print that is lit
 */
record Spin(List<Print> ranking, List<Print> path, int step) {
    static final int LENGTH_MS = 4000;
    private static final int STEPS_A_PLAYER = 3;
    private static final double SLOWDOWN = 10;

    static Spin of(List<Print> prints, int minSteps, RandomGenerator chance) {
        List<Print> ranking = new ArrayList<>(prints);
        Collections.shuffle(ranking, chance);
        int players = prints.size();

        List<Print> ring = new ArrayList<>(prints);
        ring.sort(Comparator.comparingDouble(print -> print.spot().turn()));
        Collections.rotate(ring, players - 1 - ring.indexOf(ranking.getFirst()));

        // Built backwards from the last lap, so that no step lights the print that is lit already.
        Deque<Print> path = new ArrayDeque<>(ring);
        int at = 0;
        for (int i = 0; players > 1 && i < minSteps + STEPS_A_PLAYER * players; i++) {
            at = (at + 1 + chance.nextInt(players - 1)) % players;
            path.addFirst(ring.get(at));
        }
        return new Spin(List.copyOf(ranking), List.copyOf(path), 0);
    }

    Print lit() {
        return path.get(step);
    }

    /** How long after the start this step ends. Steps lengthen evenly, and the last is ten times the first. */
    long stepEndsMs() {
        int steps = path.size();
        double first = 2 * LENGTH_MS / ((1 + SLOWDOWN) * steps);
        double growth = first * (SLOWDOWN - 1) / (steps - 1);
        return Math.round((step + 1) * (first + growth * step / 2));
    }

    boolean isLastStep() {
        return step == path.size() - 1;
    }

    Spin next() {
        return new Spin(ranking, path, step + 1);
    }
}
