package centerpiece.boardgame;

import centerpiece.boardgame.BoardGameState.NamedSetup;
import centerpiece.game.Actor;
import centerpiece.game.Attendance;
import centerpiece.game.Copies;
import centerpiece.game.Fields;
import centerpiece.game.Moment;
import centerpiece.game.Refusal;
import centerpiece.game.Require;
import centerpiece.game.Role;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Changes to a game's set-up and its players. None of them loses a score, but for removing its player. */
final class ArrangeRules {
    private static final int MOST_SETUPS = 100;

    private ArrangeRules() {}

    static BoardGameState decide(
            BoardGameState state, Match match, Actor actor, BoardGameCommand.Arrange command, Moment moment) {
        return switch (command) {
            case BoardGameCommand.NameMatch name ->
                named(
                        state,
                        match,
                        Require.lineOrEmpty("The game's name", name.name(), PlayerDetails.MAX_NAME),
                        moment.now());
            case BoardGameCommand.SetMatchSetup set ->
                state.withMatch(setUp(
                        match,
                        Fields.changed(match.setup(), set.setup(), set.only()).checked(),
                        moment.now()));
            case BoardGameCommand.AddCategory add ->
                state.withMatch(categorised(match, Copies.plus(match.setup().categories(), add.name())));
            case BoardGameCommand.RemoveCategory remove ->
                state.withMatch(categorised(match, Copies.minus(match.setup().categories(), remove.name()::equals)));
            case BoardGameCommand.KeepScoresSecret keep ->
                state.withMatch(match.withSecret(keep.secret()))
                        .withScores(
                                keep.secret() ? state.scores() : state.scores().opened());
            case BoardGameCommand.AddPlayer add ->
                state.withMatch(match.withPlayers(
                        Copies.plus(match.players(), Lineups.added(match.players(), add.spot(), moment))));
            case BoardGameCommand.EditPlayer edit -> {
                Player player = match.player(edit.player());
                Match edited = match.with(player.with(Fields.changed(player.details(), edit.details(), edit.only())
                        .checked()));
                yield state.withMatch(
                        edited.player(player.id()).details().out()
                                ? ClockRules.movedOnFrom(edited, player, moment.now())
                                : edited);
            }
            case BoardGameCommand.RemovePlayer remove ->
                removed(state, match, match.player(remove.player()), moment.now());
            case BoardGameCommand.SeatPlayer seat ->
                state.withMatch(seated(match, actor, match.player(seat.player()), seat.seat(), moment.attendance()));
        };
    }

    /** Called as a game is played, so that setting up the next game before renaming it spoils nothing. */
    static BoardGameState remembering(BoardGameState state, Match match) {
        var setup = new NamedSetup(match.name(), match.setup(), match.secret());
        return state.setups().contains(setup)
                ? state
                : state.withSetups(state.setups().stream()
                        .map(known -> known.name().equals(match.name()) ? setup : known)
                        .toList());
    }

    private static BoardGameState named(BoardGameState state, Match match, String name, long now) {
        if (name.isEmpty()) {
            return Endings.renamed(state, match.withName(""));
        }
        NamedSetup known = state.setups().stream()
                .filter(one -> one.name().equalsIgnoreCase(name))
                .findFirst()
                .orElse(new NamedSetup(name, match.setup(), match.secret()));
        // A game that is over keeps the rules that it was decided by, and no name lays a secret open.
        Match recalled = match.ending() != null
                ? match
                : setUp(match, known.setup(), now).withSecret(match.secret() || known.secret());
        return Endings.renamed(
                state.withSetups(
                        Copies.last(Copies.plus(Copies.minus(state.setups(), known::equals), known), MOST_SETUPS)),
                recalled.withName(known.name()));
    }

    private static Match categorised(Match match, List<String> categories) {
        return match.withSetup(match.setup().withCategories(categories).checked());
    }

    private static Match setUp(Match match, MatchSetup setup, long now) {
        return match.withSetup(setup)
                .withClock(
                        setup.timesLike(match.setup())
                                ? match.clock()
                                : match.clock().rewound(match.setup(), now));
    }

    private static BoardGameState removed(BoardGameState state, Match match, Player player, long now) {
        List<Player> rest = Copies.minus(match.players(), player::equals);
        if (rest.isEmpty()) {
            throw Refusal.notNow("A game needs a player.");
        }
        TurnClock clock = ClockRules.movedOnFrom(match, player, now).clock();
        if (clock.turn().equals(player.id())) {
            clock = clock.passedTo(rest.getFirst().id(), match.setup(), 0, now);
        }
        return state.withMatch(match.withPlayers(rest).withClock(clock))
                .withScores(state.scores().without(change -> change.player().equals(player.id())));
    }

    private static Match seated(Match match, Actor actor, Player player, @Nullable String seat, Attendance attendance) {
        if (actor.role() == Role.PLAYER) {
            if (player.seat() != null && !actor.sitsAt(player.seat())) {
                throw Refusal.forbidden("{0} is taken.", player.title());
            }
            if (seat != null && !actor.sitsAt(seat)) {
                throw Refusal.forbidden("A phone speaks for its own seat.");
            }
        }
        if (seat != null && attendance.seat(seat).isEmpty()) {
            throw Refusal.missing("seat");
        }
        UnaryOperator<Player> vacated = one ->
                one.seat() == null ? one : one.seated(null).with(one.details().withName(""));
        return match.withPlayers(match.players().stream()
                .map(other -> {
                    if (other.equals(player)) {
                        return vacated.apply(other).seated(seat);
                    }
                    return seat != null && seat.equals(other.seat()) ? vacated.apply(other) : other;
                })
                .toList());
    }
}
