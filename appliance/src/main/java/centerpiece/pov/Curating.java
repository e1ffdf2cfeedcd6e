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
final class Curating {
    private static final int MOST_DECKS = 30;
    private static final int MOST_CARDS = 5000;
    private static final int MOST_BANNED = 1000;
    private static final int MAX_NAME = 40;

    private Curating() {}

    static Outcome<PovState> decide(PovState state, PovCommand.Curate command, Moment moment) {
        Shelf shelf = state.shelf();
        Outcome<Shelf> changed = switch (command) {
            case PovCommand.ChooseDeck choose -> Outcome.of(stocked(shelf, shelf.own(), choose.deck(), shelf.banned()));
            case PovCommand.AddCard add ->
                Outcome.of(add(shelf, add.deck(), add.card().checked()));
            case PovCommand.BanCard ban -> Outcome.of(ban(shelf, ban.card().checked(), ban.banned()));
            case PovCommand.RemoveDeck remove -> Outcome.of(remove(shelf, remove.deck()));
            case PovCommand.ImportDeck deck -> {
                String id = moment.newId();
                yield Outcome.of(importDeck(shelf, id, deck)).replying(id);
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
        Shelf shelf = state.shelf();
        Set<String> playable = Shelf.keys(shelf.playable(shelf.chosen()));
        List<PovCard> kept = Copies.minus(round.cards(), card -> !playable.contains(card.key()));
        if (kept.size() == round.cards().size()) {
            return state;
        }
        Shelf.Drawn drawn = shelf.draw(kept, moment.chance());
        return state.with(drawn.shelf())
                .playing(match.with(Round.deal(round.team(), round.owner(), drawn.cards(), moment)));
    }

    private static Shelf add(Shelf shelf, String id, PovCard card) {
        Deck whole = shelf.deck(id);
        if (Shelf.keys(whole.cards()).contains(card.key())) {
            throw Refusal.invalid(whole.name() + " has that card already.");
        }
        requireRoom(whole.cards().size() + 1);
        Deck own = shelf.own().getOrDefault(id, new Deck(id, whole.name(), List.of()));
        return stocked(
                shelf,
                Copies.with(shelf.own(), id, new Deck(id, own.name(), Copies.plus(own.cards(), card))),
                shelf.chosen(),
                shelf.banned());
    }

    private static Shelf ban(Shelf shelf, PovCard card, boolean banned) {
        List<PovCard> others = Copies.minus(shelf.banned(), other -> other.key().equals(card.key()));
        if (banned && others.size() >= MOST_BANNED) {
            throw Refusal.tooLarge("At most " + MOST_BANNED + " cards can be banned.");
        }
        return stocked(shelf, shelf.own(), shelf.chosen(), banned ? Copies.plus(others, card) : others);
    }

    private static Shelf remove(Shelf shelf, String id) {
        String name = shelf.deck(id).name();
        if (shelf.ships(id)) {
            throw Refusal.invalid(name + " comes with the box, and cannot be removed.");
        }
        String chosen = shelf.chosen().equals(id) ? shelf.shipped().getFirst().id() : shelf.chosen();
        return stocked(shelf, Copies.without(shelf.own(), id), chosen, shelf.banned());
    }

    private static Shelf importDeck(Shelf shelf, String id, PovCommand.ImportDeck deck) {
        String name = Require.line("The deck's name", deck.name(), MAX_NAME);
        if (shelf.ids().stream().anyMatch(other -> shelf.deck(other).name().equalsIgnoreCase(name))) {
            throw Refusal.invalid("There is a deck named " + name + " already.");
        }
        if (shelf.ids().size() >= MOST_DECKS) {
            throw Refusal.tooLarge("The box holds " + MOST_DECKS + " decks. Remove one first.");
        }
        requireRoom(deck.cards().size());
        return stocked(
                shelf,
                Copies.with(shelf.own(), id, new Deck(id, name, PovCard.kept(deck.cards()))),
                id,
                shelf.banned());
    }

    private static void requireRoom(int cards) {
        if (cards > MOST_CARDS) {
            throw Refusal.tooLarge("A deck holds at most " + MOST_CARDS + " cards.");
        }
    }

    private static Shelf stocked(Shelf old, Map<String, Deck> own, String chosen, List<PovCard> banned) {
        var shelf = new Shelf(old.shipped(), own, chosen, old.used(), banned);
        for (String id : List.of(chosen, old.shipped().getFirst().id())) {
            if (shelf.playable(id).size() < Shelf.OFFER) {
                throw Refusal.invalid(shelf.deck(id).name() + " needs at least two cards that are not banned.");
            }
        }
        return shelf;
    }
}
