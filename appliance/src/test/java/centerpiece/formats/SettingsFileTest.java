package centerpiece.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import centerpiece.table.box.Wifi;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SettingsFileTest {
    private static final Wifi CURRENT =
            new Wifi("GB", new Wifi.Hotspot("Centerpiece", "old-password", 6, true), false, "", "");

    private static Optional<SettingsFile> read(String text, Charset charset) {
        return SettingsFile.read(text.getBytes(charset), CURRENT, new SplittableRandom(1));
    }

    @Test
    void theShippedFileAsksForNothingAndEachOfItsLinesWorks() throws IOException {
        String shipped = Files.readString(Path.of("../systemd/share/centerpiece.txt"));
        assertThat(read(shipped, UTF_8)).isEmpty();
        assertThat(read(shipped.replaceAll("(?m)^# ([a-z-]+ =)", "$1"), UTF_8))
                .contains(new SettingsFile(CURRENT, true));
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE"})
    void itIsReadAsEditorsSaveIt(String charset) {
        String text =
                "\uFEFFCountry=uk\r\n\r\n  Home_Name : “ Café #2 ”\r\nhome password = a=b # $(id)  \r\nfirmware = Standard";
        assertThat(read(text, Charset.forName(charset)).orElseThrow().wifi())
                .isEqualTo(new Wifi(
                        "GB",
                        new Wifi.Hotspot("Centerpiece", "old-password", 6, false),
                        true,
                        " Café #2 ",
                        "a=b # $(id)"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "my-secret-password | Line 2 is not a setting",
                "hotspot-password = secret | Line 2: A Wi-Fi password is 8 to 63",
                "home-password = my-secret-password | Line 2: This needs a home-name",
                "channel = six | Line 2: The channel must be",
                "country = FR | Line 2 sets country a second time"
            })
    void aBadLineIsNamedAndNotQuoted(String line, String message) {
        assertThatThrownBy(() -> read("country = DE\n" + line, UTF_8))
                .hasMessageStartingWith(message)
                .hasMessageNotContaining("secret");
    }
}
