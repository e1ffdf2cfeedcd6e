package centerpiece.store;

import org.jspecify.annotations.Nullable;

/** The message is fit to show to the box's owner. */
public final class StoreException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final boolean damaged;

    StoreException(String message, boolean damaged, @Nullable Throwable cause) {
        super(message, cause);
        this.damaged = damaged;
    }

    /** True when the file itself is broken, rather than the disk being full or the file too new. */
    public boolean damaged() {
        return damaged;
    }
}
