package centerpiece.selector;

import centerpiece.game.Fields;
import centerpiece.game.Require;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the players choose at the table.
 *
 * @param count how many winners or teams, in the modes that have several
 * @param tap whether a print stays when its finger lifts
 */
public record DrawOptions(DrawMode mode, int count, boolean tap) {
    static final DrawOptions DEFAULT = new DrawOptions(DrawMode.FIRST, 2, false);
    private static final int MOST_TEAMS = 5;

    public enum DrawMode {
        FIRST,
        WINNERS,
        TEAMS,
        ORDER
    }

    /** A count that was left as it is shrinks to suit the mode. */
    DrawOptions changed(DrawOptions wanted, @Nullable List<String> only) {
        DrawOptions next = Fields.changed(this, wanted, only);
        boolean shrinks = next.mode == DrawMode.TEAMS && only != null && !only.contains("count");
        return (shrinks ? new DrawOptions(next.mode, Math.min(count, MOST_TEAMS), next.tap) : next).checked();
    }

    DrawOptions checked() {
        if (mode == DrawMode.TEAMS) {
            Require.between("The number of teams", count, 2, MOST_TEAMS);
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
