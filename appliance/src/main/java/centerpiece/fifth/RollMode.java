package centerpiece.fifth;

/** How a d20 is rolled. */
public enum RollMode {
    NORMAL("d20"),
    ADVANTAGE("2d20kh1"),
    DISADVANTAGE("2d20kl1");

    private final String dice;

    RollMode(String dice) {
        this.dice = dice;
    }

    public String formula(int bonus) {
        return dice + DiceSums.signed(bonus);
    }

    /** Any advantage and any disadvantage cancel out. */
    static RollMode of(boolean advantage, boolean disadvantage) {
        return advantage == disadvantage ? NORMAL : advantage ? ADVANTAGE : DISADVANTAGE;
    }
}
