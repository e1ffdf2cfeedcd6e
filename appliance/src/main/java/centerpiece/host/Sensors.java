package centerpiece.host;

import centerpiece.store.Disk;
import centerpiece.table.box.Vitals;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Temperature, power supply, free space, the touch screen and the panel's backlight, through sysfs. */
public final class Sensors {
    /** The kernel's mark of a device that points at the screen that it lies on. */
    private static final int INPUT_PROP_DIRECT = 1 << 1;

    private final Path classes;
    private final Path data;
    private @Nullable Boolean undervoltage;

    public Sensors(Path root, Path data) {
        this.classes = root.resolve("sys/class");
        this.data = data;
    }

    public Vitals read() throws IOException {
        Integer celsius = null;
        for (Path sensor : Disk.list(classes.resolve("hwmon"))) {
            switch (Files.readString(sensor.resolve("name")).strip()) {
                case "cpu_thermal" -> celsius = number(sensor.resolve("temp1_input")) / 1000;
                // A dip lasts a moment, so it is remembered.
                case "rpi_volt" ->
                    undervoltage = Objects.equals(undervoltage, true) || number(sensor.resolve("in0_lcrit_alarm")) != 0;
                default -> {}
            }
        }
        // Rounded, so that screens are not told of every save.
        long free = Files.getFileStore(data).getUsableSpace() / 100_000_000 * 100;
        return new Vitals(
                celsius,
                undervoltage,
                free,
                !Disk.list(classes.resolve("backlight")).isEmpty(),
                isUntouchable());
    }

    /** Whether there is a display, and no touch screen. */
    public boolean isUntouchable() throws IOException {
        return ofEach("drm", "status").contains("connected")
                && ofEach("input", "properties").stream()
                        .noneMatch(bits -> (Long.parseLong(bits, 16) & INPUT_PROP_DIRECT) != 0);
    }

    private List<String> ofEach(String kind, String attribute) throws IOException {
        List<String> values = new ArrayList<>();
        for (Path device : Disk.list(classes.resolve(kind))) {
            if (Files.isRegularFile(device.resolve(attribute))) {
                values.add(Files.readString(device.resolve(attribute)).strip());
            }
        }
        return values;
    }

    public void setBrightness(int percent) throws IOException {
        for (Path light : Disk.list(classes.resolve("backlight"))) {
            int level = Math.ceilDiv(number(light.resolve("max_brightness")) * percent, 100);
            Files.writeString(light.resolve("brightness"), String.valueOf(level));
        }
    }

    private static int number(Path file) throws IOException {
        return Integer.parseInt(Files.readString(file).strip());
    }
}
