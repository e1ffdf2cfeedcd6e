package centerpiece.media;

import centerpiece.game.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Refuses an image whose decoding would take the memory that the box's screens need. */
final class FreeMemory {
    /** Measured with vips on 200-megapixel files, which peak at 1.3 to 1.6 GB. */
    private static final int BYTES_A_PIXEL = 8;

    private static final long SPARED = 200L << 20;
    private static final Path MEMINFO = Path.of("/proc/meminfo");
    private static final Pattern AVAILABLE = Pattern.compile("MemAvailable: +(\\d+) kB");

    private FreeMemory() {}

    /** Only Linux says what it could free, and only the box is short of memory. */
    static long bytes() throws IOException {
        Matcher available = AVAILABLE.matcher(Files.exists(MEMINFO) ? Files.readString(MEMINFO) : "");
        return available.find() ? Long.parseLong(available.group(1)) << 10 : Long.MAX_VALUE;
    }

    /** For a format that cannot be decoded a strip at a time. */
    static void requireRoomForWhole(long pixels, long freeBytes) {
        long most = Math.max(0, freeBytes - SPARED) / BYTES_A_PIXEL;
        if (pixels > most) {
            throw Refusal.tooLarge(
                    "That image has {0} megapixels, and the box has memory for {1} in that format. Save it smaller, or as a PNG or JPEG that is not progressive.",
                    Math.ceilDiv(pixels, 1_000_000), most / 1_000_000);
        }
    }
}
