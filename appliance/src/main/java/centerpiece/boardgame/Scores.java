package centerpiece.boardgame;

import centerpiece.game.Copies;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A game's changes, oldest first, and what they add up to. */
record Scores(List<Change> changes) {
    static final Scores NONE = new Scores(List.of());
    static final int MOST_LINES = 50;
    private static final String ROUND = "Round ";

    /** The one rule of who knows what. A null phone stands for everyone. */
    Scores seenBy(@Nullable String phone) {
        return new Scores(changes.stream()
                .filter(change -> change.keeper() == null
                        || change.keeper().equals(phone)
                        || change.keeper().equals(Change.NOBODY))
                .map(change -> Change.NOBODY.equals(change.keeper()) ? change.withPoints(0) : change)
                .toList());
    }

    Scores opened() {
        return new Scores(
                changes.stream().map(change -> change.withKeeper(null)).toList());
    }

    Scores without(Predicate<Change> gone) {
        return new Scores(Copies.minus(changes, gone));
    }

    Scores replacing(Change next) {
        return new Scores(changes.stream()
                .map(change -> change.id().equals(next.id()) ? next : change)
                .toList());
    }

    long counted(Player player) {
        return changes.stream()
                .filter(change -> change.line() == null && change.player().equals(player.id()))
                .mapToLong(Change::points)
                .sum();
    }

    /** The latest entry on each line. */
    Map<String, Change> cells(Player player) {
        Map<String, Change> cells = new LinkedHashMap<>();
        for (Change change : changes) {
            if (change.line() != null && change.player().equals(player.id())) {
                cells.put(change.line(), change);
            }
        }
        return cells;
    }

    /** A team has one starting score, and all its players' points. */
    long total(Match match, Player player) {
        return match.setup().start()
                + match.players().stream()
                        .filter(player::scoresWith)
                        .mapToLong(mate -> counted(mate)
                                + cells(mate).values().stream()
                                        .mapToLong(Change::points)
                                        .sum())
                        .sum();
    }

    /** From 1. Those who tie share a place, and a team takes up one. */
    int place(Match match, Player player) {
        int better = match.setup().lowestWins() ? -1 : 1;
        long own = total(match, player);
        int rank = match.tieRank(player);
        return 1
                + (int) match.players().stream()
                        .filter(other -> {
                            int order = Long.compare(total(match, other), own);
                            return order == better || (order == 0 && match.tieRank(other) < rank);
                        })
                        .map(other -> Objects.toString(other.details().team(), other.id()))
                        .distinct()
                        .count();
    }

    /** The sheet's lines. One that holds a score stays, whatever becomes of the set-up. */
    List<String> lines(MatchSetup setup) {
        List<String> used = changes.stream()
                .flatMap(change -> Stream.ofNullable(change.line()))
                .distinct()
                .toList();
        Stream<String> offered = switch (setup.scoring()) {
            case COUNTER -> Stream.empty();
            case CATEGORIES -> setup.categories().stream();
            case ROUNDS -> {
                int last = IntStream.rangeClosed(1, MOST_LINES)
                        .filter(round -> used.contains(ROUND + round))
                        .max()
                        .orElse(0);
                yield IntStream.rangeClosed(1, Math.min(MOST_LINES, last + 1)).mapToObj(round -> ROUND + round);
            }
        };
        return Stream.concat(offered, used.stream()).distinct().toList();
    }
}
