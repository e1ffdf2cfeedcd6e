package centerpiece.game;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Something that happened outside a game. Every game is told, and ignores what does not concern it. */
public sealed interface Event {
    /** Every game has been restored, at start-up or from a backup. */
    record Started() implements Event {}

    /** Told only to the game whose deadline has come. */
    record Deadline() implements Event {}

    record Disconnected(String connection) implements Event {}

    /** A seat, the current game or someone's presence changed. The moment holds the room as it is now. */
    record AttendanceChanged(Attendance before) implements Event {}

    /** A player left of their own accord. It comes before the {@link AttendanceChanged} that follows from it. */
    record SeatGivenUp(String seat) implements Event {}

    /** The name of the character that each seat plays now, by seat id. */
    record CharactersPlayed(Map<String, String> names) implements Event {}

    record NewNight() implements Event {}

    /** Something that the DM and the panel should be told until one of them dismisses it. */
    record Trouble(Words notice) implements Event {}

    /** A game wants these seats drawn into teams. */
    record DealWanted(List<String> seats, int teams) implements Event {}

    /** The answer to {@link DealWanted}: seat ids by team. The first seat of the first team goes first. */
    record Dealt(List<List<String>> teams) implements Event {}

    /** A draw of fingers has its result. The players are in the order of play. */
    record Drawn(List<DrawnPlayer> players) implements Event {}

    /** @param team from 0, if teams were drawn */
    record DrawnPlayer(
            int number, String colour, Spot spot, @Nullable Integer team) {}

    /** What the players of a draw are called, by where their fingers were. An empty name is none. */
    record PlayersNamed(Map<Spot, String> names) implements Event {}

    /** Dice were thrown on a table screen, for all to see. The faces are in the formula's order. */
    record DiceThrown(String formula, List<Integer> faces) implements Event {}

    /** The box's knob moved by this many detents; clockwise is positive. */
    record KnobTurned(int steps) implements Event {}

    record KnobPressed() implements Event {}
}
