package centerpiece.host;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** The Pi's two Wi-Fi firmwares. When the hotspot keeps failing on the minimal one, the standard one gets a try. */
final class Firmware {
    /** Failures closer than this count as one, so that a radio which is only slow to come up is given its time. */
    static final long TRY_MS = 15_000;

    private static final int TRIES = 3;
    private static final int MINIMAL_DEVICES = 19;
    private static final int STANDARD_DEVICES = 8;

    private enum Fallback {
        UNTRIED,
        TRYING,
        HELPED,
        USELESS,
        AWAITS_RESTART
    }

    private final Programs programs;
    private final LongSupplier clock;
    private @Nullable Integer limit;
    private @Nullable Boolean manyDevices;
    private Fallback fallback = Fallback.UNTRIED;
    private int failures;
    private long failedAt;

    Firmware(Programs programs, Path root, LongSupplier clock) throws IOException {
        this.programs = programs;
        this.clock = clock;
        // Read once, because a new choice counts only when the driver is loaded again.
        Path chosen = root.resolve("etc/alternatives/cyfmac43455-sdio.bin");
        if (Files.isSymbolicLink(chosen)) {
            limit = Files.readSymbolicLink(chosen).toString().endsWith("-minimal.bin")
                    ? MINIMAL_DEVICES
                    : STANDARD_DEVICES;
        }
    }

    /** How many devices the one that is loaded takes. Null on a board that has no such choice. */
    @Nullable
    Integer limit() {
        return limit;
    }

    /** Whether the standard one should now be the setting. */
    boolean fellBack() {
        return fallback == Fallback.HELPED || fallback == Fallback.AWAITS_RESTART;
    }

    /** What to add to the words for a hotspot that is down. */
    String remark() {
        return switch (fallback) {
            case UNTRIED, HELPED -> "";
            case TRYING -> " The box is trying the standard firmware.";
            case USELESS -> " The standard firmware did not help.";
            case AWAITS_RESTART -> " Restart the box to try the standard firmware.";
        };
    }

    /** The owner's choice, for the next restart. */
    void choose(boolean many) throws IOException {
        if (!Objects.equals(manyDevices, many)) {
            select(many);
            manyDevices = many;
            // An owner who goes back to the minimal one has the last word.
            fallback = many ? Fallback.UNTRIED : fallback;
        }
    }

    void worked() {
        failures = 0;
        if (fallback == Fallback.TRYING) {
            fallback = Fallback.HELPED;
        }
    }

    /** Returns whether the driver was loaded again, which makes the radio a new one. */
    boolean failed() {
        long now = clock.getAsLong();
        if (failures == 0 || now - failedAt >= TRY_MS) {
            failures++;
            failedAt = now;
        }
        boolean trying = fallback == Fallback.TRYING;
        if (failures < TRIES || !(trying || (fallback == Fallback.UNTRIED && Objects.equals(limit, MINIMAL_DEVICES)))) {
            return false;
        }
        failures = 0;
        fallback = trying ? Fallback.USELESS : Fallback.TRYING;
        boolean minimal = trying && Objects.equals(manyDevices, true);
        try {
            select(minimal);
            programs.asRoot("reload-wifi");
            limit = minimal ? MINIMAL_DEVICES : STANDARD_DEVICES;
        } catch (IOException e) {
            // An older package has no such task, and a driver that is stuck will not go.
            fallback = trying ? Fallback.USELESS : Fallback.AWAITS_RESTART;
        }
        return true;
    }

    private void select(boolean minimal) throws IOException {
        programs.asRoot(minimal ? "firmware-minimal" : "firmware-standard");
    }
}
