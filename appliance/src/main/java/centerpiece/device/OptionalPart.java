package centerpiece.device;

import static java.util.Objects.requireNonNullElse;

import centerpiece.table.box.Part;
import java.io.IOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The place for one optional part. It opens the part when it can, and takes a failure as the part's own affair. */
final class OptionalPart<T extends AutoCloseable> implements AutoCloseable {
    static final int RETRY_MS = 2000;

    /** A driver can load a moment after the daemon starts, but wires are not added while it runs. */
    private static final int LOOKS_FOR_ABSENT = 10;

    private static final Logger LOG = LoggerFactory.getLogger(OptionalPart.class);

    interface Opener<T> {
        Optional<T> open() throws IOException;
    }

    interface Use<T> {
        void on(T device) throws IOException;
    }

    private final Part.Kind kind;
    private final Opener<T> opener;
    private volatile Part part;
    private @Nullable T device;
    private long triedAt;
    private int looks;

    OptionalPart(Part.Kind kind, Opener<T> opener) {
        this.kind = kind;
        this.opener = opener;
        this.part = new Part(kind, Part.Condition.ABSENT, "");
    }

    /** May be read from any thread. */
    Part part() {
        return part;
    }

    long triedAt() {
        return triedAt;
    }

    void lookAfter(long now) {
        boolean givenUp = looks >= LOOKS_FOR_ABSENT && part.condition() == Part.Condition.ABSENT;
        if (device != null || givenUp || (looks > 0 && now < triedAt + RETRY_MS)) {
            return;
        }
        looks++;
        triedAt = now;
        try {
            device = opener.open().orElse(null);
            part = new Part(kind, device == null ? Part.Condition.ABSENT : Part.Condition.OK, "");
        } catch (IOException | RuntimeException | LinkageError e) {
            fail(e);
        }
    }

    void use(Use<T> action) {
        try {
            if (device != null) {
                action.on(device);
            }
        } catch (IOException | RuntimeException e) {
            close();
            looks = 1;
            fail(e);
        }
    }

    private void fail(Throwable cause) {
        var failed = new Part(kind, Part.Condition.FAILED, requireNonNullElse(cause.getMessage(), cause.toString()));
        if (!failed.equals(part)) {
            LOG.warn("{} failed, and play goes on: {}", kind, failed.detail());
        }
        part = failed;
    }

    /** The next {@link #lookAfter} opens it afresh. */
    @Override
    public void close() {
        try {
            if (device != null) {
                device.close();
            }
        } catch (Exception gone) {
            LOG.debug("{} did not close", kind, gone);
        }
        device = null;
        looks = 0;
    }
}
