package centerpiece.device;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class PinsTest {
    private static String read(String file) throws IOException {
        return Files.readString(Path.of("..", file));
    }

    @Test
    void thePinTableTheDiagramAndThePackageAgreeWithTheCode() throws IOException {
        Map<String, Integer> listed = Pattern.compile("(?m)^\\| ([^|]+) \\| GPIO(\\d+) \\|")
                .matcher(read("hardware/README.md"))
                .results()
                .collect(Collectors.toMap(row -> row.group(1), row -> Integer.valueOf(row.group(2))));
        assertThat(listed)
                .containsAllEntriesOf(Map.of(
                        "Piezo",
                        Pins.PIEZO,
                        "Motor",
                        Pins.MOTOR,
                        "Knob A",
                        Pins.KNOB_A,
                        "Knob B",
                        Pins.KNOB_B,
                        "Knob switch",
                        Pins.KNOB_SWITCH));
        assertThat(read("hardware/wiring.svg"))
                .contains(
                        listed.values().stream().map(pin -> "GPIO" + pin + " ").toList());
        assertThat(read("hardware/README.md")).contains("0x%02X".formatted(HapticDriver.ADDRESS));
        assertThat(read("systemd/share/config.txt"))
                .contains(
                        "pwm-2chan,pin=%d,func=4,pin2=%d,".formatted(Pins.PIEZO, Pins.MOTOR),
                        "rotary-encoder,pin_a=%d,pin_b=%d,".formatted(Pins.KNOB_A, Pins.KNOB_B),
                        "gpio-key,gpio=%d,".formatted(Pins.KNOB_SWITCH),
                        "gpio-shutdown,gpio_pin=%d\n".formatted(listed.get("Shutdown button")));
        assertThat(read("systemd/rules/centerpiece.udev")).contains(String.join("|", Knob.DEVICES));
    }
}
