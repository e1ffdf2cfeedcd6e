package centerpiece.game;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Who is at the table, and what is on it.
 *
 * @param seats in the order that they were taken
 * @param game the current game's name, or null for none
 */
public record Attendance(List<Seat> seats, @Nullable String game, boolean dmOnline) {
    public static final Attendance EMPTY = new Attendance(List.of(), null, false);

    public Optional<Seat> seat(@Nullable String id) {
        return seats.stream().filter(seat -> seat.id().equals(id)).findFirst();
    }

    public boolean isPlaying(String name) {
        return name.equals(game);
    }
}
