package centerpiece.boardgame;

import centerpiece.game.Refusal;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The date, as last told by a browser that is not the box's own. The panel shares the box's clock, which may be years off.
 *
 * @param guessed the results that have only the panel's date so far
 * @param until when the night is taken to be over, and neither holds any more
 */
record Today(@Nullable String date, List<String> guessed, long until) {
    static final Today UNKNOWN = new Today(null, List.of(), Long.MIN_VALUE);
    static final long NIGHT_MS = 8 * 3_600_000L;
    private static final Pattern DATE = Pattern.compile("\\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\\d|3[01])");

    static String checked(String date) {
        if (!DATE.matcher(date).matches()) {
            throw Refusal.invalid("The date must be written as 2027-01-31.");
        }
        return date;
    }

    Today at(long now) {
        return now < until ? this : UNKNOWN;
    }
}
