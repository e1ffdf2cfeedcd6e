package centerpiece.host;

import centerpiece.game.Refusal;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The one USB stick that is plugged in, mounted until this is closed. At any other time it is safe to pull. */
public final class UsbStick implements Closeable {
    private static final Set<String> FORMATS = Set.of("vfat", "exfat");
    private static final JsonMapper JSON = JsonMapper.builder().build();

    private final Programs programs;
    private final Path folder;
    private final String format;

    private UsbStick(Programs programs, Path machine, String format) {
        this.programs = programs;
        this.folder = machine.resolve("run/centerpiece/stick");
        this.format = format;
    }

    public static UsbStick mount(Programs programs, Path machine, boolean toWrite) throws IOException {
        JsonNode volume = find(programs);
        if (toWrite && volume.path("ro").asBoolean(false)) {
            throw Refusal.notNow("The USB stick is write-protected.");
        }
        try {
            programs.asRoot(
                    (toWrite ? "stick-rw-" : "stick-ro-") + volume.path("name").stringValue());
        } catch (IOException e) {
            throw new IOException("it would not open, and may need repairing on a computer", e);
        }
        return new UsbStick(programs, machine, volume.path("fstype").stringValue());
    }

    public Path folder() {
        return folder;
    }

    /** FAT32 counts a file's bytes in 32 bits. */
    public long largestFile() {
        return format.equals("vfat") ? (1L << 32) - 1 : Long.MAX_VALUE;
    }

    /** The largest volume, since a stick that a Mac formatted starts with a small one of its own. */
    private static JsonNode find(Programs programs) throws IOException {
        String listed =
                programs.run("lsblk", "--json", "--bytes", "--tree", "--output", "NAME,TRAN,FSTYPE,SIZE,RO,MOUNTPOINT");
        // A disk that is mounted elsewhere is the one that the Pi started from. An empty card reader has no size.
        List<JsonNode> sticks = JSON.readTree(listed)
                .path("blockdevices")
                .valueStream()
                .filter(disk -> disk.path("tran").stringValue("").equals("usb")
                        && disk.path("size").asLong(0) > 0
                        && volumes(disk).noneMatch(UsbStick::isInUse))
                .toList();
        if (sticks.size() != 1) {
            throw Refusal.notNow(
                    sticks.isEmpty()
                            ? "No USB stick is plugged into the box."
                            : "More than one USB stick is plugged into the box. Leave only one.");
        }
        return volumes(sticks.getFirst())
                .filter(volume -> FORMATS.contains(volume.path("fstype").stringValue("")))
                .max(Comparator.comparingLong(volume -> volume.path("size").asLong(0)))
                .orElseThrow(() ->
                        Refusal.notNow("The box cannot read that USB stick. It must be formatted as exFAT or FAT32."));
    }

    private static boolean isInUse(JsonNode volume) {
        String place = volume.path("mountpoint").stringValue("");
        return !place.isEmpty() && !place.equals("/run/centerpiece/stick");
    }

    private static Stream<JsonNode> volumes(JsonNode disk) {
        return Stream.concat(Stream.of(disk), disk.path("children").valueStream());
    }

    @Override
    public void close() throws IOException {
        programs.asRoot("stick-release");
    }
}
