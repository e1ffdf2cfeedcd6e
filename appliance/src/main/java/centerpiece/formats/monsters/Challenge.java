package centerpiece.formats.monsters;

import java.util.List;

/** What follows from a challenge rating, for a stat block that leaves it out. */
final class Challenge {
    private static final List<Integer> XP = List.of(
            10, 200, 450, 700, 1100, 1800, 2300, 2900, 3900, 5000, 5900, 7200, 8400, 10_000, 11_500, 13_000, 15_000,
            18_000, 20_000, 22_000, 25_000, 33_000, 41_000, 50_000, 62_000, 75_000, 90_000, 105_000, 120_000, 135_000,
            155_000);

    private Challenge() {}

    static int xp(String rating) {
        return switch (rating) {
            case "" -> 0;
            case "1/8" -> 25;
            case "1/4" -> 50;
            case "1/2" -> 100;
            default -> XP.get(whole(rating));
        };
    }

    static int proficiency(String rating) {
        return Math.max(2, (whole(rating) + 7) / 4);
    }

    private static int whole(String rating) {
        return rating.matches("\\d+") ? Math.min(30, Integer.parseInt(rating)) : 0;
    }
}
