package centerpiece.pov;

import centerpiece.game.Moment;
import centerpiece.game.Seat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One card and one target. A new target always comes with a new id.
 *
 * @param owner a seat, or null while nobody is at the table
 * @param ownerName for the list of rounds, should the owner leave before the reveal
 * @param phone the owner's phone when the target was dealt; no other may see it
 * @param cards the two on offer, and then the one that was taken
 */
record Round(
        String id,
        Stage stage,
        int team,
        @Nullable String owner,
        @Nullable String ownerName,
        @Nullable String phone,
        List<PovCard> cards,
        int target,
        String clue,
        int guess,
        Dial.@Nullable End call) {
    /** In place of the target, in a backup. */
    static final int WITHHELD = 0;

    /** In order. */
    enum Stage {
        /** In Everyone, while the clues are written. Such a round has no owner, card or target of its own. */
        WRITE,
        CHOOSE,
        CLUE,
        GUESS,
        CALL,
        REVEAL,
        SCORED,
        OVER;

        boolean before(Stage other) {
            return compareTo(other) < 0;
        }
    }

    static Round deal(int team, @Nullable String owner, List<PovCard> cards, Moment moment) {
        return new Round(
                moment.newId(),
                cards.size() == 1 ? Stage.CLUE : Stage.CHOOSE,
                team,
                owner,
                moment.attendance().seat(owner).map(Seat::name).orElse(null),
                moment.attendance().seat(owner).map(Seat::phone).orElse(null),
                cards,
                Dial.newTarget(moment.chance()),
                "",
                Dial.MIDDLE,
                null);
    }

    static Round writing(Moment moment) {
        return new Round(
                moment.newId(), Stage.WRITE, 0, null, null, null, List.of(), Dial.MIDDLE, "", Dial.MIDDLE, null);
    }

    Round at(Stage next) {
        return new Round(id, next, team, owner, ownerName, phone, cards, target, clue, guess, call);
    }

    Round taking(PovCard card) {
        return new Round(id, Stage.CLUE, team, owner, ownerName, phone, List.of(card), target, clue, guess, call);
    }

    Round clued(String text) {
        return new Round(id, Stage.GUESS, team, owner, ownerName, phone, cards, target, text, guess, call);
    }

    Round guessing(int notch) {
        return new Round(id, stage, team, owner, ownerName, phone, cards, target, clue, notch, call);
    }

    Round called(Dial.End end) {
        return new Round(id, Stage.REVEAL, team, owner, ownerName, phone, cards, target, clue, guess, end);
    }

    Round withheld() {
        return stage == Stage.WRITE
                ? this
                : new Round(id, stage, team, owner, ownerName, phone, cards, WITHHELD, clue, guess, call);
    }

    Round restored(Moment moment) {
        return target == WITHHELD ? dealtAgain(moment) : this;
    }

    /** The same owner and cards, with a new target and so a new clue. */
    Round dealtAgain(Moment moment) {
        return deal(team, owner, cards, moment);
    }

    @Override
    public String toString() {
        // Whatever logs a state must not log its target.
        return "Round " + id;
    }
}
