package centerpiece.device;

import static org.assertj.core.api.Assertions.assertThat;

import centerpiece.game.RingLight;
import centerpiece.table.box.Part;
import centerpiece.table.box.Ring;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class RingTest {
    private static final Ring EIGHT = new Ring("usb-board", 8, 100, 0, true);
    private static final String HEADER = "416461000752";
    private static final String DARK = "000000";

    @TempDir
    Path root;

    private Process board;

    /** What is written to the pty comes out of socat. */
    private void plugIn() throws IOException {
        Path link = Files.createDirectories(root.resolve("dev/serial/by-id")).resolve(EIGHT.port());
        board = new ProcessBuilder("socat", "-d", "-d", "-u", "pty,rawer,link=" + link, "stdout").start();
        assertThat(board.errorReader().lines().anyMatch(line -> line.contains("starting data transfer")))
                .isTrue();
    }

    @AfterEach
    void unplug() throws InterruptedException {
        if (board != null) {
            board.destroy();
            board.waitFor();
        }
    }

    private String nextFrame() throws IOException {
        return HexFormat.of().formatHex(board.getInputStream().readNBytes(6 + 3 * 8));
    }

    private static String draw(Ring ring, RingLight light, long elapsed) {
        return HexFormat.of().formatHex(RingFrames.draw(ring, light, elapsed));
    }

    @Test
    void exactFramesGoThroughASerialPortWhichSurvivesUnplugging() throws Exception {
        plugIn();
        try (var show = new RingShow(root)) {
            show.advance(EIGHT, 0);
            show.show(RingLight.flash("#102030", 60_000), RingShow.BOOT_MS);
            show.advance(EIGHT, RingShow.BOOT_MS);
            assertThat(nextFrame()).isEqualTo(HEADER + "102030".repeat(8));
            show.show(RingLight.OFF, 3000);
            assertThat(show.advance(EIGHT, 3000)).isEqualTo(3000 + RingShow.KEEP_ALIVE_MS);
            show.advance(EIGHT, 4000);
            assertThat(List.of(nextFrame(), nextFrame())).containsOnly(HEADER + DARK.repeat(8));

            unplug();
            show.advance(EIGHT, 5000);
            show.advance(EIGHT, 8000);
            assertThat(show.part())
                    .isEqualTo(new Part(Part.Kind.RING, Part.Condition.FAILED, "Its board is unplugged."));

            plugIn();
            show.advance(EIGHT, 20_000);
            show.show(RingLight.point(0.5, "#ff0000", 1000), 23_000);
            show.advance(EIGHT, 23_000);
            assertThat(nextFrame()).isEqualTo(HEADER + DARK.repeat(3) + "550000ff0000550000" + DARK.repeat(2));
        }
    }

    @Test
    void theHeaderCountsLedsLessOne() {
        assertThat(draw(new Ring(null, 24, 50, 0, true), RingLight.OFF, 0)).isEqualTo("416461001742" + DARK.repeat(24));
        assertThat(draw(new Ring(null, 300, 50, 0, true), RingLight.OFF, 0)).startsWith("416461012b7f");
    }

    @Test
    void theTimerDrainsFromGreenToRed() {
        assertThat(draw(EIGHT, RingLight.drain(4000), 0)).isEqualTo(HEADER + "00ff30".repeat(8));
        assertThat(draw(EIGHT, RingLight.drain(4000), 2000)).isEqualTo(HEADER + "ff9000".repeat(4) + DARK.repeat(4));
        assertThat(draw(EIGHT, RingLight.drain(4000), 3500)).isEqualTo(HEADER + "ff0000" + DARK.repeat(7));
        assertThat(draw(EIGHT, RingLight.drain(4000), 4000)).isEqualTo(HEADER + DARK.repeat(8));
    }

    @Test
    void aRingThatStartsOnTheRightAndRunsBackwardsStillPointsAtTheTop() {
        assertThat(draw(new Ring(null, 8, 100, 0.25, false), RingLight.point(0, "#0000ff", 100), 0))
                .isEqualTo(HEADER + DARK + "0000550000ff000055" + DARK.repeat(4));
    }
}
