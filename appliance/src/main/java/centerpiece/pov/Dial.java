package centerpiece.pov;

import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The scale and what it scores. Screens draw {@link #wedges}, and {@link #points} is read from the same. */
public final class Dial {
    static final int LAST_NOTCH = 62;
    static final int MIDDLE = LAST_NOTCH / 2;
    static final int BULLSEYE = 4;

    /** From the left. Each wedge is three notches wide. */
    private static final List<Integer> WEDGE_POINTS = List.of(2, 3, BULLSEYE, 3, 2);

    private static final int REACH = 7;

    private Dial() {}

    public enum End {
        LEFT,
        RIGHT
    }

    /** The notches from one to another, both included. */
    record Wedge(int from, int to, int points) {}

    static int newTarget(RandomGenerator chance) {
        return chance.nextInt(1, LAST_NOTCH);
    }

    static List<Wedge> wedges(int target) {
        return IntStream.range(0, WEDGE_POINTS.size())
                .mapToObj(i -> {
                    int from = target - REACH + 3 * i;
                    return new Wedge(Math.max(0, from), Math.min(LAST_NOTCH, from + 2), WEDGE_POINTS.get(i));
                })
                .filter(wedge -> wedge.from() <= wedge.to())
                .toList();
    }

    static int points(int target, int guess) {
        return wedges(target).stream()
                .filter(wedge -> wedge.from() <= guess && guess <= wedge.to())
                .mapToInt(Wedge::points)
                .sum();
    }

    static boolean liesToward(@Nullable End end, int target, int guess) {
        return target != guess && end == (target < guess ? End.LEFT : End.RIGHT);
    }
}
