package centerpiece.fifth;

import java.util.List;

/** The most XP of monsters that makes a fight of each difficulty for a party. */
public record EncounterBudget(int low, int moderate, int high) {
    /** For one character of each level. */
    private static final List<Integer> LOW = List.of(
            50, 100, 150, 250, 500, 600, 750, 1000, 1300, 1600, 1900, 2200, 2600, 2900, 3300, 3800, 4500, 5000, 5500,
            6400);

    private static final List<Integer> MODERATE = List.of(
            75, 150, 225, 375, 750, 1000, 1300, 1700, 2000, 2300, 2900, 3700, 4200, 4900, 5400, 6100, 7200, 8700,
            10_700, 13_200);
    private static final List<Integer> HIGH = List.of(
            100, 200, 400, 500, 1100, 1400, 1700, 2100, 2600, 3100, 4100, 4700, 5400, 6200, 7800, 9800, 11_700, 14_200,
            17_200, 22_000);

    public enum Rating {
        LOW,
        MODERATE,
        HIGH,
        BEYOND
    }

    public static EncounterBudget of(List<Integer> levels) {
        return new EncounterBudget(sum(LOW, levels), sum(MODERATE, levels), sum(HIGH, levels));
    }

    private static int sum(List<Integer> table, List<Integer> levels) {
        return levels.stream()
                .mapToInt(level -> table.get(Math.clamp(level, 1, table.size()) - 1))
                .sum();
    }

    public Rating rate(int xp) {
        if (xp > high) {
            return Rating.BEYOND;
        }
        return xp > moderate ? Rating.HIGH : xp > low ? Rating.MODERATE : Rating.LOW;
    }
}
