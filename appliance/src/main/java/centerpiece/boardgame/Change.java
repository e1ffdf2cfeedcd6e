package centerpiece.boardgame;

import io.soabase.recordbuilder.core.RecordBuilder;
import org.jspecify.annotations.Nullable;

/**
 * One entry in the history. Every score is worked out from these.
 *
 * @param number orders the rows; it belongs in no view, since a gap would tell of a secret
 * @param line the line of the sheet that it fills, or null if it adds to the counter
 * @param keeper null if it is open; otherwise the digest of the one phone that may see it, or {@link #NOBODY}
 */
@RecordBuilder
record Change(
        String id,
        long number,
        String player,
        @Nullable String line,
        int points,
        @Nullable String keeper) implements ChangeBuilder.With {
    /** Keeps a secret that was typed on a table screen. All may know that it exists, and none how much it is. */
    static final String NOBODY = "nobody";

    @Nullable
    Integer shownPoints() {
        return NOBODY.equals(keeper) ? null : points;
    }

    @Override
    public String toString() {
        // Whatever logs a state must not log a secret score.
        return "Change " + id;
    }
}
