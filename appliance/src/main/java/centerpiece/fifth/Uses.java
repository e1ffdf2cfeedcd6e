package centerpiece.fifth;

/** @param count for a recharge, the lowest face of a d6 that gives the one use back */
public record Uses(Per per, int count) {
    public enum Per {
        RECHARGE,
        SHORT_REST,
        DAY
    }

    public int most() {
        return per == Per.RECHARGE ? 1 : count;
    }
}
