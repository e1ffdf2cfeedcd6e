package centerpiece.boardgame;

import static java.util.Objects.requireNonNullElse;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A finished game, under its match's id.
 *
 * @param number later ones are higher
 * @param date as {@code 2027-01-31}
 * @param finishes first place first
 */
@RecordBuilder
public record MatchResult(String id, long number, String name, String date, List<Finish> finishes)
        implements MatchResultBuilder.With {
    public record Finish(
            String player,
            String name,
            String colour,
            @Nullable Integer team,
            int place,
            long score,
            long usedMs) {}

    static List<Finish> finishes(Match match, Scores scores) {
        return match.players().stream()
                .map(player -> new Finish(
                        player.id(),
                        player.title(),
                        player.colour(),
                        player.details().team(),
                        scores.place(match, player),
                        scores.total(match, player),
                        match.clock().of(player.id()).usedMs()))
                .sorted(Comparator.comparingInt(Finish::place)
                        .thenComparingInt(finish -> requireNonNullElse(finish.team(), -1)))
                .toList();
    }
}
