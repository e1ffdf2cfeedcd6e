package centerpiece.selector;

import centerpiece.game.Require;

/**
 * What the players choose at the table.
 *
 * @param count how many winners or teams, in the modes that have several
 * @param tap whether a print stays when its finger lifts
 */
public record DrawOptions(DrawMode mode, int count, boolean tap) {
    static final DrawOptions DEFAULT = new DrawOptions(DrawMode.FIRST, 2, false);

    public enum DrawMode {
        FIRST,
        WINNERS,
        TEAMS,
        ORDER
    }

    DrawOptions checked() {
        if (mode == DrawMode.TEAMS) {
            Require.between("The number of teams", count, 2, 5);
        }
        Require.between("The number of winners", count, 2, SelectorSettings.MOST_PLAYERS - 1);
        return this;
    }

    /** The team or turn, from 1, of the player shuffled to this rank. Among winners, 1 is chosen and 0 is not. */
    int place(int rank, int players) {
        return switch (mode) {
            case FIRST -> rank == 0 ? 1 : 0;
            case WINNERS -> rank < Math.clamp(players - 1, 1, count) ? 1 : 0;
            case TEAMS -> rank % count + 1;
            case ORDER -> rank + 1;
        };
    }

    boolean staysUntilDismissed() {
        return mode == DrawMode.TEAMS || mode == DrawMode.ORDER;
    }
}
