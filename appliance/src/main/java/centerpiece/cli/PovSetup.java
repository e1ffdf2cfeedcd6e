package centerpiece.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import centerpiece.formats.Columns;
import centerpiece.formats.DeckFile;
import centerpiece.formats.Separator;
import centerpiece.pov.Deck;
import centerpiece.pov.Pov;
import centerpiece.web.pov.DeckRoutes;
import java.util.List;
import java.util.Map;

/** POV, with its decks and routes. */
final class PovSetup {
    private PovSetup() {}

    static GameSetup setup() {
        return new GameSetup(
                new Pov(List.of(deck("family", "Family"), deck("after-hours", "After hours"))),
                true,
                services -> new DeckRoutes(services.loop()).routes());
    }

    private static Deck deck(String id, String name) {
        String cards = new String(Seeds.read("decks/" + id + ".csv"), UTF_8);
        // Guessing the separator would split the file once for each that it might be, at every start.
        var columns = new Columns(Separator.COMMA, null, Map.of());
        return new Deck(id, name, DeckRoutes.povCards(DeckFile.read(cards, columns)));
    }
}
