package centerpiece.fifth;

import centerpiece.game.Listed;

/** Something that is spent and comes back: spell slots, hit dice, a counter, or the uses of an action. */
public record Pool(String name, int most, Refill refill) implements Listed {
    public static final String HIT_DICE = "Hit dice";
    public static final String LEGENDARY_ACTIONS = "Legendary actions";
    public static final String LEGENDARY_RESISTANCE = "Legendary resistance";

    public enum Refill {
        TURN,
        RECHARGE,
        SHORT_REST,
        LONG_REST,
        NEVER
    }

    @Override
    public String listedAs() {
        return name;
    }

    public static String slots(int level) {
        return "Level " + level + " slots";
    }

    public boolean refillsAtRest(boolean longRest) {
        return refill != Refill.NEVER && (longRest || refill != Refill.LONG_REST);
    }
}
