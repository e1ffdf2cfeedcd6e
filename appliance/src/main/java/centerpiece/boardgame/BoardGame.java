package centerpiece.boardgame;

import centerpiece.game.Actor;
import centerpiece.game.Attendance;
import centerpiece.game.Event;
import centerpiece.game.Game;
import centerpiece.game.Moment;
import centerpiece.game.Outcome;
import centerpiece.game.Refusal;
import centerpiece.game.RingLight;
import centerpiece.game.Role;
import centerpiece.game.Rows;
import centerpiece.game.Saved;
import centerpiece.game.Spot;
import centerpiece.game.Views;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

public final class BoardGame implements Game<BoardGameState, BoardGameCommand> {
    private static final String NAME = "boardgame";

    record SetupsRow(List<BoardGameState.NamedSetup> setups) {}

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public Class<BoardGameCommand> commands() {
        return BoardGameCommand.class;
    }

    @Override
    public BoardGameState restore(Saved saved, Moment moment) {
        return new BoardGameState(
                saved.one("match", Match.class).orElse(null),
                new Scores(saved.all("change/", Change.class).values().stream()
                        .sorted(Comparator.comparingLong(Change::number))
                        .toList()),
                saved.all("result/", MatchResult.class).values().stream()
                        .sorted(Comparator.comparingLong(MatchResult::number))
                        .toList(),
                saved.one("setups", SetupsRow.class).map(SetupsRow::setups).orElse(List.of()),
                List.of(),
                Map.of(),
                Today.UNKNOWN);
    }

    @Override
    public void save(BoardGameState state, Rows rows) {
        Match match = state.match();
        if (match != null) {
            rows.put(
                    "match",
                    match.withClock(match.clock().stoppedAt(match.clock().turnMs())));
        }
        state.scores().changes().forEach(change -> rows.put("change/" + change.id(), change));
        state.results().forEach(result -> rows.put("result/" + result.id(), result));
        rows.put("setups", new SetupsRow(state.setups()));
    }

    /** The DM may be one of the players. */
    @Override
    public void withhold(Saved saved, Rows rows) {
        saved.all("change/", Change.class).forEach((id, change) -> {
            if (change.keeper() != null) {
                rows.put("change/" + id, change.withPoints(0));
            }
        });
    }

    @Override
    public Outcome<BoardGameState> decide(BoardGameState state, Actor actor, BoardGameCommand command, Moment moment) {
        if (!(command instanceof BoardGameCommand.Remember)
                && !moment.attendance().isPlaying(NAME)) {
            throw Refusal.stale("No board game is on the table.");
        }
        return settled(
                state,
                switch (command) {
                    case BoardGameCommand.Remember remember ->
                        Outcome.of(Endings.remember(state, remember, moment.now()));
                    case BoardGameCommand.NewMatch start -> Outcome.of(Lineups.decide(state, start, moment));
                    case BoardGameCommand.InMatch move -> play(state, actor, move, moment);
                },
                moment.attendance(),
                moment.attendance());
    }

    @Override
    public Outcome<BoardGameState> notice(BoardGameState state, Event event, Moment moment) {
        Attendance attendance = moment.attendance();
        boolean on = attendance.isPlaying(NAME);
        Match match = state.match();
        return switch (event) {
            case Event.Deadline unused
            when match != null -> ClockRules.wake(match, moment.now()).map(state::withMatch);
            case Event.Started unused
            when on && match != null -> Outcome.of(state, BoardGameCues.lit(BoardGameCues.light(match)));
            case Event.Drawn drawn
            when drawn.players().size() > 1 -> {
                BoardGameState offered = state.withDrawn(drawn.players());
                yield settled(
                        state,
                        Outcome.of(on ? Lineups.takingDraw(offered, false, moment) : offered),
                        attendance,
                        attendance);
            }
            case Event.AttendanceChanged(Attendance before) -> {
                BoardGameState next = state;
                if (on && !before.isPlaying(NAME)) {
                    next = Lineups.takingDraw(state, true, moment);
                } else if (!on && match != null && match.clock().since() != null) {
                    next = state.withMatch(match.withClock(match.clock().paused(moment.now())));
                }
                yield settled(state, Outcome.of(next), before, attendance);
            }
            case Event.KnobPressed unused
            when on && match != null && match.ending() == null ->
                settled(
                        state,
                        Outcome.of(state.withMatch(ClockRules.knobPressed(match, moment.now()))),
                        attendance,
                        attendance);
            case Event.NewNight unused ->
                settled(
                        state,
                        Outcome.of(state.withMatch(null).withScores(Scores.NONE).withDrawn(List.of())),
                        attendance,
                        attendance);
            default -> Outcome.of(state);
        };
    }

