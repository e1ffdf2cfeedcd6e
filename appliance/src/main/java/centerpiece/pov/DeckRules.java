package centerpiece.pov;

import centerpiece.game.Copies;
import centerpiece.game.Moment;
import centerpiece.game.Outcome;
import centerpiece.game.Refusal;
import centerpiece.game.Require;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Changes to the decks. The chosen deck and the default always keep enough cards for an offer. */
final class DeckRules {
    private static final int MOST_DECKS = 30;
    private static final int MOST_CARDS = 5000;
    private static final int MOST_BANNED = 1000;
    private static final int MAX_NAME = 40;

    private DeckRules() {}

    static Outcome<PovState> decide(PovState state, PovCommand.Curate command, Moment moment) {
        DeckLibrary library = state.library();
        Outcome<DeckLibrary> changed = switch (command) {
            case PovCommand.ChooseDeck choose ->
                Outcome.of(stocked(library, library.own(), choose.deck(), library.banned()));
            case PovCommand.AddCard add ->
                Outcome.of(add(library, add.deck(), add.card().checked()));
            case PovCommand.BanCard ban -> Outcome.of(ban(library, ban.card().checked(), ban.banned()));
            case PovCommand.RemoveDeck remove -> Outcome.of(remove(library, remove.deck()));
            case PovCommand.ImportDeck deck -> {
                String id = moment.newId();
                yield Outcome.of(importDeck(library, id, deck)).replying(id);
            }
        };
        return changed.map(next -> withPlayableOffer(state.with(next), moment));
    }

    /** A card on offer that has been banned, or is not in the deck now chosen, is replaced at once. */
    private static PovState withPlayableOffer(PovState state, Moment moment) {
        Match match = state.match();
        if (match == null || match.round().stage() != Round.Stage.CHOOSE) {
            return state;
        }
        Round round = match.round();
        DeckLibrary library = state.library();
        Set<String> playable = DeckLibrary.keys(library.playable(library.chosen()));
        List<PovCard> kept = Copies.minus(round.cards(), card -> !playable.contains(card.key()));
        if (kept.size() == round.cards().size()) {
            return state;
        }
        DeckLibrary.Drawn drawn = library.draw(kept, moment.chance());
        return state.with(drawn.library())
                .playing(match.with(Round.deal(round.team(), round.owner(), drawn.cards(), moment)));
    }

    private static DeckLibrary add(DeckLibrary library, String id, PovCard card) {
        Deck whole = library.deck(id);
        if (DeckLibrary.keys(whole.cards()).contains(card.key())) {
            throw Refusal.invalid("{0} has that card already.", whole.name());
        }
        requireRoom(whole.cards().size() + 1);
        Deck own = library.own().getOrDefault(id, new Deck(id, whole.name(), List.of()));
        return stocked(
                library,
                Copies.with(library.own(), id, new Deck(id, own.name(), Copies.plus(own.cards(), card))),
                library.chosen(),
                library.banned());
    }

    private static DeckLibrary ban(DeckLibrary library, PovCard card, boolean banned) {
        List<PovCard> others =
                Copies.minus(library.banned(), other -> other.key().equals(card.key()));
        if (banned && others.size() >= MOST_BANNED) {
            throw Refusal.tooLarge("At most {0} cards can be banned.", MOST_BANNED);
        }
        return stocked(library, library.own(), library.chosen(), banned ? Copies.plus(others, card) : others);
    }

    private static DeckLibrary remove(DeckLibrary library, String id) {
        String name = library.deck(id).name();
        if (library.ships(id)) {
            throw Refusal.invalid("{0} comes with the box, and cannot be removed.", name);
        }
        String chosen =
                library.chosen().equals(id) ? library.shipped().getFirst().id() : library.chosen();
        return stocked(library, Copies.without(library.own(), id), chosen, library.banned());
    }

    private static DeckLibrary importDeck(DeckLibrary library, String id, PovCommand.ImportDeck deck) {
        String name = Require.line("The deck's name", deck.name(), MAX_NAME);
        if (library.ids().stream().anyMatch(other -> library.deck(other).name().equalsIgnoreCase(name))) {
            throw Refusal.invalid("There is a deck named {0} already.", name);
        }
        if (library.ids().size() >= MOST_DECKS) {
            throw Refusal.tooLarge("The box holds {0} decks. Remove one first.", MOST_DECKS);
        }
        requireRoom(deck.cards().size());
        return stocked(
                library,
                Copies.with(library.own(), id, new Deck(id, name, PovCard.kept(deck.cards()))),
                id,
                library.banned());
    }

    private static void requireRoom(int cards) {
        if (cards > MOST_CARDS) {
            throw Refusal.tooLarge("A deck holds at most {0} cards.", MOST_CARDS);
        }
    }

    private static DeckLibrary stocked(DeckLibrary old, Map<String, Deck> own, String chosen, List<PovCard> banned) {
        var library = new DeckLibrary(old.shipped(), own, chosen, old.used(), banned);
        for (String id : List.of(chosen, old.shipped().getFirst().id())) {
            if (library.playable(id).size() < DeckLibrary.OFFER) {
                throw Refusal.invalid(
                        "{0} needs at least two cards that are not banned.",
                        library.deck(id).name());
            }
        }
        return library;
    }
}
