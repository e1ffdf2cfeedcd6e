package centerpiece.boardgame;

import centerpiece.game.Require;
import centerpiece.game.Spot;
import io.soabase.recordbuilder.core.RecordBuilder;
import org.jspecify.annotations.Nullable;

/**
 * What the table may change about a player.
 *
 * @param name empty for none
 * @param spot where they sit
 * @param out whether their turns are skipped
 */
@RecordBuilder
public record PlayerDetails(
        String name, Spot spot, @Nullable Integer team, boolean out) implements PlayerDetailsBuilder.With {
    static final int MAX_NAME = 40;
    private static final int TEAMS = 5;

    PlayerDetails checked() {
        return new PlayerDetails(
                Require.lineOrEmpty("The name", name, MAX_NAME),
                Spot.checked(spot.x(), spot.y()),
                team == null ? null : Integer.valueOf(Require.between("The team", team, 0, TEAMS - 1)),
                out);
    }
}
