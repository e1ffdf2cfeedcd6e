package centerpiece.cli;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import centerpiece.table.box.BoxCommand;
import centerpiece.table.box.Display;
import centerpiece.table.lobby.LobbyCommand;
import centerpiece.testing.Sysfs;
import centerpiece.testing.TestDaemon;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CommandsTest {
    record Run(int exit, String out, String err) {}

    @TempDir
    Path root;

    static Run run(Object... arguments) {
        var out = new StringWriter();
        var err = new StringWriter();
        int exit = Main.commandLine()
                .setOut(new PrintWriter(out))
                .setErr(new PrintWriter(err))
                .execute(Arrays.stream(arguments).map(String::valueOf).toArray(String[]::new));
        return new Run(exit, out.toString(), err.toString());
    }

    static byte[] picture() throws IOException {
        var bytes = new ByteArrayOutputStream();
        ImageIO.write(new BufferedImage(300, 200, BufferedImage.TYPE_INT_RGB), "png", bytes);
        return bytes.toByteArray();
    }

    @Test
    void aBackupOfARunningDaemonRestoresWholeOnAnotherBox() throws Exception {
        Path file = root.resolve("night.centerpiece");
        String scene;
        try (var first = new TestDaemon(root.resolve("first"))) {
            first.dm().perform(new LobbyCommand.AddSeat("Ann"));
            first.post("/api/dm/pin", first.dmKey, "{\"pin\":\"2468\"}");
            scene = TestDaemon.json(first.post("/api/scenes?name=Cave", first.dmKey, picture()))
                    .path("scene")
                    .stringValue();
            assertThat(run("backup", file, "--data", first.data.root()).exit()).isZero();
        }
        assertThat(run("restore", file, "--data", root.resolve("second")).err()).isEmpty();
        try (var second = new TestDaemon(root.resolve("second"))) {
            assertThat(second.dm().view().toString()).contains("Ann", "Cave");
            assertThat(second.get("/api/tiles/" + scene + "/0/0/0", second.dmKey)
                            .statusCode())
                    .isEqualTo(200);
            assertThat(second.post("/api/dm/login", null, "{\"pin\":\"2468\"}").statusCode())
                    .isEqualTo(200);
        }
    }

    @Test
    void aRestoreReachesOpenScreensAndADamagedOneChangesNothing() throws Exception {
        Path file = root.resolve("night.centerpiece");
        try (var box = new TestDaemon(root.resolve("box"))) {
            Remote dm = box.dm();
            run("backup", file, "--data", box.data.root());
            dm.perform(new LobbyCommand.AddSeat("Later"));
            byte[] whole = Files.readAllBytes(file);
            Run cut = run(
                    "restore",
                    Files.write(root.resolve("cut"), Arrays.copyOf(whole, whole.length / 2)),
                    "--data",
                    box.data.root());
            assertThat(cut.exit()).isOne();
            assertThat(cut.err()).contains("cut short").hasLineCount(1);
            assertThat(box.dm().view().toString()).contains("Later");

            var snapshots = new AtomicInteger();
            dm.listen(text -> snapshots.addAndGet(text.startsWith("{\"type\":\"snapshot") ? 1 : 0));
            assertThat(run("restore", file, "--data", box.data.root()).exit()).isZero();
            dm.await(() -> snapshots.get() > 0);
            dm.await(() -> !dm.view().toString().contains("Later"));
            assertThat(box.data.backups()).isDirectoryContaining("glob:**-restore");
        }
    }

    @Test
    void resetDmForgetsThePinAndTheOldLink() throws Exception {
        try (var box = new TestDaemon(root)) {
            box.post("/api/dm/pin", box.dmKey, "{\"pin\":\"2468\"}");
            box.dm().perform(new BoxCommand.LockSettings(true));
            String key = run("reset-dm", "--data", root).out().strip().replaceAll(".*#key=", "");
            assertThat(box.dm().at("me").path("role").stringValue()).isEqualTo("GUEST");
            assertThat(box.open("dm", key).at("box").path("locked").booleanValue())
                    .isFalse();
            assertThat(box.post("/api/dm/login", null, "{\"pin\":\"2468\"}").statusCode())
                    .isEqualTo(409);
        }
    }

    @Test
    void backingUpAFolderWithNoDataIsRefused() {
        assertThat(run("backup", root.resolve("file"), "--data", root.resolve("typo"))
                        .err())
                .startsWith("There is no Centerpiece data");
        assertThat(root).isEmptyDirectory();
    }

    @Test
    void theDoctorFindsHardwareAbsentOffAPiAndSaysWhenNothingRuns() throws Exception {
        try (var box = new TestDaemon(root)) {
            Run well = run("doctor", "--json", "--data", box.data.root());
            assertThat(well.exit()).as(well.out()).isZero();
            assertThat(well.out())
                    .contains("{\"part\":\"piezo\",\"status\":\"absent\"", "{\"part\":\"daemon\",\"status\":\"ok\"");
        }
        Run stopped = run("doctor", "--data", root);
        assertThat(stopped.exit()).isOne();
        assertThat(stopped.out()).contains("failed  daemon", "Start it with");
    }

    @Test
    void theDoctorTellsOfHeatAndUndervoltage() throws Exception {
        var sysfs = new Sysfs(root);
        sysfs.write("sys/class/hwmon/hwmon0/name", "cpu_thermal");
        sysfs.write("sys/class/hwmon/hwmon0/temp1_input", "84500");
        sysfs.write("sys/class/hwmon/hwmon1/name", "rpi_volt");
        sysfs.write("sys/class/hwmon/hwmon1/in0_lcrit_alarm", "1");
        try (var box = new TestDaemon(root)) {
            assertThat(run("doctor", "--data", box.data.root()).out())
                    .contains("failed  temperature  84 °C", "failed  power", "official supply");
        }
    }

    @Test
    void checkReadsEachKindAndNamesWhatIsWrong() throws IOException {
        assertThat(run("check", "../seeds/players.json").out())
                .startsWith("{\"kind\":\"roster\",\"players\":[{\"name\":");
        assertThat(run("check", Files.writeString(root.resolve("deck"), "left,right\nHot,Cold"))
                        .out()
                        .strip())
                .isEqualTo("{\"kind\":\"deck\",\"cards\":[{\"left\":\"Hot\",\"right\":\"Cold\"}]}");
        assertThat(run("check", Files.write(root.resolve("map"), picture())).out())
                .startsWith("{\"kind\":\"map\",\"width\":300,\"height\":200,");
        assertThat(run("check", root.resolve("nothing")))
                .isEqualTo(new Run(1, "", "There is no file " + root.resolve("nothing") + ".\n"));
    }

    @Test
    void theBoxFeedsItsWatchdogFollowsItsSettingsAndShutsDown() throws Exception {
        var sysfs = new Sysfs(root);
        sysfs.write("sys/class/backlight/panel/max_brightness", "31");
        Path brightness = sysfs.write("sys/class/backlight/panel/brightness", "31");
        sysfs.write("boot/firmware/centerpiece.txt", "hotspot-name = Tavern");
        var ran = new LinkedBlockingQueue<String>();
        try (var box = new TestDaemon(root, command -> {
            ran.add(command.getLast());
            return "";
        })) {
            Remote panel = box.panel();
            panel.await(() -> panel.at("box").toString().contains("Tavern")
                    && panel.at("box-status").toString().contains("radio"));
            panel.perform(new BoxCommand.SetDisplay(new Display(50, 2, Display.SoundOutput.HDMI, 50), null));
            panel.perform(new BoxCommand.ShutDown());
            var awaited =
                    new HashSet<>(Set.of("WATCHDOG=1", "centerpiece-admin@blank-settings-file.service", "poweroff"));
            while (!awaited.isEmpty()) {
                awaited.remove(requireNonNull(ran.poll(30, TimeUnit.SECONDS)));
            }
            assertThat(brightness).hasContent("16");
            assertThat(box.data.kioskSettings()).content().contains("\"quarterTurns\":2");
        }
    }
}
