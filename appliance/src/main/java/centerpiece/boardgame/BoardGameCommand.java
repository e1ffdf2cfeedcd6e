package centerpiece.boardgame;

import static centerpiece.game.Role.DM;
import static centerpiece.game.Role.PLAYER;
import static centerpiece.game.Role.SPARE_TABLE;
import static centerpiece.game.Role.TABLE;

import centerpiece.game.Allowed;
import centerpiece.game.BehindThePin;
import centerpiece.game.Command;
import centerpiece.game.Perishable;
import centerpiece.game.Spot;
import com.fasterxml.jackson.annotation.JsonTypeName;
import java.util.List;
import org.jspecify.annotations.Nullable;

public sealed interface BoardGameCommand extends Command {
    /** Each names its match, so that a phone that wakes late cannot act on a later one. */
    sealed interface InMatch extends BoardGameCommand {
        String match();
    }

    sealed interface Arrange extends InMatch {}

    sealed interface Score extends InMatch {}

    sealed interface Time extends InMatch {}

    sealed interface Conclude extends InMatch {}

    /** About what the box remembers, at any time. */
    sealed interface Remember extends BoardGameCommand {}

    enum Lineup {
        DRAWN,
        SAME,
        COUNTED
    }

    /**
     * @param match the one that it replaces
     * @param players how many are {@code COUNTED}
     * @param ended whether the sender saw that game over, so that one which has been taken up again is kept
     */
    @JsonTypeName("new-match")
    @Allowed({TABLE, SPARE_TABLE, DM})
    record NewMatch(
            @Nullable String match,
            Lineup lineup,
            @Nullable Integer players,
            @Nullable Boolean ended) implements BoardGameCommand {
        public NewMatch(@Nullable String match, Lineup lineup, @Nullable Integer players) {
            this(match, lineup, players, null);
        }
    }

    /** A name that the box knows brings back its set-up. */
    @JsonTypeName("name-match")
    @Allowed({TABLE, SPARE_TABLE, DM})
    record NameMatch(String match, String name) implements Arrange {}

    @JsonTypeName("set-match-setup")
    @Allowed({TABLE, SPARE_TABLE, DM})
    record SetMatchSetup(
            String match, MatchSetup setup, @Nullable List<String> only) implements Arrange {}

    @JsonTypeName("add-category")
    @Allowed({TABLE, SPARE_TABLE, DM})
    record AddCategory(String match, String name) implements Arrange {}

    @JsonTypeName("remove-category")
    @Allowed({TABLE, SPARE_TABLE, DM})
    record RemoveCategory(String match, String name) implements Arrange {}

    /** Turning it off shows every score at once. */
    @JsonTypeName("keep-scores-secret")
    @Allowed({TABLE, SPARE_TABLE})
    record KeepScoresSecret(String match, boolean secret) implements Arrange {}

    @JsonTypeName("add-player")
    @Allowed({TABLE, SPARE_TABLE, DM})
    record AddPlayer(String match, Spot spot) implements Arrange {}

    @JsonTypeName("edit-player")
    @Allowed({TABLE, SPARE_TABLE, DM})
    record EditPlayer(
            String match,
            String player,
            PlayerDetails details,
            @Nullable List<String> only) implements Arrange {}

    @JsonTypeName("remove-player")
    @Allowed({TABLE, SPARE_TABLE, DM})
    record RemovePlayer(String match, String player) implements Arrange {}

    /** A phone may take a free player for its own seat, or let go of its own. */
    @JsonTypeName("seat-player")
    @Allowed({PLAYER, TABLE, SPARE_TABLE, DM})
    record SeatPlayer(String match, String player, @Nullable String seat) implements Arrange {}

    @JsonTypeName("add-points")
    @Allowed({PLAYER, TABLE, SPARE_TABLE})
    record AddPoints(String match, String player, int points) implements Score {}

    /** Fills a cell of the sheet, in place of what it held. */
    @JsonTypeName("write-score")
    @Allowed({PLAYER, TABLE, SPARE_TABLE})
    record WriteScore(String match, String player, String line, int points) implements Score {}

    @JsonTypeName("undo-change")
    @Allowed({PLAYER, TABLE, SPARE_TABLE})
    record UndoChange(String match, String change) implements Score {}

    /** Ends this player's turn and runs the clock. A turn that is {@code skipped} earns no increment and starts no clock. */
    @JsonTypeName("pass-turn")
    @Allowed({PLAYER, TABLE, SPARE_TABLE})
    record PassTurn(String match, String player, @Nullable Boolean skipped) implements Time, Perishable {}

    @JsonTypeName("give-turn")
    @Allowed({TABLE, SPARE_TABLE, DM})
    record GiveTurn(String match, String player) implements Time {}

    @JsonTypeName("reverse-order")
    @Allowed({TABLE, SPARE_TABLE, DM})
    record ReverseOrder(String match, boolean reversed) implements Time {}

    @JsonTypeName("run-clock")
    @Allowed({PLAYER, TABLE, SPARE_TABLE, DM})
    record RunClock(String match, boolean running) implements Time, Perishable {}

    /** Turns the sand timer over, or pauses any other clock and fills it again. */
    @JsonTypeName("rewind-clock")
    @Allowed({PLAYER, TABLE, SPARE_TABLE, DM})
    record RewindClock(String match) implements Time, Perishable {}

    @JsonTypeName("finish-match")
    @Allowed({TABLE, SPARE_TABLE})
    record FinishMatch(String match, String date) implements Conclude {}

    /** {@code shown} is how many players the sender saw revealed, so that two taps reveal one place. */
    @JsonTypeName("reveal-place")
    @Allowed({TABLE, SPARE_TABLE})
    record RevealPlace(String match, int shown) implements Conclude {}

    /** Puts a player, with their team, ahead of those who share the {@code place} that the sender saw them in. */
    @JsonTypeName("break-tie")
    @Allowed({TABLE, SPARE_TABLE})
    record BreakTie(String match, String player, int place) implements Conclude {}

    /** Takes the ending back, and its result with it. */
    @JsonTypeName("resume-match")
    @Allowed({TABLE, SPARE_TABLE, DM})
    record ResumeMatch(String match) implements Conclude {}

    @JsonTypeName("report-date")
    @Allowed({PLAYER, SPARE_TABLE, DM})
    record ReportDate(String date) implements Remember {}

    @JsonTypeName("remove-result")
    @Allowed({TABLE, DM})
    record RemoveResult(String finished) implements Remember, BehindThePin {}
}
