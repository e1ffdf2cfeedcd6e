package centerpiece.game;

import org.jspecify.annotations.Nullable;

/**
 * A person at the table.
 *
 * @param number from 1 and never doubled; screens take the seat's colour from it
 * @param phone the digest of the phone's key, or null without a phone; it belongs in no view
 */
public record Seat(
        String id, String name, int number, @Nullable String phone, boolean online) {}
