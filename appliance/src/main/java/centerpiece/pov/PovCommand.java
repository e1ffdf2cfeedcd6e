package centerpiece.pov;

import static centerpiece.game.Role.DAEMON;
import static centerpiece.game.Role.DM;
import static centerpiece.game.Role.PLAYER;
import static centerpiece.game.Role.SPARE_TABLE;
import static centerpiece.game.Role.TABLE;

import centerpiece.game.Allowed;
import centerpiece.game.BehindThePin;
import centerpiece.game.Command;
import centerpiece.game.Preview;
import com.fasterxml.jackson.annotation.JsonTypeName;
import java.util.List;

public sealed interface PovCommand extends Command {
    /** Before a game. */
    sealed interface Prepare extends PovCommand {}

    /** Within a game. Each names its round, so that a phone that wakes late cannot act on a later one. */
    sealed interface Play extends PovCommand {
        String round();
    }

    /** About the decks, at any time. */
    sealed interface Curate extends PovCommand {}

    @JsonTypeName("set-pov-mode")
    @Allowed({TABLE, SPARE_TABLE, DM})
    record SetPovMode(PovMode mode) implements Prepare {}

    @JsonTypeName("set-pov-team")
    @Allowed({TABLE, SPARE_TABLE, DM})
    record SetPovTeam(String seat, int team) implements Prepare {}

    /** With {@code draw}, the selector deals the teams and the first owner, and then the game starts. */
    @JsonTypeName("start-pov")
    @Allowed({TABLE, SPARE_TABLE, DM})
    record StartPov(boolean draw) implements Prepare {}

    @JsonTypeName("choose-card")
    @Allowed({PLAYER, TABLE, SPARE_TABLE})
    record ChooseCard(String round, int index) implements Play {}

    /** Holds the lid open for an owner without a phone. */
    @JsonTypeName("hold-lid")
    @Allowed({TABLE, SPARE_TABLE})
    record HoldLid(String round, boolean open) implements Play, Preview {}

    /** An empty clue was said aloud. */
    @JsonTypeName("give-clue")
    @Allowed({PLAYER, TABLE, SPARE_TABLE})
    record GiveClue(String round, String clue) implements Play {}

    /** Takes hold of the needle, or keeps hold of it. */
    @JsonTypeName("turn-needle")
    @Allowed({PLAYER, TABLE, SPARE_TABLE})
    record TurnNeedle(String round, int notch) implements Play, Preview {}

    /** Lets go of the needle. */
    @JsonTypeName("seat-needle")
    @Allowed({PLAYER, TABLE, SPARE_TABLE})
    record SeatNeedle(String round, int notch) implements Play {}

    @JsonTypeName("lock-needle")
    @Allowed({PLAYER, TABLE, SPARE_TABLE})
    record LockNeedle(String round) implements Play {}

    @JsonTypeName("call-end")
    @Allowed({PLAYER, TABLE, SPARE_TABLE})
    record CallEnd(String round, Dial.End end) implements Play {}

    /** The reveal. */
    @JsonTypeName("open-lid")
    @Allowed({PLAYER, TABLE, SPARE_TABLE})
    record OpenLid(String round) implements Play {}

    @JsonTypeName("next-pov-round")
    @Allowed({PLAYER, TABLE, SPARE_TABLE, DM})
    record NextPovRound(String round) implements Play {}

    @JsonTypeName("skip-owner")
    @Allowed({PLAYER, TABLE, SPARE_TABLE, DM})
    record SkipOwner(String round) implements Play {}

    /** Stops the game where it stands, and shows its rounds. */
    @JsonTypeName("end-pov")
    @Allowed({TABLE, SPARE_TABLE, DM})
    record EndPov(String round) implements Play {}

    /** From a game that is over, back to setting up. */
    @JsonTypeName("clear-pov")
    @Allowed({TABLE, SPARE_TABLE, DM})
    record ClearPov(String round) implements Play {}

    @JsonTypeName("choose-deck")
    @Allowed({TABLE, SPARE_TABLE, DM})
    record ChooseDeck(String deck) implements Curate, BehindThePin {}

    @JsonTypeName("add-card")
    @Allowed({TABLE, DM})
    record AddCard(String deck, PovCard card) implements Curate, BehindThePin {}

    @JsonTypeName("ban-card")
    @Allowed({TABLE, DM})
    record BanCard(PovCard card, boolean banned) implements Curate, BehindThePin {
        /** Anyone at the table may turn a card away. */
        @Override
        public boolean needsPin() {
            return !banned;
        }
    }

    @JsonTypeName("remove-deck")
    @Allowed({TABLE, DM})
    record RemoveDeck(String deck) implements Curate, BehindThePin {}

    @JsonTypeName("import-deck")
    @Allowed(DAEMON)
    record ImportDeck(String name, List<PovCard> cards) implements Curate {}
}
