package centerpiece.pov;

import static centerpiece.game.Refusal.Reason.*;
import static org.assertj.core.api.Assertions.assertThat;

import centerpiece.pov.PovCommand.*;
import centerpiece.table.lobby.LobbyCommand.*;
import centerpiece.testing.TestDaemon;
import centerpiece.testing.TestScreen;
import centerpiece.web.Json;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DecksTest {
    private final PovTable pov = new PovTable("Ana");
    private final TestScreen panel = pov.panel;

    private List<PovCard> offer() {
        return panel.at("pov-round")
                .path("cards")
                .valueStream()
                .map(card -> Json.MAPPER.treeToValue(card, PovCard.class))
                .toList();
    }

    private String importCards(int count) {
        return pov.table
                .perform(new ImportDeck(
                        "Ours",
                        IntStream.range(0, count)
                                .mapToObj(n -> new PovCard("Low " + n, "High " + n))
                                .toList()))
                .orThrow();
    }

    @Test
    void theBoxShipsThreeHundredCardsWithNoEndUsedTwice() {
        DeckLibrary library = pov.table.world().state(PovState.class).library();
        List<PovCard> cards = library.shipped().stream()
                .flatMap(deck -> deck.cards().stream())
                .toList();
        assertThat(cards)
                .hasSizeGreaterThanOrEqualTo(300)
                .allMatch(card -> card.checked().equals(card));
        assertThat(cards.stream().flatMap(card -> Stream.of(card.left(), card.right())))
                .doesNotHaveDuplicates();
        assertThat(library.chosen()).isEqualTo("family");
    }

    @Test
    void noCardComesBackUntilTheDeckIsUsedUpEvenOnAnotherNight() {
        importCards(11);
        List<PovCard> seen = new ArrayList<>();
        for (int night = 0; night < 12; night++) {
            pov.start(PovMode.FREE);
            assertThat(offer()).doesNotHaveDuplicates();
            seen.addAll(offer());
            panel.ok(new NewNight());
            panel.ok(new AddSeat("Ana"));
            pov.table.restart();
        }
        assertThat(seen.subList(0, 11)).doesNotHaveDuplicates();
        assertThat(seen.subList(11, 21)).doesNotHaveDuplicates();
    }

    @Test
    void aBannedCardLeavesTheOfferAndAnAddedOneJoinsTheDeck() {
        String deck = importCards(2);
        pov.start(PovMode.FREE);
        List<PovCard> first = offer();
        assertThat(panel.refused(new BanCard(first.getFirst(), true), INVALID)).contains("two cards");
        panel.ok(new AddCard(deck, new PovCard(" Soft ", "Loud")));
        panel.refused(new AddCard(deck, new PovCard("loud", "soft")), INVALID);
        panel.ok(new BanCard(first.getFirst(), true));
        pov.table.restart();
        assertThat(offer()).containsExactly(first.getLast(), new PovCard("Soft", "Loud"));
        panel.ok(new BanCard(first.getFirst(), false));
        assertThat(panel.at("pov-decks").at("/decks/2/cards").intValue()).isEqualTo(3);
        panel.refused(new RemoveDeck("family"), INVALID);
        panel.ok(new RemoveDeck(deck));
        panel.refused(new ChooseDeck(deck), MISSING);
        assertThat(panel.at("pov-decks").path("chosen").stringValue()).isEqualTo("family");
    }

    @Test
    void theDmPreviewsAndImportsASpreadsheet(@TempDir Path folder) throws Exception {
        try (var box = new TestDaemon(folder)) {
            String sheet = "\uFEFFLeft;Right\r\n\r\n\"Soft; very\";Loud\r\nCafé;Canteen\r\n";
            assertThat(TestDaemon.json(box.post("/api/pov/preview", box.dmKey, sheet))
                            .at("/cards/0/left")
                            .stringValue())
                    .isEqualTo("Soft; very");
            assertThat(TestDaemon.json(box.post("/api/pov/preview", box.dmKey, "Hot;Cold\ncold;hot\nUp;Down"))
                            .path("cards"))
                    .hasSize(2);
            assertThat(TestDaemon.json(box.post("/api/pov/preview", box.dmKey, "a,b\nc\n"))
                            .path("message")
                            .stringValue())
                    .contains("Line 2");
            assertThat(box.post("/api/pov/import?name=Ours", box.tableKey, sheet)
                            .statusCode())
                    .isEqualTo(403);
            String deck = TestDaemon.json(box.post("/api/pov/import?name=Ours", box.dmKey, sheet))
                    .path("deck")
                    .stringValue();
            assertThat(TestDaemon.json(box.get("/api/pov/cards?deck=" + deck, box.dmKey))
                            .at("/cards/1/left")
                            .stringValue())
                    .isEqualTo("Café");
        }
    }
}
