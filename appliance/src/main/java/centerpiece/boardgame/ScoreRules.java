package centerpiece.boardgame;

import static java.util.Objects.requireNonNullElse;

import centerpiece.game.Actor;
import centerpiece.game.Copies;
import centerpiece.game.Moment;
import centerpiece.game.Outcome;
import centerpiece.game.Refusal;
import centerpiece.game.Require;
import centerpiece.game.Role;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Scoring and taking it back. What a phone does in secret changes nothing that anyone else is shown, heard or refused. */
final class ScoreRules {
    /** Taps this close together are one entry in the history. */
    static final int BURST_MS = 2000;

    /** For one player from one keeper. Past it, the oldest entries are added together. */
    static final int MOST_CHANGES = 100;

    private ScoreRules() {}

    static Outcome<BoardGameState> decide(
            BoardGameState state, Match match, Actor actor, BoardGameCommand.Score command, Moment moment) {
        String phone = actor.role() == Role.PLAYER ? actor.key() : null;
        String keeper = match.secret() ? requireNonNullElse(phone, Change.NOBODY) : null;
        List<Change> changes = state.scores().changes();
        long number = changes.isEmpty() ? 1 : changes.getLast().number() + 1;
        BoardGameState next = switch (command) {
            case BoardGameCommand.AddPoints add ->
                added(
                        state,
                        new Change(
                                moment.newId(),
                                number,
                                match.playedBy(actor, add.player()).id(),
                                null,
                                MatchSetup.points("The points", add.points()),
                                keeper),
                        moment.now());
            case BoardGameCommand.WriteScore write ->
                state.withScores(appended(
                        state.scores(),
                        new Change(
                                moment.newId(),
                                number,
                                match.playedBy(actor, write.player()).id(),
                                Require.line("The line's name", write.line(), MatchSetup.MAX_LINE),
                                MatchSetup.points("The points", write.points()),
                                keeper)));
            case BoardGameCommand.UndoChange undo -> {
                Change change = state.scores().seenBy(phone).changes().stream()
                        .filter(one -> one.id().equals(undo.change()))
                        .findFirst()
                        .orElseThrow(() -> Refusal.stale("That change has been undone already."));
                match.playedBy(actor, change.player());
                yield state.withScores(state.scores().without(one -> one.id().equals(change.id())));
            }
        };
        if (match.secret()) {
            return Outcome.of(next);
        }
        boolean reached = match.players().stream()
                .anyMatch(player -> match.setup().reachedBy(next.scores().total(match, player))
                        && !match.setup().reachedBy(state.scores().total(match, player)));
        return Outcome.of(next.withDrawn(List.of()), reached ? BoardGameCues.goal() : BoardGameCues.click());
    }

    private static BoardGameState added(BoardGameState state, Change change, long now) {
        if (Change.NOBODY.equals(change.keeper())) {
            // Whether a sum is out of range, or has come to nothing, would tell any table screen what it was.
            return state.withScores(appended(state.scores(), change));
        }
        Map<String, Long> recent = new HashMap<>(state.tappedAt());
        recent.values().removeIf(at -> at + BURST_MS <= now);
        List<Change> own = alike(state.scores(), change);
        long counter = change.points()
                + own.stream()
                        .filter(one -> one.line() == null)
                        .mapToLong(Change::points)
                        .sum();
        MatchSetup.points("A counter", Math.clamp(counter, Integer.MIN_VALUE, Integer.MAX_VALUE));
        boolean joins = !own.isEmpty() && recent.containsKey(own.getLast().id());
        Change entry = joins
                ? change.withId(own.getLast().id()).withPoints(own.getLast().points() + change.points())
                : change;
        Scores others = state.scores().without(one -> one.id().equals(entry.id()));
        recent.put(entry.id(), now);
        return state.withScores(entry.points() == 0 ? others : appended(others, entry))
                .withTappedAt(Map.copyOf(recent));
    }

    private static Scores appended(Scores before, Change change) {
        var scores = new Scores(Copies.plus(before.changes(), change));
        List<Change> own = alike(scores, change);
        if (own.stream()
                        .flatMap(one -> Stream.ofNullable(one.line()))
                        .distinct()
                        .count()
                > Scores.MOST_LINES) {
            throw Refusal.tooLarge("A score sheet has at most {0} lines.", Scores.MOST_LINES);
        }
        return own.size() > MOST_CHANGES ? folded(scores, own) : scores;
    }

    /** Drops the oldest entry that a later one on the same line can stand for. */
    private static Scores folded(Scores scores, List<Change> own) {
        Map<Optional<String>, Change> earliest = new HashMap<>();
        for (Change later : own) {
            Change older = earliest.putIfAbsent(Optional.ofNullable(later.line()), later);
            if (older != null) {
                int sum = Math.clamp((long) older.points() + later.points(), Integer.MIN_VALUE, Integer.MAX_VALUE);
                return scores.without(older::equals).replacing(later.line() == null ? later.withPoints(sum) : later);
            }
        }
        return scores;
    }

    private static List<Change> alike(Scores scores, Change change) {
        return scores.changes().stream()
                .filter(one -> one.player().equals(change.player()) && Objects.equals(one.keeper(), change.keeper()))
                .toList();
    }
}
