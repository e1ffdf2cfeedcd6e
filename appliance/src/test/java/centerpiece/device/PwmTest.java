package centerpiece.device;

import static org.assertj.core.api.Assertions.assertThat;

import centerpiece.host.Programs;
import centerpiece.selector.SelectorCommand;
import centerpiece.table.box.Feel;
import centerpiece.table.box.Part;
import centerpiece.testing.Sysfs;
import centerpiece.testing.TestScreen;
import centerpiece.testing.TestTable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PwmTest {
    @TempDir
    Path root;

    private final TestTable table = new TestTable();
    private Sysfs sysfs;
    private Header header;
    private FeedbackPlayer player;

    @BeforeEach
    void wire() throws IOException {
        sysfs = new Sysfs(root).withPwm();
        header = new Header(root, () -> Feel.USUAL, event -> {});
        header.lookAfter(0);
        player = new FeedbackPlayer(header);
    }

    @AfterEach
    void unwire() {
        header.close();
    }

    private void pass(int ms) {
        for (int i = 0; i <= ms; i++) {
            table.advance(i == 0 ? 0 : 1);
            table.played.forEach(feedback -> player.play(feedback, Feel.USUAL, table.now()));
            table.played.clear();
            player.advance(table.now());
        }
    }

    private long piezoHz() throws IOException {
        return Math.round(1e9 / Long.parseLong(sysfs.pwm(2, 0).split(" ", -1)[0]));
    }

    @Test
    void aDrawReachesTheHeadersChipThroughPi4j() throws IOException {
        TestScreen panel = table.panel();
        panel.tell(new SelectorCommand.TouchDown(1, 0.2, 0.5));
        pass(0);
        assertThat(sysfs.pwm(2, 0)).as("2640 Hz at half duty").isEqualTo("378787 189393");
        assertThat(sysfs.pwm(2, 1)).isEqualTo("50000 50000");
        pass(30);
        assertThat(sysfs.pwm(2, 1)).isEqualTo("off");
        assertThat(piezoHz()).isLessThan(4 * 660);
        pass(40);
        assertThat(sysfs.pwm(2, 1)).isEqualTo("50000 50000");
        pass(500);
        assertThat(List.of(sysfs.pwm(2, 0), sysfs.pwm(2, 1))).containsOnly("off");

        panel.tell(new SelectorCommand.TouchDown(2, 0.8, 0.5));
        pass(0);
        assertThat(piezoHz()).isEqualTo(4 * 780);
        pass(4000);
        assertThat(piezoHz()).as("the lock's thud").isEqualTo(8 * 144);
        assertThat(sysfs.pwm(2, 1)).isNotEqualTo("off");

        pass(3000);
        List<Long> pitches = new ArrayList<>();
        for (int ms = 0; ms < 4000; ms++) {
            pass(1);
            if (!sysfs.pwm(2, 0).equals("off")) {
                pitches.add(piezoHz());
            }
        }
        assertThat(pitches).as("the winner's tune").containsSubsequence(880L, 1108L, 1320L, 1760L, 2216L);
        assertThat(List.of(sysfs.pwm(2, 0), sysfs.pwm(2, 1), sysfs.pwm(0, 0), sysfs.pwm(0, 1)))
                .containsOnly("off");
    }

    @Test
    void closingStopsBothChannels() throws IOException {
        header.tone(2000, 50);
        header.motor(100);
        header.close();
        assertThat(List.of(sysfs.pwm(2, 0), sysfs.pwm(2, 1))).containsOnly("off");
    }

    @Test
    void theUnitsLastWordStopsThemAfterAKillAndSparesTheFan() throws Exception {
        header.tone(2000, 50);
        header.motor(100);
        sysfs.write("sys/class/pwm/pwmchip0/pwm0/enable", "1");
        Programs.ofThisMachine()
                .run("../systemd/scripts/stop-pwm", root.resolve("sys").toString());
        assertThat(List.of(sysfs.pwm(2, 0), sysfs.pwm(2, 1))).containsOnly("off");
        assertThat(sysfs.pwm(0, 0)).isNotEqualTo("off");
        assertThat(Files.readString(Path.of("../systemd/scripts/stop-pwm"))).contains(PwmChannel.HEADER_DEVICES);
    }

    @Test
    void aFailingPiezoIsReportedLeavesTheMotorWorkingAndIsTriedAgain() throws IOException {
        Path period = root.resolve("sys/class/pwm/pwmchip2/pwm0/period");
        Files.delete(period);
        Files.createDirectory(period);
        header.tone(2000, 50);
        header.motor(50);
        assertThat(header.parts().getFirst().condition()).isEqualTo(Part.Condition.FAILED);
        assertThat(sysfs.pwm(2, 1)).isEqualTo("50000 25000");

        Files.delete(period);
        Files.writeString(period, "0");
        header.lookAfter(OptionalPart.RETRY_MS);
        header.tone(2000, 25);
        assertThat(sysfs.pwm(2, 0)).isEqualTo("500000 125000");
    }

    @Test
    void withNoHardwareEveryPartIsAbsent(@TempDir Path bare) {
        try (var none = new Header(bare, () -> Feel.USUAL, event -> {})) {
            none.lookAfter(0);
            none.tone(2000, 50);
            assertThat(none.parts()).extracting(Part::condition).containsOnly(Part.Condition.ABSENT);
        }
    }
}
