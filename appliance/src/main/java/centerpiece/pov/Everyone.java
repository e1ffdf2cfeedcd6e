package centerpiece.pov;

import centerpiece.game.Actor;
import centerpiece.game.Copies;
import centerpiece.game.Moment;
import centerpiece.game.Outcome;
import centerpiece.game.Refusal;
import centerpiece.game.Require;
import centerpiece.pov.Round.Stage;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** The mode in which all players are dealt a round at once. Those rounds wait in a queue, and are then played as any other. */
final class Everyone {
    /** A small table is dealt to again until it has played this many. */
    static final int LEAST_ROUNDS = 6;

    private Everyone() {}

    /** While the clues are being written, gives a card to each player who has none. */
    static PovState dealing(PovState state, Match match, Moment moment) {
        DeckLibrary library = state.library();
        List<Round> queue = new ArrayList<>(match.queue());
        for (String seat : match.roster().teams().getFirst()) {
            if (queue.stream().noneMatch(round -> seat.equals(round.owner()))) {
                DeckLibrary.Drawn drawn = library.draw(List.of(), 1, moment.chance());
                library = drawn.library();
                queue.add(Round.deal(0, seat, drawn.cards(), moment));
            }
        }
        return state.with(library).playing(beginningIfWritten(match.queueing(List.copyOf(queue))));
    }

    /** The next round in the queue, or else a new deal, or else the end. */
    static PovState next(PovState state, Match match, Moment moment) {
        if (!match.queue().isEmpty()) {
            return state.playing(takingNext(match));
        }
        return match.history().size() >= LEAST_ROUNDS
                ? state.playing(match.with(match.round().at(Stage.OVER)))
                : dealing(state, match.with(Round.writing(moment)), moment);
    }

    /** As with any round, a waiting target never passes to another phone. */
    static Match followSeats(Match match, Moment moment) {
        if (match.waiting() == null) {
            return match;
        }
        return match.queueing(match.queue().stream()
                .flatMap(round -> moment.attendance().seat(round.owner()).stream()
                        .map(seat -> Objects.equals(seat.phone(), round.phone()) ? round : round.dealtAgain(moment)))
                .toList());
    }

    static boolean isWaiting(Match match, String id) {
        return match.queue().stream().anyMatch(round -> round.id().equals(id));
    }

    /** The waiting round whose clue this phone has yet to write. */
    static Optional<Round> unwrittenOn(Match match, Actor actor) {
        return match.queue().stream()
                .filter(round -> match.round().stage() != Stage.OVER
                        && isBeingWritten(round)
                        && actor.sitsAt(round.owner())
                        && Objects.equals(round.phone(), actor.key()))
                .findFirst();
    }

    static boolean isBeingWritten(Round round) {
        return round.stage() == Stage.CLUE && round.phone() != null;
    }

    static Outcome<PovState> write(PovState state, Match match, Actor actor, PovCommand.GiveClue give) {
        Round own = unwrittenOn(match, actor)
                .filter(round -> round.id().equals(give.round()))
                .orElseThrow(() -> Refusal.stale("That clue is not yours to write now."));
        Round clued = own.clued(Require.line("The clue", give.clue(), RoundRules.MAX_CLUE));
        Match next = beginningIfWritten(match.changingQueue(round -> round.equals(own) ? clued : round));
        return next.round().equals(match.round())
                ? Outcome.of(state.keepingHands(next))
                : Outcome.of(state.playing(next), PovCues.clue());
    }

    /** Players without a phone hold nobody up: they peek on the panel when their round comes. */
    private static Match beginningIfWritten(Match match) {
        boolean written = match.round().stage() == Stage.WRITE
                && !match.queue().isEmpty()
                && match.queue().stream().noneMatch(Everyone::isBeingWritten);
        return written ? takingNext(match) : match;
    }

    /** Rounds that have their clue go first. */
    private static Match takingNext(Match match) {
        Round next = match.queue().stream()
                .filter(round -> round.stage() == Stage.GUESS)
                .findFirst()
                .orElse(match.queue().getFirst());
        return match.with(next).queueing(Copies.minus(match.queue(), next::equals));
    }
}
