package centerpiece.table.lobby;

import centerpiece.game.Attendance;
import centerpiece.game.Seat;
import centerpiece.game.Words;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The lobby's state.
 *
 * @param joinUrl where phones reach the daemon
 * @param notice a message from the daemon that waits to be read, such as that a backup was opened
 */
public record LobbyState(
        List<SavedSeat> chairs,
        @Nullable String game,
        String joinUrl,
        boolean saving,
        @Nullable Words notice) {
    /**
     * A seat as it is saved: without its presence.
     *
     * @param unnamed true while nobody has typed its name, which then follows the character that it plays
     */
    public record SavedSeat(
            String id,
            String name,
            int number,
            @Nullable String phone,
            @Nullable Boolean unnamed) {}

    public @Nullable String seatOf(@Nullable String key) {
        for (SavedSeat chair : chairs) {
            if (key != null && key.equals(chair.phone())) {
                return chair.id();
            }
        }
        return null;
    }

    public Attendance attendance(Set<String> seatsOnline, boolean dmOnline) {
        List<Seat> seats = chairs.stream()
                .map(chair -> new Seat(
                        chair.id(), chair.name(), chair.number(), chair.phone(), seatsOnline.contains(chair.id())))
                .toList();
        return new Attendance(seats, game, dmOnline);
    }

    LobbyState withChairs(List<SavedSeat> next) {
        return new LobbyState(next, game, joinUrl, saving, notice);
    }

    LobbyState withNotice(@Nullable Words next) {
        return new LobbyState(chairs, game, joinUrl, saving, next);
    }
}
