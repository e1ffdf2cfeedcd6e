package centerpiece.game;

import org.jspecify.annotations.Nullable;

/**
 * A change to one row that is too large a part of a game to list in {@link Game#save}. It is committed with the step
 * that made it.
 *
 * @param owner names a group of rows that {@link Moment#stored} reads back, and is no game's name
 * @param row null removes it
 */
public record Write(String owner, String key, @Nullable Record row) {
    /** In place of a key, stands for all the owner's rows. */
    public static final String ALL = "*";

    public static Write removingAll(String owner) {
        return new Write(owner, ALL, null);
    }
}
