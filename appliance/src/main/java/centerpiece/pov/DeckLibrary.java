package centerpiece.pov;

import centerpiece.game.Copies;
import centerpiece.game.Refusal;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The decks, and which cards have been seen.
 *
 * @param shipped the first is the default
 * @param own imported decks by id, and under a shipped deck's id the cards added to it
 * @param used by {@link PovCard#key}, so a card that is in two decks is used up in both
 */
record DeckLibrary(List<Deck> shipped, Map<String, Deck> own, String chosen, List<String> used, List<PovCard> banned) {
    static final int OFFER = 2;

    record Drawn(DeckLibrary library, List<PovCard> cards) {}

    List<String> ids() {
        return Stream.concat(
                        shipped.stream().map(Deck::id), own.keySet().stream().sorted())
                .distinct()
                .toList();
    }

    boolean ships(String id) {
        return shipped.stream().anyMatch(deck -> deck.id().equals(id));
    }

    Deck deck(String id) {
        List<Deck> parts = Stream.concat(shipped.stream(), own.values().stream())
                .filter(deck -> deck.id().equals(id))
                .toList();
        if (parts.isEmpty()) {
            throw Refusal.missing("deck");
        }
        return new Deck(
                id,
                parts.getFirst().name(),
                parts.stream().flatMap(deck -> deck.cards().stream()).toList());
    }

    List<PovCard> playable(String id) {
        return except(deck(id).cards(), keys(banned));
    }

    List<PovCard> unseen(String id) {
        return except(playable(id), Set.copyOf(used));
    }

    /** Fills an offer from the chosen deck, which is reshuffled only when every card has been on offer. */
    Drawn draw(List<PovCard> kept, RandomGenerator chance) {
        return draw(kept, OFFER, chance);
    }

    Drawn draw(List<PovCard> kept, int count, RandomGenerator chance) {
        if (kept.size() == count) {
            return new Drawn(this, kept);
        }
        List<PovCard> pile = except(unseen(chosen), keys(kept));
        if (pile.isEmpty()) {
            Set<String> back = keys(except(deck(chosen).cards(), keys(kept)));
            return withUsed(Copies.minus(used, back::contains))
                    .take(except(playable(chosen), keys(kept)), kept, count, chance);
        }
        return take(pile, kept, count, chance);
    }

    private Drawn take(List<PovCard> pile, List<PovCard> kept, int count, RandomGenerator chance) {
        PovCard card = pile.get(chance.nextInt(pile.size()));
        return withUsed(Copies.plus(used, card.key())).draw(Copies.plus(kept, card), count, chance);
    }

    private DeckLibrary withUsed(List<String> next) {
        return new DeckLibrary(shipped, own, chosen, next, banned);
    }

    static Set<String> keys(List<PovCard> cards) {
        return cards.stream().map(PovCard::key).collect(Collectors.toSet());
    }

    private static List<PovCard> except(List<PovCard> cards, Set<String> keys) {
        return keys.isEmpty() ? cards : Copies.minus(cards, card -> keys.contains(card.key()));
    }
}
