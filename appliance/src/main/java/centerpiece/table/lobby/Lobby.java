package centerpiece.table.lobby;

import static java.util.Objects.requireNonNull;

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
import centerpiece.game.Words;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import org.jspecify.annotations.Nullable;

public final class Lobby implements Game<LobbyState, LobbyCommand> {
    record NightRow(
            List<LobbyState.SavedSeat> chairs,
            @Nullable String game,
            @Nullable Words notice) {}

    private final Set<String> games;

    /** Takes the names of the games that the table can be switched to. */
    public Lobby(Set<String> games) {
        this.games = games;
    }

    @Override
    public String name() {
        return "lobby";
    }

    @Override
    public Class<LobbyCommand> commands() {
        return LobbyCommand.class;
    }

    @Override
    public LobbyState restore(Saved saved, Moment moment) {
        NightRow row = saved.one("night", NightRow.class).orElse(new NightRow(List.of(), null, null));
        return new LobbyState(row.chairs(), row.game(), "", true, row.notice());
    }

    @Override
    public void save(LobbyState night, Rows rows) {
        rows.put("night", new NightRow(night.chairs(), night.game(), night.notice()));
    }

    @Override
    public Outcome<LobbyState> decide(LobbyState night, Actor actor, LobbyCommand command, Moment moment) {
        Outcome<LobbyState> outcome = Outcome.of(
                switch (command) {
                    case LobbyCommand.TakeSeat take -> Seating.take(night, actor, take.name(), moment);
                    case LobbyCommand.EnsureSeat ensure -> Seating.ensure(night, actor, ensure.name(), moment);
                    case LobbyCommand.LeaveSeat unused -> Seating.remove(night, actor.seat());
                    case LobbyCommand.AddSeat add -> Seating.add(night, add.name(), null, moment);
                    case LobbyCommand.RenameSeat rename -> Seating.rename(night, rename.seat(), rename.name());
                    case LobbyCommand.RemoveSeat remove -> Seating.remove(night, remove.seat());
                    case LobbyCommand.ReleasePhone release -> Seating.setPhone(night, release.seat(), null);
                    case LobbyCommand.SwitchGame change -> switchTo(night, change.game());
                    case LobbyCommand.NewNight unused -> night.withChairs(List.of());
                    case LobbyCommand.DismissNotice unused -> night.withNotice(null);
                    case LobbyCommand.ReportNotice report -> night.withNotice(report.notice());
                    case LobbyCommand.ReportAddress report ->
                        new LobbyState(night.chairs(), night.game(), report.joinUrl(), night.saving(), night.notice());
                    case LobbyCommand.ReportSaving report ->
                        new LobbyState(night.chairs(), night.game(), night.joinUrl(), report.working(), night.notice());
                });
        return switch (command) {
            case LobbyCommand.NewNight unused -> outcome.announcing(new Event.NewNight());
            case LobbyCommand.LeaveSeat unused ->
                outcome.announcing(new Event.SeatGivenUp(requireNonNull(actor.seat())));
            default -> outcome;
        };
    }

    private LobbyState switchTo(LobbyState night, @Nullable String game) {
        if (game != null && !games.contains(game)) {
            throw Refusal.missing("game");
        }
        return new LobbyState(night.chairs(), game, night.joinUrl(), night.saving(), night.notice());
    }

    @Override
    public Outcome<LobbyState> notice(LobbyState night, Event event, Moment moment) {
        return Outcome.of(
                switch (event) {
                    case Event.CharactersPlayed played -> Seating.nameAfter(night, played.names());
                    case Event.Trouble trouble -> night.withNotice(trouble.notice());
                    default -> night;
                });
    }

    @Override
    public OptionalLong nextDeadline(LobbyState night) {
        return OptionalLong.empty();
    }

    @Override
    public void publicView(LobbyState night, Attendance attendance, Views views) {
        LobbyViews.forAll(night, attendance, views);
    }

    @Override
    public void privateView(LobbyState night, Attendance attendance, Actor viewer, Views views) {
        LobbyViews.forOne(night, viewer, views);
    }
}
