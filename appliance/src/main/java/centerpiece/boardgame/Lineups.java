package centerpiece.boardgame;

import static java.util.Objects.requireNonNullElse;

import centerpiece.game.Copies;
import centerpiece.game.Event;
import centerpiece.game.Moment;
import centerpiece.game.PlayerColours;
import centerpiece.game.Refusal;
import centerpiece.game.Require;
import centerpiece.game.Spot;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Who plays a new game, and where they sit. */
final class Lineups {
    static final int MOST_PLAYERS = 10;

    /** The middles of the bottom, left, top and right edges, which is clockwise. */
    private static final List<Spot> EDGES =
            List.of(new Spot(0.5, 1), new Spot(0, 0.5), new Spot(0.5, 0), new Spot(1, 0.5));

    /** The edge that each further player goes to. The long edges take more. */
    private static final List<Integer> FILLING = List.of(0, 2, 1, 3, 0, 2, 0, 2, 1, 3);

    private Lineups() {}

    static BoardGameState decide(BoardGameState state, BoardGameCommand.NewMatch command, Moment moment) {
        Match old = state.match();
        if (!Objects.equals(command.match(), old == null ? null : old.id())) {
            throw Refusal.stale("Another game has started already.");
        }
        if (Objects.equals(command.ended(), true) && (old == null || !old.revealed())) {
            throw Refusal.stale("That game is not over.");
        }
        return started(
                state,
                switch (command.lineup()) {
                    case COUNTED ->
                        counted(
                                Require.between(
                                        "The number of players",
                                        requireNonNullElse(command.players(), 0),
                                        1,
                                        MOST_PLAYERS),
                                moment);
                    case DRAWN -> {
                        if (state.drawn().isEmpty()) {
                            throw Refusal.notNow("Draw first: everyone holds a finger on the panel.");
                        }
                        yield drawn(state, moment);
                    }
                    case SAME -> {
                        if (old == null) {
                            throw Refusal.notNow("No game has been played yet.");
                        }
                        yield old.players().stream()
                                .map(player -> player.with(player.details().withOut(false)))
                                .toList();
                    }
                },
                moment);
    }

    /**
     * Starts a game from the waiting draw, unless that would throw one away. Over a game that is on the table already, a
     * draw of another number of fingers may be about something else, so it too is only offered.
     */
    static BoardGameState takingDraw(BoardGameState state, boolean arriving, Moment moment) {
        Match old = state.match();
        boolean free = old == null
                || ((old.revealed() || isUntouched(old, state.scores()))
                        && (arriving || old.players().size() == state.drawn().size()));
        return free && !state.drawn().isEmpty() ? started(state, drawn(state, moment), moment) : state;
    }

    static Player added(List<Player> others, Spot spot, Moment moment) {
        int number = IntStream.rangeClosed(1, MOST_PLAYERS)
                .filter(free -> others.stream().noneMatch(other -> other.number() == free))
                .findFirst()
                .orElseThrow(() -> Refusal.tooLarge("A game has at most {0} players.", MOST_PLAYERS));
        String colour = Copies.minus(
                        PlayerColours.DEFAULT,
                        taken ->
                                others.stream().anyMatch(other -> other.colour().equals(taken)))
                .getFirst();
        return new Player(moment.newId(), number, colour, new PlayerDetails("", spot, null, false).checked(), null);
    }

    /** A secret game never counts as untouched, since that would tell whether anyone has scored. */
    private static boolean isUntouched(Match match, Scores scores) {
        TurnClock clock = match.clock();
        return !match.secret()
                && scores.changes().isEmpty()
                && clock.since() == null
                && clock.turnMs() == 0
                && clock.times().values().stream().allMatch(time -> time.usedMs() == 0);
    }

    private static BoardGameState started(BoardGameState state, List<Player> players, Moment moment) {
        Match old = state.match();
        var fresh = new Match(
                moment.newId(),
                "",
                MatchSetup.DEFAULT,
                false,
                players,
                TurnClock.first(players.getFirst().id()),
                null);
        return state.withMatch(
                        old == null
                                ? fresh
                                : fresh.withName(old.name())
                                        .withSetup(old.setup())
                                        .withSecret(old.secret()))
                .withScores(Scores.NONE)
                .withDrawn(List.of())
                .withTappedAt(Map.of());
    }

    private static List<Player> counted(int count, Moment moment) {
        List<Player> players = new ArrayList<>();
        for (int edge = 0; edge < EDGES.size(); edge++) {
            Spot middle = EDGES.get(edge);
            int here = Collections.frequency(FILLING.subList(0, count), edge);
            for (int i = 0; i < here; i++) {
                double along = 1.6 * ((i + 0.5) / here - 0.5);
                players.add(added(
                        players,
                        new Spot(middle.x() + along * (0.5 - middle.y()), middle.y() + along * (middle.x() - 0.5)),
                        moment));
            }
        }
        return List.copyOf(players);
    }

    /** With as many fingers as the last game had players, people are taken to sit where they sat, and keep their names. */
    private static List<Player> drawn(BoardGameState state, Moment moment) {
        List<Event.DrawnPlayer> round = state.drawn().stream()
                .sorted(Comparator.comparingDouble(finger -> finger.spot().turn()))
                .toList();
        Match old = state.match();
        List<Player> before =
                old == null || old.players().size() != round.size() ? List.of() : linedUp(old.players(), round);
        return state.drawn().stream()
                .map(finger -> {
                    Player was = before.isEmpty() ? null : before.get(round.indexOf(finger));
                    return new Player(
                            moment.newId(),
                            finger.number(),
                            finger.colour(),
                            new PlayerDetails(
                                    was == null ? "" : was.details().name(), finger.spot(), finger.team(), false),
                            was == null ? null : was.seat());
                })
                .toList();
    }

    /** The players clockwise, starting from whichever puts them nearest to these fingers. */
    private static List<Player> linedUp(List<Player> players, List<Event.DrawnPlayer> fingers) {
        List<Player> round = players.stream()
                .sorted(Comparator.comparingDouble(
                        player -> player.details().spot().turn()))
                .toList();
        return IntStream.range(0, round.size())
                .mapToObj(shift -> Stream.concat(
                                round.stream().skip(shift), round.stream().limit(shift))
                        .toList())
                .min(Comparator.comparingDouble(turned -> IntStream.range(0, turned.size())
                        .mapToDouble(i -> turned.get(i)
                                .details()
                                .spot()
                                .distanceTo(fingers.get(i).spot()))
                        .sum()))
                .orElseThrow();
    }
}
