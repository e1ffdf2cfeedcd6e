package centerpiece.host.checkup;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import centerpiece.cli.Remote;
import centerpiece.table.box.BoxCommand;
import centerpiece.table.box.Wifi;
import centerpiece.testing.Sysfs;
import centerpiece.testing.TestDaemon;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckUpTest {
    @TempDir
    Path root;

    @Test
    void aPiWithNoPanelGivesItsBootloadersDateAndSoftwareDrawingFailsOnlyOnAPi() throws IOException {
        var displays = new Displays(root);
        assertThat(displays.graphics("ANGLE (llvmpipe)").status()).isEqualTo(Finding.Verdict.ABSENT);

        var sysfs = new Sysfs(root);
        Files.write(
                sysfs.write("sys/firmware/devicetree/base/chosen/bootloader/build-timestamp", ""),
                ByteBuffer.allocate(4).putInt(1_700_000_000).array());
        sysfs.write("sys/class/drm/card1-HDMI-A-1/status", "connected");
        assertThat(displays.panel().detail()).contains("bootloader", "2023-11-14");
        assertThat(displays.graphics("ANGLE (llvmpipe)").status()).isEqualTo(Finding.Verdict.FAILED);
        assertThat(displays.graphics("").status()).isEqualTo(Finding.Verdict.FAILED);
        assertThat(displays.graphics("ANGLE (Broadcom, V3D 7.1)").status()).isEqualTo(Finding.Verdict.OK);

        sysfs.write("sys/class/drm/card2-DSI-2/status", "connected");
        assertThat(displays.panel().status()).isEqualTo(Finding.Verdict.OK);
    }

    @Test
    void theFallbacksOfTheStartAreSaid() throws IOException {
        var sysfs = new Sysfs(root);
        sysfs.write("run/centerpiece-kiosk/software", "");
        sysfs.write("var/lib/centerpiece-panel-trial", "helped");
        sysfs.write("sys/class/drm/card2-DSI-2/status", "connected");
        assertThat(new Displays(root).graphics(null).detail()).contains("failed three times");
        assertThat(new Displays(root).panel().detail()).contains("config.txt");
    }

    @Test
    void theSupportFileHasTheFindingsAndTheLogButNoSecret() throws Exception {
        try (var box = new TestDaemon(root, command -> "")) {
            Remote dm = box.dm();
            dm.perform(new BoxCommand.SetHotspot(new Wifi.Hotspot("Box", "hot secret", 6, true), null));
            dm.perform(new BoxCommand.JoinNetwork("Home", "hot secret at home"));
            new Sysfs(root).write("run/centerpiece/log", """
                    [   10.1] careless[1]: %s and %s, hot secret, hot secret at home.
                    [   10.2] chromium[2]: http://127.0.0.1/dm#key=AnotherDmsKeyAnotherDmsKey from 02:ab:cd:00:11:22
                    [   10.3] centerpiece[3]: ERROR Attack failed, and changed nothing
                    [   10.3] centerpiece[3]: java.lang.IllegalStateException: Token[name=Hidden lich,
                    [   10.3] kernel: Undervoltage detected!
                    [   10.3] centerpiece[3]: notes=the butler did it]
                    [   10.3] centerpiece[3]:         at centerpiece.tabletop.Rules.decide(Rules.java:12)
                    [   10.3] centerpiece[3]: Caused by: tools.jackson.core.JacksonException: {"target":37}
                    [   10.4] centerpiece[3]: WARN A chore failed: java.io.IOException: No space left on device
                    """.formatted(box.dmKey, box.tableKey));

            String file = new String(box.get("/api/dm/support", box.dmKey).body(), UTF_8);
            assertThat(file)
                    .contains("ok      saving", "Attack failed", "IllegalStateException", "Rules.java:12")
                    .contains("Undervoltage detected!", "No space left on device")
                    .doesNotContain(box.dmKey, box.tableKey, "hot secret", "at home", "AnotherDms", "02:ab:cd")
                    .doesNotContain("lich", "butler", "target");
        }
    }
}
