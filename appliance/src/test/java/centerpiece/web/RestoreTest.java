package centerpiece.web;

import static org.assertj.core.api.Assertions.assertThat;

import centerpiece.game.Role;
import centerpiece.table.auth.AuthCommand;
import centerpiece.table.auth.Keys;
import centerpiece.table.box.Box;
import centerpiece.table.box.BoxCommand;
import centerpiece.table.box.Wifi;
import centerpiece.testing.TestDaemon;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a restore leaves as it is: the way on to the box, and who may come in. */
class RestoreTest {
    @TempDir
    Path root;

    private static Wifi wifi(TestDaemon box) {
        return box.daemon.loop().world().state(Box.class).settings().wifi();
    }

    private static void restore(TestDaemon box, String key, byte[] backup) throws Exception {
        assertThat(box.post("/api/dm/restore", key, backup).statusCode()).isEqualTo(200);
    }

    private static String logIn(TestDaemon box, String pin) throws Exception {
        return TestDaemon.json(box.post("/api/dm/login", null, "{\"pin\":\"" + pin + "\"}"))
                .path("key")
                .stringValue(null);
    }

    private static boolean isDm(TestDaemon box, String key) throws Exception {
        return box.get("/api/dm/screens", key).statusCode() == 200;
    }

    @Test
    void aComputersBackupLeavesTheBoxItsWifiAndAnotherBoxsBringsItsOwn() throws Exception {
        byte[] computers;
        byte[] boxes;
        try (var other = new TestDaemon(root.resolve("other"))) {
            computers = other.get("/api/dm/backup", other.dmKey).body();
            other.dm().perform(new BoxCommand.SetCountry("NO"));
            boxes = other.get("/api/dm/backup", other.dmKey).body();
        }
        Wifi before;
        try (var box = new TestDaemon(root.resolve("box"))) {
            box.dm().perform(new BoxCommand.SetCountry("GB"));
            before = wifi(box);
            restore(box, box.dmKey, computers);
            assertThat(wifi(box)).isEqualTo(before);
        }
        try (var box = new TestDaemon(root.resolve("box"))) {
            assertThat(wifi(box)).isEqualTo(before);
            restore(box, box.dmKey, boxes);
            assertThat(wifi(box).country()).isEqualTo("NO");
        }
    }

    @Test
    void aDmWhomANewPinLoggedOutGetsBackInNeitherByTheOldKeyNorByTheOldPin() throws Exception {
        String former;
        String present;
        try (var box = new TestDaemon(root)) {
            box.post("/api/dm/pin", box.dmKey, "{\"pin\":\"1111\"}");
            former = logIn(box, "1111");
            byte[] backup = box.get("/api/dm/backup", former).body();
            box.post("/api/dm/pin", box.dmKey, "{\"pin\":\"2222\"}");
            present = logIn(box, "2222");
            restore(box, present, backup);
            assertThat(isDm(box, former)).isFalse();
        }
        try (var box = new TestDaemon(root)) {
            assertThat(isDm(box, former)).isFalse();
            assertThat(isDm(box, present)).isTrue();
            assertThat(logIn(box, "1111")).isNull();
            assertThat(logIn(box, "2222")).isNotNull();
        }
    }

    @Test
    void aRevokedSpareScreenStaysRevoked() throws Exception {
        try (var box = new TestDaemon(root)) {
            String spare = TestDaemon.json(box.post("/api/dm/spare-table", box.dmKey, "{}"))
                    .path("key")
                    .stringValue();
            byte[] backup = box.get("/api/dm/backup", box.dmKey).body();
            String id = keys(box).granted().spares().getFirst().id();
            box.dm().perform(new AuthCommand.RevokeSpareTable(id));
            restore(box, box.dmKey, backup);
            assertThat(keys(box).tableRole(Secrets.digest(spare))).isEqualTo(Role.GUEST);
        }
    }

    private static Keys keys(TestDaemon box) {
        return box.daemon.loop().world().state(Keys.class);
    }
}
