package centerpiece.device;

import centerpiece.game.RingLight;
import centerpiece.table.box.Part;
import centerpiece.table.box.Ring;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Keeps the ring showing the newest light. It has no thread and no clock. */
final class RingShow implements AutoCloseable {
    /** Opening the port resets many boards, whose bootloaders must not be sent frames. */
    static final int BOOT_MS = 2500;
    /** WLED goes back to its own effect 2.5 s after the last frame. */
    static final int KEEP_ALIVE_MS = 1000;

    private static final int FRAME_MS = 25;

    private record Shown(RingLight light, long since) {}

    private final OptionalPart<RingPort> fitting;
    private volatile Shown shown = new Shown(RingLight.OFF, 0);
    private @Nullable Ring ring;
    private byte[] lastFrame = {};
    private long lastSentAt;

    RingShow(Path root) {
        fitting = new OptionalPart<>(
                Part.Kind.RING,
                () -> ring == null || ring.port() == null
                        ? Optional.empty()
                        : Optional.of(RingPort.open(root, ring.port())));
    }

    Part part() {
        return fitting.part();
    }

    /** May be called from any thread. */
    void show(RingLight light, long now) {
        shown = new Shown(light, now);
    }

    /** Returns when to call again. */
    long advance(Ring wanted, long now) {
        if (ring != null && !Objects.equals(ring.port(), wanted.port())) {
            close();
        }
        ring = wanted;
        fitting.lookAfter(now);
        if (fitting.part().condition() != Part.Condition.OK || now < fitting.triedAt() + BOOT_MS) {
            return now + KEEP_ALIVE_MS / 2;
        }
        Shown current = shown;
        long elapsed = Math.max(0, now - current.since());
        byte[] frame = RingFrames.draw(wanted, current.light(), elapsed);
        // No faster than the wire, at ten bits a byte, or frames would pile up in the kernel.
        long gap = Math.max(FRAME_MS, frame.length * 10_000L / RingPort.BAUD + 1);
        if (now < lastSentAt + gap) {
            return lastSentAt + gap;
        }
        if (!Arrays.equals(frame, lastFrame) || now >= lastSentAt + KEEP_ALIVE_MS) {
            fitting.use(port -> port.send(frame));
            lastFrame = frame;
            lastSentAt = now;
        }
        return elapsed < current.light().lengthMs() ? now + gap : lastSentAt + KEEP_ALIVE_MS;
    }

    @Override
    public void close() {
        Ring last = ring;
        if (last != null) {
            fitting.use(port -> port.send(RingFrames.draw(last, RingLight.OFF, 0)));
        }
        fitting.close();
    }
}
