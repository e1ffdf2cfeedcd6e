package centerpiece.cli;

import centerpiece.game.Game;
import centerpiece.web.Route;
import java.io.IOException;
import java.util.List;

/**
 * All that the daemon and its tests need to know of a game.
 *
 * @param switchable false for one that is always there, and that the table is never switched to
 */
public record GameSetup(Game<?, ?> game, boolean switchable, Wiring wiring) {
    /** Makes a game's routes, and starts its background work. */
    public interface Wiring {
        List<Route> start(Services services) throws IOException;
    }

    static GameSetup of(Game<?, ?> game) {
        return new GameSetup(game, true, services -> List.of());
    }

    GameSetup alwaysThere() {
        return new GameSetup(game, false, wiring);
    }
}
