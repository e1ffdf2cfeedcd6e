package centerpiece.boardgame;

import centerpiece.game.Actor;
import centerpiece.game.Copies;
import centerpiece.game.Key;
import centerpiece.game.View;
import centerpiece.game.Views;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Every score here is worked out from {@link Scores#seenBy}, but for the places that have been revealed. */
final class BoardGameViews {
    private static final int RESULTS_SHOWN = 50;

    private BoardGameViews() {}

    /**
     * @param order the players' ids
     * @param drawn how many fingers were in a draw that is on offer as the next game, or 0
     */
    @Key("match")
    record MatchView(String id, String name, MatchSetup setup, boolean secret, List<String> order, int drawn)
            implements View {}

    /** The times leave out the turn in progress. {@code allowedMs} is null while the clock counts up. */
    @Key("player/")
    record PlayerView(
            String id,
            int number,
            String colour,
            String title,
            PlayerDetails details,
            @Nullable String seat,
            long usedMs,
            @Nullable Long allowedMs)
            implements View {}

    /**
     * By player. A secret total is null, and so is a place.
     *
     * @param counted the part of the total that is on the counter and not on the sheet
     * @param next the sheet's first line that this player has not filled
     */
    @Key("score/")
    record ScoreView(
            @Nullable Long total,
            @Nullable Integer place,
            boolean reached,
            long counted,
            List<Cell> cells,
            @Nullable String next)
            implements View {}

    record Cell(String line, @Nullable Integer points) {}

    @Key("score-sheet")
    record ScoreSheetView(List<String> lines) implements View {}

    /** {@code index} counts only what this screen is shown. */
    @Key("change/")
    record ChangeView(
            String id,
            int index,
            String player,
            @Nullable String line,
            @Nullable Integer points) implements View {}

    /** The turn has lasted {@code spentMs}, or while the clock runs, since {@code startedAt}. So running changes nothing here. */
    @Key("turn-clock")
    record TurnClockView(
            String turn,
            String next,
            boolean reversed,
            long spentMs,
            @Nullable Long startedAt) implements View {}

    /** The places that have been revealed, best first, and how many players above them have not. */
    @Key("match-end")
    record MatchEndView(int hidden, List<MatchResult.Finish> finishes) implements View {}

    @Key("finished/")
    record ResultView(MatchResult result) implements View {}

    /** The names whose set-ups the box remembers, the latest first. */
    @Key("known-games")
    record KnownGamesView(List<String> names) implements View {}

    static void forAll(BoardGameState state, Match match, Views views) {
        TurnClock clock = match.clock();
        Long since = clock.since();
        views.put(new MatchView(
                match.id(),
                match.name(),
                match.setup(),
                match.secret(),
                match.players().stream().map(Player::id).toList(),
                state.drawn().size()));
        views.put(new TurnClockView(
                clock.turn(),
                match.next().id(),
                clock.reversed(),
                since == null ? clock.turnMs() : 0,
                since == null ? null : Long.valueOf(since - clock.turnMs())));
        Scores open = state.scores().seenBy(null);
        List<String> lines = open.lines(match.setup());
        views.put(new ScoreSheetView(lines));
        for (Player player : match.players()) {
            views.put(
                    player.id(),
                    new PlayerView(
                            player.id(),
                            player.number(),
                            player.colour(),
                            player.title(),
                            player.details(),
                            player.seat(),
                            clock.of(player.id()).usedMs(),
                            clock.allowedMs(match.setup(), player.id())));
            views.put(player.id(), score(match, open, player, lines, !match.hidesScores()));
        }
        Match.Ending ending = match.ending();
        if (ending != null) {
            views.put(new MatchEndView(
                    ending.hidden(),
                    MatchResult.finishes(match, state.scores()).stream()
                            .skip(ending.hidden())
                            .toList()));
        }
    }

    static void forOne(BoardGameState state, Match match, Actor viewer, Views views) {
        if (viewer.role().isTable()) {
            views.put(new KnownGamesView(state.setups().reversed().stream()
                    .map(BoardGameState.NamedSetup::name)
                    .toList()));
            views.part(state.scores().seenBy(null), BoardGameViews::history);
        }
        for (Player player : match.players()) {
            if (viewer.sitsAt(player.seat())) {
                Scores known = state.scores().seenBy(viewer.key());
                List<String> lines = known.lines(match.setup());
                views.put(new ScoreSheetView(lines));
                views.put(player.id(), score(match, known, player, lines, true));
                history(known.without(change -> !change.player().equals(player.id())), views);
            }
        }
    }

    static void results(List<MatchResult> results, Views views) {
        Copies.last(results, RESULTS_SHOWN).forEach(result -> views.put(result.id(), new ResultView(result)));
    }

    private static void history(Scores scores, Views views) {
        for (int i = 0; i < scores.changes().size(); i++) {
            Change change = scores.changes().get(i);
            views.put(
                    change.id(), new ChangeView(change.id(), i, change.player(), change.line(), change.shownPoints()));
        }
    }

    private static ScoreView score(Match match, Scores scores, Player player, List<String> lines, boolean withTotal) {
        Map<String, Change> cells = scores.cells(player);
        long total = scores.total(match, player);
        return new ScoreView(
                withTotal ? Long.valueOf(total) : null,
                match.hidesScores() ? null : Integer.valueOf(scores.place(match, player)),
                withTotal && match.setup().reachedBy(total),
                scores.counted(player),
                cells.entrySet().stream()
                        .map(cell -> new Cell(cell.getKey(), cell.getValue().shownPoints()))
                        .toList(),
                lines.stream()
                        .filter(line -> !cells.containsKey(line))
                        .findFirst()
                        .orElse(null));
    }
}
