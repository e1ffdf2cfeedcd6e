package centerpiece.fifth;

/**
 * How far an action goes, in feet. A melee attack that has both a reach and a range is thrown at what is out of reach.
 *
 * @param reach in melee, or 0
 * @param normal its range, or 0
 * @param furthest beyond the normal range, an attack has disadvantage
 */
public record Range(int reach, int normal, int furthest) {
    public static final Range BESIDE = new Range(5, 0, 0);

    public static Range of(int feet) {
        return new Range(0, feet, feet);
    }

    public boolean covers(double feet) {
        return feet <= Math.max(reach, furthest);
    }
}
