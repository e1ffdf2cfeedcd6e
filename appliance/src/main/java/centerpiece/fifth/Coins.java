package centerpiece.fifth;

import java.util.List;

public record Coins(int platinum, int gold, int silver, int copper) {
    public static final Coins NONE = new Coins(0, 0, 0, 0);
    public static final int MAX = 999_999;

    /** In the order of {@link #counts}. */
    public static final List<String> METALS = List.of("platinum", "gold", "silver", "copper");

    public List<Integer> counts() {
        return List.of(platinum, gold, silver, copper);
    }

    public Coins minus(Coins other) {
        return new Coins(platinum - other.platinum, gold - other.gold, silver - other.silver, copper - other.copper);
    }

    /** One of so many equal shares. No coin is changed for smaller ones. */
    public Coins share(int among) {
        return new Coins(platinum / among, gold / among, silver / among, copper / among);
    }
}
