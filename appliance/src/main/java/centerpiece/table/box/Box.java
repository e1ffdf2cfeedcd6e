package centerpiece.table.box;

import centerpiece.game.Actor;
import centerpiece.game.Role;
import org.jspecify.annotations.Nullable;

/**
 * The box's state.
 *
 * @param homeAttempt counts requests to join the home network, each of which is tried once
 * @param unlockedUntil when the PIN that was typed on the panel stops counting
 * @param screenCode what a box with no touch screen shows, to be typed in place of a touch
 */
public record Box(
        BoxSettings settings,
        BoxStatus status,
        int homeAttempt,
        @Nullable Long unlockedUntil,
        Power power,
        @Nullable String screenCode) {
    public enum Power {
        ON,
        RESTARTING,
        SHUTTING_DOWN
    }

    /** The PIN unlocks the box's own panel, and never a spare screen. */
    public boolean isLockedFor(Actor actor) {
        return settings.locked()
                && (actor.role() == Role.SPARE_TABLE || (actor.role() == Role.TABLE && unlockedUntil == null));
    }

    Box with(BoxSettings next) {
        return new Box(next, status, homeAttempt, unlockedUntil, power, screenCode);
    }

    Box with(Power next) {
        return new Box(settings, status, homeAttempt, unlockedUntil, next, screenCode);
    }

    Box trying(Wifi next) {
        return new Box(settings.with(next), status, homeAttempt + 1, unlockedUntil, power, screenCode);
    }

    Box unlocked(@Nullable Long until) {
        return new Box(settings, status, homeAttempt, until, power, screenCode);
    }
}
