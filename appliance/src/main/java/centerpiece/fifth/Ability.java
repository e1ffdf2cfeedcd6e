package centerpiece.fifth;

import java.util.List;

public enum Ability {
    STR,
    DEX,
    CON,
    INT,
    WIS,
    CHA;

    public static int modifier(int score) {
        return Math.floorDiv(score - 10, 2);
    }

    /** This ability's number, of six that are in the order that every sheet and stat block has them. */
    @SuppressWarnings("EnumOrdinal")
    public int among(List<Integer> six) {
        return six.get(ordinal());
    }
}
