package centerpiece.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import centerpiece.cli.Remote;
import centerpiece.table.box.BoxCommand;
import centerpiece.table.lobby.LobbyCommand;
import centerpiece.testing.TestDaemon;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StickTest {
    /** Formatted by a Mac, with a small volume of its own first. */
    private static final String STICK = """
            {"name":"sdb","tran":"usb","size":9000,"children":[
              {"name":"sdb1","fstype":"vfat","size":200},{"name":"sdb2","fstype":"exfat","size":8800}]}""";

    private static final String SYSTEM_DISK = """
            {"name":"sda","tran":"usb","size":9000,"children":[
              {"name":"sda1","fstype":"vfat","size":500},{"name":"sda2","fstype":"ext4","size":8500,"mountpoint":"/"}]}""";

    @TempDir
    Path root;

    private final List<String> tasks = new CopyOnWriteArrayList<>();
    private final Semaphore mayRelease = new Semaphore(100);
    private volatile String disks = SYSTEM_DISK + "," + STICK;
    private TestDaemon box;
    private Remote panel;
    private Path stick;

    @BeforeEach
    void start() throws IOException {
        stick = Files.createDirectories(root.resolve("run/centerpiece/stick"));
        box = new TestDaemon(root, command -> {
            if (command.getLast().contains("@stick-")) {
                tasks.add(command.getLast().replaceAll(".*@stick-|.service", ""));
            }
            if (command.getLast().contains("stick-release")) {
                mayRelease.acquireUninterruptibly();
            }
            return command.getFirst().equals("lsblk") ? "{\"blockdevices\":[" + disks + "]}" : "";
        });
        panel = box.panel();
    }

    @AfterEach
    void stop() {
        box.close();
    }

    private String post(String what, String key, String body) throws Exception {
        HttpResponse<byte[]> answer = box.post("/api/box/stick/" + what, key, body);
        return new String(answer.body(), UTF_8);
    }

    private void awaitNotice(String words) throws IOException {
        panel.await(() -> panel.at("health").path("notice").stringValue("").contains(words));
    }

    @Test
    void backupsAreNumberedAndOneComesBack() throws Exception {
        Files.writeString(stick.resolve("holiday.jpg"), "theirs");
        Files.writeString(stick.resolve("._box-backup-009.centerpiece"), "a Mac's");
        panel.perform(new LobbyCommand.AddSeat("Ann"));
        post("backup", box.dmKey, "{\"date\":\"2027-01-31\"}");
        awaitNotice("Backed up to box-backup-001-2027-01-31.centerpiece. It is safe to pull");
        panel.perform(new LobbyCommand.AddSeat("Later"));
        post("backup", box.dmKey, "{}");
        awaitNotice("box-backup-002.centerpiece");
        assertThat(TestDaemon.json(box.get("/api/box/stick", box.dmKey)).findValuesAsString("name"))
                .containsExactly("box-backup-002.centerpiece", "box-backup-001-2027-01-31.centerpiece");

        post("restore", box.dmKey, "{\"name\":\"box-backup-001-2027-01-31.centerpiece\"}");
        awaitNotice("Restored");
        assertThat(box.dm().view().toString()).contains("Ann").doesNotContain("Later");
        assertThat(stick.resolve("holiday.jpg")).hasContent("theirs");
        assertThat(String.join(" ", tasks))
                .isEqualTo("rw-sdb2 release rw-sdb2 release ro-sdb2 release ro-sdb2 release");
    }

    @Test
    void untilTheStickIsReleasedItIsBusyAndNotCalledSafe() throws Exception {
        mayRelease.drainPermits();
        post("backup", box.dmKey, "{}");
        awaitNotice("Leave it in");
        assertThat(post("backup", box.dmKey, "{}")).contains("busy");
        assertThat(box.panel().view().toString()).contains("BACKING_UP").doesNotContain("safe to pull");

        mayRelease.release();
        awaitNotice("safe to pull");
    }

    @Test
    void thePanelNeedsThePinAndARestoreThereMakesNoDm() throws Exception {
        assertThat(post("backup", box.tableKey, "{}")).contains("PIN");
        assertThat(post("restore", box.tableKey, "{\"name\":\"mine.centerpiece\"}"))
                .contains("PIN");
        assertThat(box.get("/api/box/stick", box.tableKey).statusCode()).isEqualTo(403);
        assertThat(tasks).isEmpty();

        box.post("/api/dm/pin", box.dmKey, "{\"pin\":\"2468\"}");
        box.post("/api/table/unlock", box.tableKey, "{\"pin\":\"2468\"}");
        post("backup", box.tableKey, "{}");
        awaitNotice("Backed up");
        panel.perform(new BoxCommand.RelockPanel());
        assertThat(post("backup", box.tableKey, "{}")).contains("PIN");

        box.post("/api/table/unlock", box.tableKey, "{\"pin\":\"2468\"}");
        post("restore", box.tableKey, "{\"name\":\"box-backup-001.centerpiece\"}");
        awaitNotice("Restored");
        assertThat(box.get("/api/dm/backup", box.tableKey).statusCode()).isEqualTo(403);
    }

    @Test
    void whatIsWrongIsNamedAndChangesNothing() throws Exception {
        panel.perform(new LobbyCommand.AddSeat("Ann"));
        Files.writeString(stick.resolve("notes.centerpiece"), "no");
        post("restore", box.dmKey, "{\"name\":\"notes.centerpiece\"}");
        awaitNotice("damaged or cut short. It is safe to pull");
        Files.write(
                root.resolve("outside.centerpiece"),
                box.get("/api/dm/backup", box.dmKey).body());
        post("restore", box.dmKey, "{\"name\":\"../../../outside.centerpiece\"}");
        awaitNotice("no such backup");
        assertThat(post("backup", box.dmKey, "{\"date\":\"../x\"}")).contains("The date must");

        disks = SYSTEM_DISK + ",{\"name\":\"sdc\",\"tran\":\"usb\",\"size\":0}";
        assertThat(post("backup", box.dmKey, "{}")).contains("No USB stick");
        disks = STICK + "," + STICK;
        assertThat(post("backup", box.dmKey, "{}")).contains("More than one");
        disks = "{\"name\":\"sdb\",\"tran\":\"usb\",\"size\":9000,\"fstype\":\"ntfs\"}";
        assertThat(post("backup", box.dmKey, "{}")).contains("exFAT or FAT32");
        disks = "{\"name\":\"sdb\",\"tran\":\"usb\",\"size\":9000,\"fstype\":\"vfat\",\"ro\":true}";
        assertThat(post("backup", box.dmKey, "{}")).contains("write-protected");
        assertThat(box.dm().view().toString()).contains("Ann");
    }
}
