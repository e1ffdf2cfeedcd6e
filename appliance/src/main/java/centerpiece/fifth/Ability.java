package centerpiece.fifth;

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
}
