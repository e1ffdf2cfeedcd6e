package centerpiece.fifth;

/** A character's saves since it fell to 0 hit points. Three successes make it stable, and three failures kill it. */
public record DeathSaves(int successes, int failures) {
    public static final DeathSaves NONE = new DeathSaves(0, 0);

    private static final int ENOUGH = 3;

    public static final DeathSaves STABLE = new DeathSaves(ENOUGH, 0);

    /** A natural 20 is not counted here: it gives back a hit point. */
    public DeathSaves after(int total, boolean naturalOne) {
        if (total < 10 || naturalOne) {
            return failing(naturalOne ? 2 : 1);
        }
        return successes + 1 < ENOUGH ? new DeathSaves(successes + 1, failures) : STABLE;
    }

    /** Damage also ends being stable. */
    public DeathSaves hurt(boolean critical) {
        return (stabilised() ? NONE : this).failing(critical ? 2 : 1);
    }

    public boolean stabilised() {
        return successes >= ENOUGH;
    }

    public boolean fatal() {
        return failures >= ENOUGH;
    }

    private DeathSaves failing(int count) {
        return new DeathSaves(successes, Math.min(ENOUGH, failures + count));
    }
}
