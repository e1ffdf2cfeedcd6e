package centerpiece.cli;

import centerpiece.game.Game;
import centerpiece.web.Route;
import java.util.List;

/** The tabletop, with its seeds, routes and image work. */
final class TabletopWiring {
    private TabletopWiring() {}

    static List<Game<?, ?>> games() {
        return List.of();
    }

    static List<Route> routes(Workshop workshop) {
        return List.of();
    }
}
