package centerpiece.selector;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One draw, from the first finger to its result.
 *
 * @param endsAt when the phase is over, or {@code Long.MAX_VALUE} if it waits
 * @param spin from {@link Phase#SELECTING} on
 */
record Draw(
        String id,
        Phase phase,
        List<Print> prints,
        long startedAt,
        long endsAt,
        @Nullable Spin spin) {
    static final Draw NONE = new Draw("", Phase.SCREENSAVER, List.of(), 0, Long.MAX_VALUE, null);

    enum Phase {
        SCREENSAVER,
        COLLECTING,
        LOCKED,
        SELECTING,
        WINNER
    }

    Draw entering(Phase next, long now, long until) {
        return new Draw(id, next, prints, now, until, spin);
    }

    Draw withPrints(List<Print> next) {
        return new Draw(id, phase, next, startedAt, endsAt, spin);
    }

    Draw replacing(Print next) {
        return withPrints(prints.stream()
                .map(print -> print.number() == next.number() ? next : print)
                .toList());
    }

    Draw withSpin(Spin next) {
        return new Draw(id, phase, prints, startedAt, endsAt, next);
    }

    Draw until(long next) {
        return new Draw(id, phase, prints, startedAt, next, spin);
    }

    long deadline() {
        return prints.stream().mapToLong(Print::leavesAt).reduce(endsAt, Math::min);
    }
}