    @Override
    public OptionalLong nextDeadline(BoardGameState state) {
        return state.match() == null ? OptionalLong.empty() : ClockRules.nextDeadline(state.match());
    }

    @Override
    public void publicView(BoardGameState state, Attendance attendance, Views views) {
        if (attendance.isPlaying(NAME) && state.match() != null) {
            BoardGameViews.forAll(state, state.match(), views);
        }
    }

    @Override
    public void privateView(BoardGameState state, Attendance attendance, Actor viewer, Views views) {
        if (viewer.isDm() || viewer.role().isTable() || (viewer.role() == Role.PLAYER && attendance.isPlaying(NAME))) {
            views.part(state.results(), BoardGameViews::results);
        }
        if (attendance.isPlaying(NAME) && state.match() != null) {
            BoardGameViews.forOne(state, state.match(), viewer, views);
        }
    }

    private static Outcome<BoardGameState> play(
            BoardGameState state, Actor actor, BoardGameCommand.InMatch command, Moment moment) {
        Match match = state.match();
        if (match == null || !match.id().equals(command.match())) {
            throw Refusal.stale("That game is over.");
        }
        if (match.ending() != null
                && !(command instanceof BoardGameCommand.Conclude || command instanceof BoardGameCommand.NameMatch)) {
            throw Refusal.notNow("The game has ended. Go back to it first.");
        }
        BoardGameState played = ArrangeRules.remembering(state, match);
        return switch (command) {
            case BoardGameCommand.Arrange arrange ->
                Outcome.of(ArrangeRules.decide(state, match, actor, arrange, moment));
            // Others can recall a remembered set-up, and would learn from it that a secret score was entered.
            case BoardGameCommand.Score score ->
                ScoreRules.decide(match.secret() ? state : played, match, actor, score, moment);
            case BoardGameCommand.Time time ->
                Outcome.of(played.withDrawn(List.of()).withMatch(ClockRules.decide(match, actor, time, moment.now())));
            case BoardGameCommand.Conclude end -> Endings.decide(played, match, end, moment.now());
        };
    }

    /** Whatever made the change, names follow their seats, the selector hears of them, and the ring shows the turn. */
    private static Outcome<BoardGameState> settled(
            BoardGameState before, Outcome<BoardGameState> changed, Attendance earlier, Attendance attendance) {
        Outcome<BoardGameState> outcome = changed.map(state -> followingSeats(state, attendance));
        Match was = before.match();
        Match match = outcome.state().match();
        if (!names(match).equals(names(was))) {
            outcome = outcome.announcing(new Event.PlayersNamed(names(match)));
        }
        if (was != null
                && match != null
                && was.id().equals(match.id())
                && !was.clock().turn().equals(match.clock().turn())) {
            outcome = outcome.playing(List.of(BoardGameCues.turn()));
        }
        RingLight light = light(match, attendance);
        boolean lit = outcome.cues().stream().anyMatch(cue -> cue.feedback().light() != null);
        // The same light is shown anew for a glass that is turned over, and for a turn whose overtime has made it red.
        boolean restarted = was != null
                && match != null
                && match.clock().turnMs() < was.clock().turnMs();
        boolean turnedOver = was != null
                && match != null
                && light.shape() == RingLight.Shape.DRAIN
                && !match.clock().equals(was.clock());
        return !lit && (restarted || turnedOver || !light.equals(light(was, earlier)))
                ? outcome.playing(List.of(BoardGameCues.lit(light)))
                : outcome;
    }

    private static BoardGameState followingSeats(BoardGameState state, Attendance attendance) {
        Match match = state.match();
        if (match == null) {
            return state;
        }
        List<Player> players = match.players().stream()
                .map(player -> player.following(attendance))
                .toList();
        return players.equals(match.players()) ? state : state.withMatch(match.withPlayers(players));
    }

    private static RingLight light(@Nullable Match match, Attendance attendance) {
        return match != null && attendance.isPlaying(NAME) ? BoardGameCues.light(match) : RingLight.OFF;
    }

    private static Map<Spot, String> names(@Nullable Match match) {
        return match == null
                ? Map.of()
                : match.players().stream()
                        .collect(Collectors.toMap(
                                player -> player.details().spot(),
                                player -> player.details().name(),
                                (one, other) -> one));
    }
}
