package centerpiece.device;

import static org.assertj.core.api.Assertions.assertThat;

import centerpiece.game.Event;
import centerpiece.testing.Sysfs;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KnobTest {
    @TempDir
    Path root;

    /** Each event is its type, code and value. */
    private void record(String node, String name, int[]... events) throws IOException {
        new Sysfs(root).write("sys/class/input/" + node + "/device/name", name);
        ByteBuffer bytes = ByteBuffer.allocate(48 * events.length).order(ByteOrder.LITTLE_ENDIAN);
        for (int[] event : events) {
            bytes.putLong(1_700_000_000)
                    .putLong(250_000)
                    .putShort((short) event[0])
                    .putShort((short) event[1])
                    .putInt(event[2]);
            bytes.putLong(1_700_000_000).putLong(250_000).putLong(0);
        }
        Files.write(Files.createDirectories(root.resolve("dev/input")).resolve(node), bytes.array());
    }

    private List<Event> hear(int count) throws Exception {
        var heard = new LinkedBlockingQueue<Event>();
        List<Event> events = new ArrayList<>();
        try (Knob knob = Knob.open(root, heard::add).orElseThrow()) {
            while (events.size() < count) {
                events.add(heard.poll(30, TimeUnit.SECONDS));
            }
            knob.requireWorking();
        }
        return events;
    }

    @Test
    void turnsComeInOrder() throws Exception {
        record("event3", "rotary@11", new int[] {2, 0, 1}, new int[] {2, 0, 1}, new int[] {2, 0, -1});
        assertThat(hear(3)).containsExactly(new Event.KnobTurned(1), new Event.KnobTurned(1), new Event.KnobTurned(-1));
    }

    @Test
    void aPressCountsOnceAndNotItsRepeatOrRelease() throws Exception {
        record("event4", "button@16", new int[] {1, 256, 1}, new int[] {1, 256, 2}, new int[] {1, 256, 0}, new int[] {
            2, 0, 1
        });
        assertThat(hear(2)).containsExactly(new Event.KnobPressed(), new Event.KnobTurned(1));
    }

    @Test
    void aMouseIsNotAKnob() throws IOException {
        record("event0", "USB Optical Mouse", new int[] {2, 0, 5});
        assertThat(Knob.open(root, event -> {})).isEmpty();
    }
}
