package centerpiece.table.lobby;

import centerpiece.game.Actor;
import centerpiece.game.Attendance;
import centerpiece.game.Key;
import centerpiece.game.Role;
import centerpiece.game.Seat;
import centerpiece.game.View;
import centerpiece.game.Views;
import centerpiece.game.Words;
import org.jspecify.annotations.Nullable;

final class LobbyViews {
    private LobbyViews() {}

    @Key("lobby")
    record LobbyView(@Nullable String game, String joinUrl, boolean dmOnline) implements View {}

    @Key("seat/")
    record SeatView(String id, String name, int number, boolean hasPhone, boolean online) implements View {}

    @Key("me")
    record MeView(Role role, String connection, @Nullable String seat) implements View {}

    @Key("health")
    record HealthView(
            boolean saving,
            @Nullable String notice,
            @Nullable Words words) implements View {}

    static void forAll(LobbyState night, Attendance attendance, Views views) {
        views.put(new LobbyView(night.game(), night.joinUrl(), attendance.dmOnline()));
        for (Seat seat : attendance.seats()) {
            views.put(
                    seat.id(),
                    new SeatView(seat.id(), seat.name(), seat.number(), seat.phone() != null, seat.online()));
        }
    }

    static void forOne(LobbyState night, Actor viewer, Views views) {
        views.put(new MeView(viewer.role(), viewer.connection(), viewer.seat()));
        if (viewer.isDm() || viewer.role().isTable()) {
            views.put(new HealthView(night.saving(), Words.englishOf(night.notice()), night.notice()));
        }
    }
}
