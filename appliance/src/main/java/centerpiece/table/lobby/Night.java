package centerpiece.table.lobby;

import centerpiece.game.Room;
import centerpiece.game.Seat;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The lobby's state.
 *
 * @param joinUrl where phones reach the daemon
 * @param notice a message from the daemon that waits to be read, such as that a backup was opened
 */
public record Night(
        List<Chair> chairs,
        @Nullable String game,
        String joinUrl,
        boolean saving,
        @Nullable String notice) {
    /**
     * A seat as it is saved: without its presence.
     *
     * @param unnamed true while nobody has typed its name, which then follows the character that it plays
     */
    public record Chair(
            String id,
            String name,
            int number,
            @Nullable String phone,
            @Nullable Boolean unnamed) {}

    public @Nullable String seatOf(@Nullable String key) {
        for (Chair chair : chairs) {
            if (key != null && key.equals(chair.phone())) {
                return chair.id();
            }
        }
        return null;
    }

    public Room room(Set<String> seatsOnline, boolean dmOnline) {
        List<Seat> seats = chairs.stream()
                .map(chair -> new Seat(
                        chair.id(), chair.name(), chair.number(), chair.phone(), seatsOnline.contains(chair.id())))
                .toList();
        return new Room(seats, game, dmOnline);
    }

    Night withChairs(List<Chair> next) {
        return new Night(next, game, joinUrl, saving, notice);
    }

    Night withNotice(@Nullable String next) {
        return new Night(chairs, game, joinUrl, saving, next);
    }
}
