package centerpiece.selector;

import centerpiece.game.Spot;

/**
 * One player in a draw.
 *
 * @param owner the connection whose finger made it, or the seat that it stands for
 * @param leavesAt when a {@link Grip#SLIPPING} print goes
 */
record Print(int number, Spot spot, Grip grip, String owner, int finger, long leavesAt) {
    enum Grip {
        HELD,
        /** Lifted a moment ago, and free to come back. */
        SLIPPING,
        /** Left behind in tap mode. */
        TAPPED,
        /** Laid out for a seat, because a game asked for teams. */
        SEATED
    }

    static Print held(int number, Spot spot, String connection, int finger) {
        return new Print(number, spot, Grip.HELD, connection, finger, Long.MAX_VALUE);
    }

    boolean isUnder(String connection, int wanted) {
        return grip == Grip.HELD && finger == wanted && owner.equals(connection);
    }

    Print lifted(Grip next, long until) {
        return new Print(number, spot, next, owner, finger, until);
    }
}
