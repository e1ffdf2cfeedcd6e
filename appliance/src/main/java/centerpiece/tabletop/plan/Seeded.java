package centerpiece.tabletop.plan;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Chance that follows from a seed in the same way on every box and every version of Java. */
final class Seeded {
    private long state;

    Seeded(long seed) {
        state = seed;
    }

    /** From 0 up to, but not including, 1. */
    double nextDouble() {
        state += 0x9E3779B97F4A7C15L;
        long mixed = (state ^ (state >>> 30)) * 0xBF58476D1CE4E5B9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94D049BB133111EBL;
        return ((mixed ^ (mixed >>> 31)) >>> 11) * 0x1.0p-53;
    }

    double nextDouble(double from, double to) {
        return from + nextDouble() * (to - from);
    }

    /** Both ends included. */
    int between(int least, int most) {
        return least + (int) (nextDouble() * (most - least + 1));
    }

    boolean percent(int likelihood) {
        return between(1, 100) <= likelihood;
    }

    <T> T pick(List<T> options) {
        return options.get(between(0, options.size() - 1));
    }

    <T> List<T> shuffled(List<T> things) {
        List<T> mixed = new ArrayList<>(things);
        for (int i = mixed.size() - 1; i > 0; i--) {
            Collections.swap(mixed, i, between(0, i));
        }
        return mixed;
    }
}
