package centerpiece.pov;

import centerpiece.game.Actor;
import centerpiece.game.Moment;
import centerpiece.game.Outcome;
import centerpiece.game.Refusal;
import centerpiece.game.Require;
import centerpiece.pov.Round.Stage;

/** A round, step by step. */
final class RoundRules {
    static final int MAX_CLUE = 60;

    private RoundRules() {}

    static Outcome<PovState> decide(PovState state, Actor actor, PovCommand.Play command, Moment moment) {
        Match match = state.match();
        if (match != null && command instanceof PovCommand.GiveClue give && Everyone.isWaiting(match, give.round())) {
            return Everyone.write(state, match, actor, give);
        }
        if (match == null || !match.round().id().equals(command.round())) {
            throw Refusal.stale("That round is over.");
        }
        Round round = match.round();
        return switch (command) {
            case PovCommand.ChooseCard choose -> {
                Move.CHOOSE.require(match, actor);
                PovCard card = round.cards().get(Require.between("The card", choose.index(), 0, DeckLibrary.OFFER - 1));
                yield Outcome.of(state.playing(match.with(round.taking(card))));
            }
            case PovCommand.HoldLid hold -> {
                Move.PEEK.require(match, actor);
                yield Outcome.of(holdLid(state, actor.connection(), hold.open()));
            }
            case PovCommand.GiveClue give -> {
                Move.CLUE.require(match, actor);
                yield Outcome.of(
                        state.playing(match.with(round.clued(Require.lineOrEmpty("The clue", give.clue(), MAX_CLUE)))),
                        PovCues.clue());
            }
            case PovCommand.TurnNeedle turn -> Needle.turn(state, match, actor, turn.notch(), moment.now());
            case PovCommand.SeatNeedle seat -> Needle.seat(state, match, actor, seat.notch());
            case PovCommand.LockNeedle unused -> Needle.lock(state, match, actor);
            case PovCommand.CallEnd call -> {
                Move.CALL.require(match, actor);
                yield Outcome.of(state.playing(match.with(round.called(call.end()))), PovCues.seat(round.guess()));
            }
            case PovCommand.OpenLid unused -> {
                Move.OPEN.require(match, actor);
                Match scored = match.scored(moment.attendance());
                yield Outcome.of(
                        state.playing(scored), PovCues.reveal(scored.history().getLast()));
            }
            case PovCommand.NextPovRound unused -> {
                (round.stage() == Stage.WRITE ? Move.BEGIN : Move.NEXT).require(match, actor);
                yield match.standing().decided()
                        ? end(state, match)
                        : Outcome.of(state.dealing(match, match.tally().next(), moment));
            }
            case PovCommand.SkipOwner unused -> {
                Move.SKIP.require(match, actor);
                yield Outcome.of(state.dealing(match, round.team(), moment));
            }
            case PovCommand.EndPov unused -> end(state, match);
            case PovCommand.ClearPov unused -> {
                if (round.stage() != Stage.OVER) {
                    throw Refusal.notNow("End the game first.");
                }
                yield Outcome.of(state.playing(null));
            }
        };
    }

    private static PovState holdLid(PovState state, String connection, boolean open) {
        String holder = state.hands().lid();
        if (holder != null && !holder.equals(connection)) {
            throw Refusal.locked("The lid is held open on another screen.");
        }
        return state.with(
                new Hands(null, open ? connection : null, state.hands().quietUntil()));
    }

    private static Outcome<PovState> end(PovState state, Match match) {
        PovState over = state.playing(match.with(match.round().at(Stage.OVER)));
        return match.standing().decided() ? Outcome.of(over, PovCues.finale()) : Outcome.of(over);
    }
}
