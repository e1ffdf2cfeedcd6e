package centerpiece.boardgame;

import centerpiece.game.Event;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The board game's state. The last three parts are never saved.
 *
 * @param results oldest first
 * @param setups the games that have been named, the latest last
 * @param drawn the players of a draw that no game has taken yet
 * @param tappedAt when a counter was last tapped, by the change that the tap went into
 */
@RecordBuilder
public record BoardGameState(
        @Nullable Match match,
        Scores scores,
        List<MatchResult> results,
        List<NamedSetup> setups,
        List<Event.DrawnPlayer> drawn,
        Map<String, Long> tappedAt,
        Today today)
        implements BoardGameStateBuilder.With {
    record NamedSetup(String name, MatchSetup setup, boolean secret) {}
}
