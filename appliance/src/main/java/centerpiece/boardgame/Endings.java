package centerpiece.boardgame;

import static java.util.Objects.requireNonNullElse;

import centerpiece.game.Copies;
import centerpiece.game.Outcome;
import centerpiece.game.Refusal;
import java.util.List;
import java.util.function.UnaryOperator;

/** Ending a game, revealing it, and keeping its result. A result is kept only once it holds no secret. */
final class Endings {
    static final int MOST_RESULTS = 1000;

    private Endings() {}

    static Outcome<BoardGameState> decide(
            BoardGameState state, Match match, BoardGameCommand.Conclude command, long now) {
        Match.Ending ending = match.ending();
        return switch (command) {
            case BoardGameCommand.FinishMatch finish -> {
                if (ending != null) {
                    throw Refusal.stale("The game is over already.");
                }
                TurnClock clock = match.clock()
                        .passedTo(match.clock().turn(), match.setup(), 0, now)
                        .paused(now);
                yield showing(
                        state,
                        match.withClock(clock),
                        new Match.Ending(
                                Today.checked(finish.date()),
                                match.secret() ? match.players().size() : 0,
                                null),
                        now);
            }
            case BoardGameCommand.RevealPlace reveal -> {
                if (ending == null
                        || ending.hidden() == 0
                        || reveal.shown() != match.players().size() - ending.hidden()) {
                    throw Refusal.stale("That place is not the next to be revealed.");
                }
                List<MatchResult.Finish> finishes = MatchResult.finishes(match, state.scores());
                int place = finishes.get(ending.hidden() - 1).place();
                yield showing(
                        state,
                        match,
                        new Match.Ending(
                                ending.date(),
                                (int) finishes.stream()
                                        .filter(finish -> finish.place() < place)
                                        .count(),
                                null),
                        now);
            }
            case BoardGameCommand.BreakTie tie -> untied(state, match, tie);
            case BoardGameCommand.ResumeMatch unused -> {
                if (ending == null) {
                    throw Refusal.stale("The game is not over.");
                }
                yield Outcome.of(without(state, match.id()).withMatch(match.withEnding(null)));
            }
        };
    }

    static BoardGameState remember(BoardGameState state, BoardGameCommand.Remember command, long now) {
        return switch (command) {
            case BoardGameCommand.ReportDate report -> {
                String date = Today.checked(report.date());
                List<String> guessed = state.today().at(now).guessed();
                yield changing(state, result -> guessed.contains(result.id()) ? result.withDate(date) : result)
                        .withToday(new Today(date, List.of(), now + Today.NIGHT_MS));
            }
            case BoardGameCommand.RemoveResult remove -> {
                if (state.results().stream().noneMatch(result -> result.id().equals(remove.finished()))) {
                    throw Refusal.missing("result");
                }
                yield without(state, remove.finished());
            }
        };
    }

    /** A game that is named after its end is listed under that name. */
    static BoardGameState renamed(BoardGameState state, Match match) {
        return changing(state, result -> result.id().equals(match.id()) ? result.withName(match.name()) : result)
                .withMatch(match);
    }

    private static Outcome<BoardGameState> untied(BoardGameState state, Match before, BoardGameCommand.BreakTie tie) {
        Match.Ending ending = before.ending();
        Player winner = before.player(tie.player());
        // Before the reveal is over, even the refusal must not depend on a score.
        if (ending == null
                || ending.hidden() > 0
                || state.scores().place(before, winner) != tie.place()
                || before.players().stream()
                        .noneMatch(other ->
                                !other.scoresWith(winner) && state.scores().place(before, other) == tie.place())) {
            throw Refusal.stale("There is no such tie.");
        }
        Match match = before.withEnding(new Match.Ending(ending.date(), 0, Copies.plus(ending.ahead(), winner.id())));
        List<MatchResult.Finish> finishes = MatchResult.finishes(match, state.scores());
        return Outcome.of(
                changing(state, result -> result.id().equals(match.id()) ? result.withFinishes(finishes) : result)
                        .withMatch(match),
                tie.place() == 1 ? BoardGameCues.finale(winner) : BoardGameCues.reveal());
    }

    private static Outcome<BoardGameState> showing(BoardGameState state, Match before, Match.Ending ending, long now) {
        Match match = before.withEnding(ending);
        if (ending.hidden() > 0) {
            return Outcome.of(state.withMatch(match), BoardGameCues.reveal());
        }
        Today today = state.today().at(now);
        var result = new MatchResult(
                match.id(),
                state.results().isEmpty() ? 1 : state.results().getLast().number() + 1,
                match.name(),
                requireNonNullElse(today.date(), ending.date()),
                MatchResult.finishes(match, state.scores()));
        return Outcome.of(
                state.withMatch(match)
                        .withScores(state.scores().opened())
                        .withResults(Copies.last(Copies.plus(state.results(), result), MOST_RESULTS))
                        .withToday(
                                today.date() != null
                                        ? today
                                        : new Today(
                                                null,
                                                Copies.last(Copies.plus(today.guessed(), result.id()), MOST_RESULTS),
                                                now + Today.NIGHT_MS)),
                BoardGameCues.finale(match.player(result.finishes().getFirst().player())));
    }

    private static BoardGameState without(BoardGameState state, String id) {
        return state.withResults(
                Copies.minus(state.results(), result -> result.id().equals(id)));
    }

    private static BoardGameState changing(BoardGameState state, UnaryOperator<MatchResult> change) {
        return state.withResults(state.results().stream().map(change).toList());
    }
}
