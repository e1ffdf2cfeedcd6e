package centerpiece.tray;

import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The dice on the table, by kind.
 *
 * @param id new with each throw and each change of dice
 * @param thrownAt when they left the hand, if that was since the box started
 * @param heading which way they were thrown, as a fraction of a clockwise turn from the top
 */
record Tray(String id, List<TrayDie> dice, @Nullable Long thrownAt, double heading) {
    static final Tray FRESH = new Tray(
            "first",
            List.of(new TrayDie(DieKind.D6, 5, false, 1, false), new TrayDie(DieKind.D6, 2, false, 2, false)),
            null,
            0);

    /**
     * @param value a coin's 1 is heads
     * @param lie a number from which every screen works out the same resting place
     * @param thrown false until its value has come from a throw
     */
    record TrayDie(DieKind kind, int value, boolean held, int lie, boolean thrown) {
        TrayDie holding(boolean wanted) {
            return new TrayDie(kind, value, wanted, lie, thrown);
        }
    }

    Tray with(List<TrayDie> next) {
        return new Tray(id, next, thrownAt, heading);
    }

    String formula() {
        return dice.stream()
                .collect(Collectors.groupingBy(TrayDie::kind, TreeMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .map(kind -> kind.getValue() + "d" + kind.getKey().sides)
                .collect(Collectors.joining("+"));
    }

    /** Null until every die has been thrown, and for coins alone. */
    @Nullable
    Integer total() {
        int sum = dice.stream()
                .filter(die -> die.kind() != DieKind.COIN)
                .mapToInt(TrayDie::value)
                .sum();
        return sum > 0 && dice.stream().allMatch(TrayDie::thrown) ? sum : null;
    }
}
