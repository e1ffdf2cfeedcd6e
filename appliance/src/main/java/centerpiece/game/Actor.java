package centerpiece.game;

import org.jspecify.annotations.Nullable;

/**
 * Who acts or looks. It comes from the connection, never from a message.
 *
 * @param connection random and new for each socket
 * @param seat the seat's id, for a {@link Role#PLAYER}
 * @param key the digest of the key that the browser showed; it belongs in no view
 */
public record Actor(
        Role role,
        String connection,
        @Nullable String seat,
        @Nullable String key) {
    public static final Actor DAEMON = new Actor(Role.DAEMON, "daemon", null, null);

    /** The buzzer, motor and LEDs, which everyone at the table can hear and see. */
    public static final Actor HARDWARE = new Actor(Role.GUEST, "hardware", null, null);

    public boolean isDm() {
        return role == Role.DM;
    }

    public boolean sitsAt(@Nullable String seatId) {
        return seat != null && seat.equals(seatId);
    }
}
