package centerpiece.cli;

import centerpiece.game.Game;
import centerpiece.web.Route;
import java.util.List;

/** The selector and POV, with their seeds and routes. */
final class PartyWiring {
    private PartyWiring() {}

    static List<Game<?, ?>> games() {
        return List.of();
    }

    static List<Route> routes(Workshop workshop) {
        return List.of();
    }
}
