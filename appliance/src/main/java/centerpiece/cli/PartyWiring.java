package centerpiece.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import centerpiece.formats.DeckFile;
import centerpiece.game.Game;
import centerpiece.pov.Deck;
import centerpiece.pov.Pov;
import centerpiece.selector.Selector;
import centerpiece.web.DeckRoutes;
import centerpiece.web.Route;
import java.util.List;

/** The selector and POV, with their seeds and routes. */
final class PartyWiring {
    private static final List<Deck> DECKS = List.of(deck("family", "Family"), deck("after-hours", "After hours"));

    private PartyWiring() {}

    static List<Game<?, ?>> games() {
        return List.of(new Selector(), new Pov(DECKS));
    }

    static List<Route> routes(Workshop workshop) {
        return new DeckRoutes(workshop.loop()).routes();
    }

    private static Deck deck(String id, String name) {
        String cards = new String(Seeds.read("decks/" + id + ".csv"), UTF_8);
        return new Deck(id, name, DeckRoutes.povCards(DeckFile.read(cards)));
    }
}
