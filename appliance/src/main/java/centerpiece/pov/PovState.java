package centerpiece.pov;

import centerpiece.game.Moment;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** POV's state. The match is null while a game is being set up. */
public record PovState(
        DeckLibrary library, Setup setup, @Nullable Match match, Hands hands) {
    /** Every card of a deck, the banned ones too. */
    public List<PovCard> cardsOf(String deck) {
        return library.deck(deck).cards();
    }

    PovState with(DeckLibrary next) {
        return new PovState(next, setup, match, hands);
    }

    PovState with(Setup next) {
        return new PovState(library, next, match, hands);
    }

    PovState with(Hands next) {
        return new PovState(library, setup, match, next);
    }

    PovState keepingHands(Match next) {
        return new PovState(library, setup, next, hands);
    }

    /** A game that moves on takes the dial out of everyone's hands. */
    PovState playing(@Nullable Match next) {
        return new PovState(library, setup, next, Hands.OFF);
    }

    /** A new round for a team's next owner, with two new cards. */
    PovState dealing(PovMode mode, Roster roster, Scoreboard tally, List<Played> history, int team, Moment moment) {
        DeckLibrary.Drawn drawn = library.draw(List.of(), moment.chance());
        return with(drawn.library()).playing(Match.dealing(mode, roster, tally, history, team, drawn.cards(), moment));
    }

    PovState dealing(Match from, int team, Moment moment) {
        return from.mode() == PovMode.EVERYONE
                ? Everyone.next(this, from, moment)
                : dealing(from.mode(), from.roster(), from.tally(), from.history(), team, moment);
    }
}
