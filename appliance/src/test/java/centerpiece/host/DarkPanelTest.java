package centerpiece.host;

import static org.assertj.core.api.Assertions.assertThat;

import centerpiece.testing.FakePi;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the package's scripts do when the panel shows nothing. */
@EnabledOnOs(OS.LINUX)
class DarkPanelTest {
    @TempDir
    Path root;

    private FakePi pi;

    @BeforeEach
    void prepare() throws IOException {
        pi = new FakePi(root);
    }

    private Path config() {
        return root.resolve("boot/firmware/config.txt");
    }

    @ParameterizedTest
    @CsvSource({"true, true, helped", "true, false, useless", "false, false, useless"})
    void theTenInchPanelIsNamedOnceAndStaysOnlyIfItAnswers(boolean display, boolean touch, String verdict)
            throws IOException {
        assertThat(pi.scripts.status("find-panel")).isEqualTo(3);
        assertThat(config())
                .content()
                .startsWith(FakePi.CONFIG)
                .contains("[all]\ndtoverlay=vc4-kms-dsi-ili79600-10-1inch\n");
        // An upgrade of the package, and the script again before the restart has come.
        pi.scripts.run("boot-config", "add", config());
        pi.scripts.run("boot-config", "remove", config());
        pi.scripts.run("find-panel");
        assertThat(config()).content().contains("ili79600");
        if (display) {
            pi.connect("DSI-2");
        }
        pi.files.write("sys/class/input/input0/properties", touch ? "2" : "20");
        for (String boot : List.of("second", "third", "fourth")) {
            pi.boot(boot);
            pi.scripts.status("find-panel");
        }
        assertThat(pi.lines("var/lib/centerpiece-panel-trial")).containsExactly(verdict);
        assertThat(Files.readString(config()).equals(FakePi.CONFIG)).isEqualTo(!touch);
        assertThat(pi.restarts()).isEqualTo(touch ? 1 : 2);
    }

    @ParameterizedTest
    @CsvSource({"pi4", "late television", "named by its owner"})
    void itIsNotNamedWithoutNeed(String why) throws IOException {
        switch (why) {
            case "pi4" -> pi.beAPi4();
            case "late television" ->
                pi.whileSleeping("((now < 9)) || echo connected >sys/class/drm/card1-HDMI-A-1/status");
            default -> Files.writeString(config(), "dtoverlay=vc4-kms-dsi-7inch\n");
        }
        pi.scripts.run("find-panel");
        assertThat(config()).content().doesNotContain("ili79600");
        assertThat(pi.restarts()).isZero();
    }

    /** The page comes up at that uptime. Returns each note that was heard, with the time. */
    private List<String> startWithThePageAt(int seconds) throws IOException {
        pi.files.withPwm();
        pi.connect("DSI-2");
        pi.files.write("heard", "");
        pi.whileSleeping("""
                pwm=sys/class/pwm/pwmchip2/pwm0
                [[ $(<$pwm/enable) == 0 ]] || echo $now $((1000000000 / $(<$pwm/period))) $(ls boot/firmware | grep report) >>heard
                ((now < %d)) || touch run/centerpiece-kiosk/page-up""".formatted(seconds));
        pi.scripts.run("watch-start");
        assertThat(pi.files.pwm(2, 0)).isEqualTo("off");
        assertThat(pi.files.pwm(0, 0)).as("the fan").isEqualTo("off");
        assertThat(root.resolve("boot/firmware/centerpiece-report.txt")).doesNotExist();
        return pi.lines("heard").stream().skip(1).toList();
    }

    @Test
    void aPageInTimeGetsTheRisingTuneAndClearsAnOldReport() throws IOException {
        pi.files.write("boot/firmware/centerpiece-report.txt", "of the last start");
        assertThat(startWithThePageAt(178)).containsExactly("178 2093", "178 2637", "178 3136", "178 4186");
    }

    @Test
    void afterThreeMinutesTheReportIsWrittenAndThenTheOtherTunePlaysOnceEvenInQuietMode() throws IOException {
        pi.files.write("var/lib/centerpiece/kiosk.json", "{\"buzzerVolume\":0}");
        assertThat(startWithThePageAt(200))
                .hasSize(6)
                .allMatch(note -> note.matches("180 (2000|1400) centerpiece-report.txt"));
    }

    @Test
    void theReportNamesTheCauseAndQuotesNoProgramThatKnowsASecret() throws IOException {
        pi.scripts.standIn("journalctl", """
                case $* in
                  *--dmesg*) echo 'vc4-drm: no panel'; echo 'Kernel command line: drm.debug=0 secret';;
                  *_COMM=sway*) echo '[ERROR] no GPU';;
                  *) echo '[ERROR] the secret of the panel';;
                esac""");
        pi.files.write("var/lib/centerpiece-panel-trial", "useless");
        assertThat(pi.scripts.run("write-report"))
                .contains("found no display", "ribbon cable", "did not help", "television", "no panel", "no GPU")
                .doesNotContain("secret", "Pi 5, and this is not");
        pi.beAPi4();
        assertThat(pi.scripts.run("write-report")).contains("needs a Pi 5");
        pi.connect("HDMI-A-1");
        pi.files.write("run/centerpiece-kiosk/software", "");
        pi.files.write("sys/class/hwmon/hwmon1/in0_lcrit_alarm", "1");
        assertThat(pi.scripts.run("write-report"))
                .contains("draw on it do not come up", "without the graphics chip", "too weak");
        pi.files.write(
                "run/centerpiece/trouble.js",
                "window.trouble = {\n\"why\": \"It is full.\",\n\"advice\": \"Buy one.\"\n};");
        assertThat(pi.scripts.run("write-report")).contains("cannot start.\n\nIt is full.\nBuy one.");
    }

    @Test
    void threeQuickFailuresInARowBringSoftwareDrawing() throws IOException {
        pi.scripts.standIn("sway", "cd $CENTERPIECE_ROOT; echo ${WLR_RENDERER:-chip} >>drawn; sleep $LASTS; exit 1");
        for (int seconds : List.of(1, 1, 3600, 1, 1, 1, 1)) {
            pi.scripts.environment.put("LASTS", String.valueOf(seconds));
            pi.scripts.status("kiosk-start");
        }
        assertThat(pi.lines("drawn")).containsExactly("chip", "chip", "chip", "chip", "chip", "chip", "pixman");
    }

    @Test
    void aBrowsersThirdFailureEndsTheSessionAndItsFourthDoesNot() throws IOException {
        for (int status : List.of(0, 0, 3, 0)) {
            assertThat(pi.scripts.status("kiosk-failed", "panel", 0)).isEqualTo(status);
        }
        assertThat(root.resolve("run/centerpiece-kiosk/software")).exists();
    }

    @ParameterizedTest
    @CsvSource({"true, HDMI-A-1, true", "true, DSI-2, false", "false, HDMI-A-1, false"})
    void theBootloaderIsStagedAndOnlyOnAPi5WithNoPanel(boolean pi5, String output, boolean updated) throws IOException {
        if (!pi5) {
            pi.beAPi4();
        }
        pi.connect(output);
        pi.scripts.standIn("rpi-eeprom-update", "[[ $1 == -a ]] && echo immediate=${RPI_EEPROM_IMMEDIATE_UPDATE:-1}");
        assertThat(pi.scripts.run("../../tools/image/bootloader/update-bootloader"))
                .isEqualTo(updated ? "immediate=0\n" : "");
        assertThat(pi.restarts()).isEqualTo(updated ? 1 : 0);
    }
}
