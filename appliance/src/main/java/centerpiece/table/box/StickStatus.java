package centerpiece.table.box;

import org.jspecify.annotations.Nullable;

/**
 * What the box is doing with a USB stick.
 *
 * @param percent how far a backup has come
 * @param outcome how the last backup or restore ended
 */
public record StickStatus(Work work, int percent, @Nullable String outcome, boolean failed) {
    public static final StickStatus UNUSED = new StickStatus(Work.NONE, 0, null, false);

    public enum Work {
        NONE,
        BACKING_UP,
        RESTORING
    }
}
