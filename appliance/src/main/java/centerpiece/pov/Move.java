package centerpiece.pov;

import centerpiece.game.Actor;
import centerpiece.game.Refusal;
import centerpiece.game.Wording;
import centerpiece.game.Words;
import centerpiece.pov.Round.Stage;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** Who may do what in a round. Refusals and the buttons on screens both come from here. */
@SuppressWarnings("ImmutableEnumChecker") // Words holds an unmodifiable list.
enum Move {
    /** Starts the guessing without waiting for the last clues. */
    BEGIN(Stage.WRITE, Stage.WRITE, "Only the table starts the guessing early."),
    CHOOSE(Stage.CHOOSE, Stage.CHOOSE, "Only the round's owner takes a card."),
    /** On the panel. An owner's phone has the target already. */
    PEEK(Stage.CLUE, Stage.CLUE, "The target is on the owner's phone."),
    CLUE(Stage.CLUE, Stage.CLUE, "Only the round's owner gives the clue."),
    TURN(Stage.GUESS, Stage.GUESS, "Only the guessers move the needle."),
    CALL(Stage.CALL, Stage.CALL, "The other team makes the call."),
    OPEN(Stage.REVEAL, Stage.REVEAL, "Only players open the lid."),
    NEXT(Stage.SCORED, Stage.SCORED, "Only players start the next round."),
    SKIP(Stage.CHOOSE, Stage.CLUE, "Only the owner or the table can skip the owner.");

    private final Stage first;
    private final Stage last;
    private final Words refusal;

    Move(Stage first, Stage last, @Wording String refusal) {
        this.first = first;
        this.last = last;
        this.refusal = Words.of(refusal);
    }

    static List<Move> openTo(Match match, Actor actor) {
        Stage stage = match.round().stage();
        return Arrays.stream(values())
                .filter(move -> !stage.before(move.first) && !move.last.before(stage) && move.isFor(match, actor))
                .toList();
    }

    void require(Match match, Actor actor) {
        Stage stage = match.round().stage();
        if (!isFor(match, actor)) {
            throw new Refusal(Refusal.Reason.FORBIDDEN, refusal);
        }
        if (stage.before(first)) {
            throw Refusal.notNow("The round has not got that far.");
        }
        if (last.before(stage)) {
            throw Refusal.stale("The round has moved on.");
        }
    }

    private boolean isFor(Match match, Actor actor) {
        Round round = match.round();
        boolean table = actor.role().isTable();
        boolean owner = actor.sitsAt(round.owner());
        boolean standsIn = table && round.owner() != null && round.phone() == null;
        int team = match.roster().teamOf(actor.seat());
        return switch (this) {
            case CHOOSE, CLUE -> owner || standsIn;
            case BEGIN -> (table || actor.isDm()) && !match.queue().isEmpty();
            case PEEK -> standsIn;
            case TURN -> table || (team == round.team() && !owner);
            // An owner who leaves and comes back on the other team still knows the target.
            case CALL -> table || (team >= 0 && team != round.team() && !Objects.equals(actor.key(), round.phone()));
            case OPEN -> table || team >= 0;
            case NEXT -> table || team >= 0 || actor.isDm();
            case SKIP -> round.owner() != null && (table || owner || actor.isDm());
        };
    }
}
