package centerpiece.selector;

import static java.util.Objects.requireNonNullElse;

import centerpiece.game.Actor;
import centerpiece.game.Attendance;
import centerpiece.game.Event;
import centerpiece.game.Fields;
import centerpiece.game.Game;
import centerpiece.game.Moment;
import centerpiece.game.Outcome;
import centerpiece.game.Refusal;
import centerpiece.game.Rows;
import centerpiece.game.Saved;
import centerpiece.game.Views;
import centerpiece.selector.Draw.Phase;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;

public final class Selector implements Game<SelectorState, SelectorCommand> {
    record OrderRow(List<SelectorState.Turn> turns) {}

    @Override
    public String name() {
        return "selector";
    }

    @Override
    public Class<SelectorCommand> commands() {
        return SelectorCommand.class;
    }

    @Override
    public SelectorState restore(Saved saved, Moment moment) {
        return new SelectorState(
                saved.one("settings", SelectorSettings.class).orElse(SelectorSettings.DEFAULT),
                saved.one("options", DrawOptions.class).orElse(DrawOptions.DEFAULT),
                saved.one("order", OrderRow.class).map(OrderRow::turns).orElse(List.of()),
                false,
                0,
                Draw.NONE,
                Glass.CLEAR);
    }

    @Override
    public void save(SelectorState state, Rows rows) {
        rows.put("settings", state.settings());
        rows.put("options", state.chosen());
        rows.put("order", new OrderRow(state.order()));
    }

    @Override
    public Outcome<SelectorState> decide(SelectorState state, Actor actor, SelectorCommand command, Moment moment) {
        return switch (command) {
            case SelectorCommand.Touch touch -> {
                if (moment.attendance().game() != null && !state.pulledUp()) {
                    throw Refusal.stale("The selector is not on the table.");
                }
                yield Collecting.touch(state, actor.connection(), touch, moment);
            }
            case SelectorCommand.SetDrawOptions set ->
                Outcome.of(betweenDraws(state)
                        .tuned(state.settings(), state.chosen().changed(set.options(), set.only())));
            case SelectorCommand.SetSelectorSettings set ->
                Outcome.of(state.tuned(
                        Fields.changed(
                                        state.settings(),
                                        requireNonNullElse(set.settings(), SelectorSettings.DEFAULT),
                                        set.only())
                                .checked(state.settings()),
                        state.chosen()));
            case SelectorCommand.SetPlayerColour set ->
                Outcome.of(state.tuned(state.settings().colouring(set.number(), set.colour()), state.chosen()));
            case SelectorCommand.PullUpSelector pull ->
                pull.up()
                        ? Outcome.of(betweenDraws(state)
                                .idle(moment.attendance().game() != null)
                                .with(Glass.CLEAR))
                        : putAway(state);
            case SelectorCommand.DismissDraw dismiss -> {
                if (state.draw().phase() != Phase.WINNER || !state.draw().id().equals(dismiss.draw())) {
                    throw Refusal.stale("That result is no longer showing.");
                }
                Outcome<SelectorState> away = putAway(state);
                yield moment.attendance().game() == null && state.glass().isWaiting()
                        ? Collecting.open(away.state(), moment)
                        : away;
            }
            case SelectorCommand.ClearDrawOrder unused -> Outcome.of(state.withOrder(List.of()));
        };
    }

    @Override
    public Outcome<SelectorState> notice(SelectorState state, Event event, Moment moment) {
        return switch (event) {
            case Event.Deadline unused -> Drawing.advance(state, moment);
            case Event.Disconnected gone ->
                Collecting.touch(state, gone.connection(), new SelectorCommand.TouchCancel(null), moment);
            case Event.AttendanceChanged(Attendance before)
            when !Objects.equals(before.game(), moment.attendance().game()) -> putAway(state.with(Glass.CLEAR));
            case Event.NewNight unused -> putAway(state.withOrder(List.of()));
            case Event.PlayersNamed named ->
                Outcome.of(state.withOrder(state.order().stream()
                        .map(turn -> turn.named(named.names()))
                        .toList()));
            case Event.DealWanted wanted -> Drawing.deal(state, wanted, moment);
            default -> Outcome.of(state);
        };
    }

    @Override
    public OptionalLong nextDeadline(SelectorState state) {
        long deadline = state.draw().phase() == Phase.WINNER
                ? Math.min(state.draw().deadline(), Collecting.opensAt(state))
                : state.draw().deadline();
        return deadline == Long.MAX_VALUE ? OptionalLong.empty() : OptionalLong.of(deadline);
    }

    @Override
    public void publicView(SelectorState state, Attendance attendance, Views views) {
        SelectorViews.forAll(state, views);
    }

    @Override
    public void privateView(SelectorState state, Attendance attendance, Actor viewer, Views views) {
        SelectorViews.forOne(state, viewer, views);
    }

    private static SelectorState betweenDraws(SelectorState state) {
        if (state.draw().phase() != Phase.SCREENSAVER) {
            throw Refusal.notNow("Wait for the draw to finish.");
        }
        return state;
    }

    private static Outcome<SelectorState> putAway(SelectorState state) {
        return state.draw().phase() == Phase.SCREENSAVER
                ? Outcome.of(state.idle(false))
                : Outcome.of(state.idle(false), SelectorCues.darkness());
    }
}
