package centerpiece.web;

/** A token bucket. Not thread-safe. */
final class RateLimit {
    private final int perSecond;
    private final int burst;
    private double left;
    private long countedAt;

    RateLimit(int perSecond, int burst, long now) {
        this.perSecond = perSecond;
        this.burst = burst;
        this.left = burst;
        this.countedAt = now;
    }

    boolean spend(int cost, long now) {
        left = Math.min(burst, left + (double) ((now - countedAt) * perSecond) / 1000);
        countedAt = now;
        if (left < cost) {
            return false;
        }
        left -= cost;
        return true;
    }
}
