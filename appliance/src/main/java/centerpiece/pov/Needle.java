package centerpiece.pov;

import centerpiece.game.Actor;
import centerpiece.game.Outcome;
import centerpiece.game.Refusal;
import centerpiece.game.Require;
import centerpiece.pov.Hands.Hand;
import centerpiece.pov.Round.Stage;

/** The guessers' needle. The first hand on it owns it until that lets go or falls silent. */
final class Needle {
    /** Screens repeat their notch every second, so this frees a needle from a phone that fell asleep on it. */
    private static final int GRIP_MS = 4000;

    private static final int CLICK_GAP_MS = 30;

    private Needle() {}

    static int notch(PovState state, Match match) {
        Hand hand = state.hands().needle();
        return hand == null ? match.round().guess() : hand.notch();
    }

    static Outcome<PovState> turn(PovState state, Match match, Actor actor, int notch, long now) {
        requireFree(state, match, actor, notch);
        var hand = new Hand(actor.connection(), actor.seat(), notch, now + GRIP_MS);
        long quietUntil = state.hands().quietUntil();
        return notch == notch(state, match) || now < quietUntil
                ? Outcome.of(state.with(new Hands(hand, null, quietUntil)))
                : Outcome.of(state.with(new Hands(hand, null, now + CLICK_GAP_MS)), PovCues.click(notch));
    }

    static Outcome<PovState> seat(PovState state, Match match, Actor actor, int notch) {
        requireFree(state, match, actor, notch);
        return Outcome.of(resting(state, match, notch), PovCues.seat(notch));
    }

    static Outcome<PovState> lock(PovState state, Match match, Actor actor) {
        Move.TURN.require(match, actor);
        if (heldByAnother(state, actor)) {
            throw Refusal.notNow("Someone still has a hand on the needle.");
        }
        return locked(state, match);
    }

    /** Leaves the needle where its hand last had it. */
    static PovState dropped(PovState state) {
        Match match = state.match();
        return match == null ? state : resting(state, match, notch(state, match));
    }

    static Outcome<PovState> knobTurned(PovState state, int steps) {
        Match match = state.match();
        if (match == null || !knobWorks(state, match) || steps == 0) {
            return Outcome.of(state);
        }
        int notch = Math.clamp((long) match.round().guess() + steps, 0, Dial.LAST_NOTCH);
        return Outcome.of(resting(state, match, notch), PovCues.click(notch));
    }

    static Outcome<PovState> knobPressed(PovState state) {
        Match match = state.match();
        return match != null && knobWorks(state, match) ? locked(state, match) : Outcome.of(state);
    }

    private static boolean knobWorks(PovState state, Match match) {
        return match.round().stage() == Stage.GUESS && state.hands().needle() == null;
    }

    private static Outcome<PovState> locked(PovState state, Match match) {
        int notch = notch(state, match);
        Round round = match.round().guessing(notch).at(match.mode() == PovMode.TEAMS ? Stage.CALL : Stage.REVEAL);
        return Outcome.of(state.playing(match.with(round)), PovCues.lock(notch));
    }

    private static PovState resting(PovState state, Match match, int notch) {
        return state.playing(match.with(match.round().guessing(notch)));
    }

    private static void requireFree(PovState state, Match match, Actor actor, int notch) {
        Move.TURN.require(match, actor);
        Require.between("The notch", notch, 0, Dial.LAST_NOTCH);
        if (heldByAnother(state, actor)) {
            throw Refusal.locked("The needle is in someone else's hand.");
        }
    }

    private static boolean heldByAnother(PovState state, Actor actor) {
        Hand hand = state.hands().needle();
        return hand != null && !hand.connection().equals(actor.connection());
    }
}
