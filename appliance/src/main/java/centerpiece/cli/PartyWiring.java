package centerpiece.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import centerpiece.formats.DeckFile;
import centerpiece.game.Game;
import centerpiece.pov.Deck;
import centerpiece.pov.Pov;
import centerpiece.selector.Selector;
import centerpiece.web.DeckRoutes;
import centerpiece.web.Route;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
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
        try (InputStream in = requireNonNull(PartyWiring.class.getResourceAsStream("/seeds/decks/" + id + ".csv"))) {
            return new Deck(id, name, DeckRoutes.povCards(DeckFile.read(new String(in.readAllBytes(), UTF_8))));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
