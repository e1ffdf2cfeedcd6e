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

/** The start-up cache, what removing the package leaves, and the image's trial of sway. */
@EnabledOnOs(OS.LINUX)
class HousekeepingTest {
    @TempDir
    Path root;

    private FakePi pi;

    @BeforeEach
    void prepare() throws IOException {
        pi = new FakePi(root);
    }

    @Test
    void theCacheIsMadeAgainForAnotherProcessorAndAfterAFailure() throws IOException {
        pi.files.write("usr/share/centerpiece/centerpiece.jar", "");
        pi.files.write("usr/share/centerpiece/jvm.options", "");
        Files.createDirectories(root.resolve("var/cache/centerpiece"));
        pi.scripts.environment.put("CENTERPIECE_DATA", root.toString());
        pi.scripts.standIn("centerpiece", "touch $AOT_OUTPUT; echo made");
        pi.files.write("proc/cpuinfo", "BogoMIPS\t: 108.00\nCPU part\t: 0xd0b");
        assertThat(pi.scripts.run("make-cache")).isEqualTo("made\n");
        pi.files.write("proc/cpuinfo", "BogoMIPS\t: 107.00\nCPU part\t: 0xd0b");
        assertThat(pi.scripts.run("make-cache")).isEmpty();
        pi.files.write("proc/cpuinfo", "BogoMIPS\t: 107.00\nCPU part\t: 0xd08");
        assertThat(pi.scripts.run("make-cache")).isEqualTo("made\n");
        for (String result : List.of("success", "core-dump")) {
            pi.scripts.environment.put("SERVICE_RESULT", result);
            pi.scripts.run("make-cache", "stopped");
            assertThat(pi.scripts.run("make-cache")).isEqualTo(result.equals("success") ? "" : "made\n");
        }
    }

    @ParameterizedTest
    @CsvSource({"centerpiece-hotspot, false", "centerpiece-home, false", "centerpiece-home office, true", "Home, true"})
    void removingThePackageTakesOnlyItsOwnProfilesOutOfNetplan(String name, boolean stays) throws IOException {
        Path file = pi.files.write("etc/netplan/90-NM-1cdb3920.yaml", """
                network:
                  wifis:
                    NM-1cdb3920:
                      networkmanager:
                        uuid: "1cdb3920"
                        name: "%s"
                """.formatted(name));
        pi.scripts.run("forget-wifi");
        assertThat(Files.exists(file)).isEqualTo(stays);
    }

    @ParameterizedTest
    @CsvSource({"exec tail -f /dev/null, echo HEADLESS-1, 0", "exit 127, exit 1, 1", "exec tail -f /dev/null, exit 1, 1"
    })
    void anImageIsBuiltOnlyIfItsSwayAnswers(String sway, String swaymsg, int status) throws IOException {
        pi.scripts.standIn("sway", sway);
        pi.scripts.standIn("swaymsg", swaymsg);
        assertThat(pi.scripts.status("../../tools/image/try-sway.sh", "as-kiosk"))
                .isEqualTo(status);
    }
}
