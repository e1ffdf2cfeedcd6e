package centerpiece.host;

import static org.assertj.core.api.Assertions.assertThat;

import centerpiece.testing.Scripts;
import centerpiece.testing.Sysfs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the package's scripts decide, for the displays and failures that the virtual box does not have. */
@EnabledOnOs(OS.LINUX)
class ScriptsTest {
    @TempDir
    Path root;

    private Scripts scripts;

    @BeforeEach
    void prepare() throws IOException {
        scripts = new Scripts(root);
    }

    /** The first mode is the current one. */
    @ParameterizedTest
    @CsvSource({
        "3840x2160x60000 1920x1080x120000 1920x1080x60000 1920x1080x59940 1280x720x60000, ' mode 1920x1080@60Hz'",
        "3840x2160x30000 1920x1080x119880 1920x1080x59940, ' mode 1920x1080@59.94Hz'",
        "1920x1080x144000 1920x1080x60000, ' mode 1920x1080@60Hz'",
        "1280x800x60000 1920x1080x60000, ''",
        "1920x1080x60000 3840x2160x60000 1920x1080x120000, ''"
    })
    void theProjectorGetsAtMost1080pAt60Hz(String modes, String wanted) throws IOException {
        List<String> listed = Arrays.stream(modes.split(" "))
                .map(mode -> mode.replaceAll("(\\d+)x(\\d+)x(\\d+)", "{\"width\":$1,\"height\":$2,\"refresh\":$3}"))
                .toList();
        Path outputs = Files.writeString(
                root.resolve("outputs"),
                "[{\"name\":\"HDMI-A-1\",\"active\":true,\"current_mode\":%s,\"modes\":%s}]"
                        .formatted(listed.getFirst(), listed));

        String command = "jq -r --arg panel DSI-1 --argjson settings null -f ../systemd/share/layout.jq";
        assertThat(Programs.ofThisMachine().run((command + " " + outputs).split(" ")))
                .startsWith("output HDMI-A-1 position 4000 0 scale 1" + wanted + ";");
    }

    @ParameterizedTest
    @CsvSource({"HDMI-A-1, true, wall", "HDMI-A-1, false, panel", "DSI-2, true, panel", "HDMI-A-1 HDMI-A-2, true, panel"
    })
    void aTelevisionAloneWithNothingToTouchIsTheProjector(String names, boolean untouchable, String focus)
            throws IOException {
        String output =
                "{\"name\":\"%s\",\"active\":true,\"current_mode\":{\"width\":1920,\"height\":1080},\"modes\":[]}";
        List<String> outputs = List.of(names.split(" "));
        Path file = Files.writeString(
                root.resolve("outputs"),
                outputs.stream().map(output::formatted).toList().toString());
        String command = "jq -r --arg panel %s --argjson settings {\"untouchable\":%s} -f ../systemd/share/layout.jq %s"
                .formatted(outputs.getFirst(), untouchable, file);
        assertThat(Programs.ofThisMachine().run(command.split(" ")))
                .endsWith("workspace %s; move workspace to output %s; workspace %s"
                        .formatted(focus, outputs.getFirst(), focus));
    }

    @ParameterizedTest
    @CsvSource({
        "connected, auto_null, USB_FIRST, true",
        "connected, alsa_output.usb-speaker, HDMI, true",
        "connected, alsa_output.usb-speaker, USB_FIRST, false",
        "connected, alsa_output.platform.hdmi-stereo, HDMI, false",
        "disconnected, auto_null, HDMI, false"
    })
    void soundIsLookedForAgainOnlyWhenALateProjectorsIsMissed(String hdmi, String sink, String setting, boolean again)
            throws IOException {
        new Sysfs(root).write("sys/class/drm/card1-HDMI-A-2/status", hdmi);
        scripts.standIn("pactl", "echo 40 " + sink);
        scripts.standIn("systemctl", "echo \"$@\"");
        Path settings = Files.writeString(root.resolve("kiosk.json"), "{\"sound\":\"" + setting + "\"}");

        assertThat(scripts.run("find-hdmi-sound", settings, root.resolve("sys")))
                .isEqualTo(again ? "--user restart wireplumber\n" : "");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "ro,noatime | 99999 | Cannot start: Read-only file system | can no longer be written to",
                "rw,errors=remount-ro | 0 | Cannot start: disk I/O error | card is full",
                "rw | 99999 | Cannot start: No permission to use \"x\". | No permission to use \\\"x\\\".",
                "rw | 99999 | Error: Invalid or corrupt jarfile | program on the memory card is damaged",
                "rw | 99999 | java.lang.IllegalStateException: the butler did it | stops as it starts (exit-code 1)"
            })
    void theSecondFailureInARowIsExplainedWithoutQuotingTheLog(String mount, String free, String log, String why)
            throws IOException {
        scripts.standIn("findmnt", "echo " + mount);
        scripts.standIn("df", "echo " + free);
        scripts.standIn("journalctl", "echo '" + log + "'");
        scripts.environment.put("CENTERPIECE_RUN", root.toString());
        scripts.environment.put("MONITOR_SERVICE_RESULT", "exit-code");
        scripts.environment.put("MONITOR_EXIT_STATUS", "1");

        scripts.run("explain-failure");
        assertThat(root.resolve("trouble.js")).doesNotExist();
        scripts.run("explain-failure");
        assertThat(root.resolve("trouble.js"))
                .content()
                .contains(why, "Keep this card")
                .doesNotContain("butler");
    }
}
