package centerpiece.boardgame;

import centerpiece.game.Attendance;
import org.jspecify.annotations.Nullable;

/** @param seat the seat whose name and phone it has */
record Player(
        String id,
        int number,
        String colour,
        PlayerDetails details,
        @Nullable String seat) {
    String title() {
        return details.name().isEmpty() ? "Player " + number : details.name();
    }

    /** Whether the two share one score. */
    boolean scoresWith(Player other) {
        return id.equals(other.id) || (details.team() != null && details.team().equals(other.details.team()));
    }

    Player with(PlayerDetails next) {
        return new Player(id, number, colour, next, seat);
    }

    Player seated(@Nullable String next) {
        return new Player(id, number, colour, details, next);
    }

    /** A player whose seat has gone keeps its name. */
    Player following(Attendance attendance) {
        return attendance
                .seat(seat)
                .map(found -> with(details.withName(found.name())))
                .orElseGet(() -> seated(null));
    }
}
