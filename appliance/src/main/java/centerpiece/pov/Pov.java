package centerpiece.pov;

import centerpiece.game.Actor;
import centerpiece.game.Attendance;
import centerpiece.game.Event;
import centerpiece.game.Game;
import centerpiece.game.Moment;
import centerpiece.game.Outcome;
import centerpiece.game.Refusal;
import centerpiece.game.Rows;
import centerpiece.game.Saved;
import centerpiece.game.Views;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;

public final class Pov implements Game<PovState, PovCommand> {
    public static final String NAME = "pov";

    record PileRow(String chosen, List<String> used) {}

    record BannedRow(List<PovCard> cards) {}

    private final List<Deck> shipped;

    /** The first deck is the default. */
    public Pov(List<Deck> shipped) {
        this.shipped = shipped;
    }

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public Class<PovCommand> commands() {
        return PovCommand.class;
    }

    @Override
    public PovState restore(Saved saved, Moment moment) {
        PileRow pile = saved.one("pile", PileRow.class)
                .orElse(new PileRow(shipped.getFirst().id(), List.of()));
        var library = new DeckLibrary(
                shipped,
                saved.all("deck/", Deck.class),
                pile.chosen(),
                pile.used(),
                saved.one("banned", BannedRow.class).map(BannedRow::cards).orElse(List.of()));
        Setup setup = saved.one("setup", Setup.class).orElse(Setup.FRESH);
        Match match = saved.one("match", Match.class)
                .map(kept -> kept.with(kept.round().restored(moment)).changingQueue(round -> round.restored(moment)))
                .orElse(null);
        return SetupRules.followSeats(new PovState(library, setup, match, Hands.OFF), moment);
    }

    /** The DM may be one of the guessers. */
    @Override
    public void withhold(Saved saved, Rows rows) {
        saved.one("match", Match.class)
                .map(match -> match.round().stage().before(Round.Stage.SCORED)
                        ? match.with(match.round().withheld())
                        : match)
                .ifPresent(match -> rows.put("match", match.changingQueue(Round::withheld)));
    }

    @Override
    public void save(PovState state, Rows rows) {
        DeckLibrary library = state.library();
        library.own().forEach((id, deck) -> rows.put("deck/" + id, deck));
        rows.put("pile", new PileRow(library.chosen(), library.used()));
        rows.put("banned", new BannedRow(library.banned()));
        rows.put("setup", state.setup());
        if (state.match() != null) {
            rows.put("match", state.match());
        }
    }

    @Override
    public Outcome<PovState> decide(PovState state, Actor actor, PovCommand command, Moment moment) {
        if (!(command instanceof PovCommand.Curate) && !moment.attendance().isPlaying(NAME)) {
            throw Refusal.stale("POV is not on the table.");
        }
        return markingLid(
                state,
                switch (command) {
                    case PovCommand.Prepare prepare -> SetupRules.decide(state, prepare, moment);
                    case PovCommand.Play play -> RoundRules.decide(state, actor, play, moment);
                    case PovCommand.Curate curate -> DeckRules.decide(state, curate, moment);
                });
    }

    @Override
    public Outcome<PovState> notice(PovState state, Event event, Moment moment) {
        boolean on = moment.attendance().isPlaying(NAME);
        return markingLid(
                state,
                switch (event) {
                    case Event.Deadline unused -> Outcome.of(Needle.dropped(state));
                    case Event.Disconnected(String connection)
                    when isHolding(state.hands(), connection) -> Outcome.of(Needle.dropped(state));
                    case Event.AttendanceChanged unused ->
                        Outcome.of(SetupRules.followSeats(on ? state : Needle.dropped(state), moment));
                    case Event.NewNight unused ->
                        Outcome.of(state.with(Setup.FRESH).playing(null));
                    case Event.Dealt dealt -> Outcome.of(SetupRules.dealt(state, dealt.teams(), moment));
                    case Event.KnobTurned(int steps) when on -> Needle.knobTurned(state, steps);
                    case Event.KnobPressed unused when on -> Needle.knobPressed(state);
                    default -> Outcome.of(state);
                });
    }

    @Override
    public OptionalLong nextDeadline(PovState state) {
        Hands.Hand hand = state.hands().needle();
        return hand == null ? OptionalLong.empty() : OptionalLong.of(hand.until());
    }

    @Override
    public void publicView(PovState state, Attendance attendance, Views views) {
        if (attendance.isPlaying(NAME)) {
            PovViews.forAll(state, attendance, views);
        }
    }

    @Override
    public void privateView(PovState state, Attendance attendance, Actor viewer, Views views) {
        if (viewer.isDm() || viewer.role().isTable()) {
            views.part(state.library(), PovViews::decks);
        }
        if (attendance.isPlaying(NAME)) {
            PovViews.forOne(state, viewer, views);
        }
    }

    private static boolean isHolding(Hands hands, String connection) {
        return connection.equals(hands.lid())
                || (hands.needle() != null && hands.needle().connection().equals(connection));
    }

    /** The buzzer marks the lid, whatever made it open or close. */
    private static Outcome<PovState> markingLid(PovState before, Outcome<PovState> outcome) {
        String holder = outcome.state().hands().lid();
        return Objects.equals(before.hands().lid(), holder)
                ? outcome
                : outcome.playing(List.of(PovCues.lid(holder != null)));
    }
}
