package centerpiece.cli.bench;

import centerpiece.cli.Remote;
import centerpiece.selector.SelectorCommand;
import centerpiece.store.Disk;
import centerpiece.web.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardWatchEventKinds;
import java.nio.file.WatchService;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.LongPredicate;

/** A folder in place of a Pi's PWM chip, to time a touch's way through the real driver code. */
final class Buzzer implements AutoCloseable {
    /** The first player's touch starts above 2500 Hz, and slides below it. */
    private static final long TOUCH_PERIOD_NS = 400_000;

    private final Path root;
    private final Path chip;

    /** In memory where there is such a place, as sysfs is. */
    Buzzer(Path folder) throws IOException {
        Path memory = Path.of("/dev/shm");
        root = Files.createTempDirectory(Files.isWritable(memory) ? memory : folder, "centerpiece");
        chip = Files.createDirectories(root.resolve("sys/class/pwm/pwmchip0"));
        Files.createSymbolicLink(chip.resolve("device"), Path.of("1f00098000.pwm"));
        Files.writeString(chip.resolve("npwm"), "2");
        for (String channel : List.of("pwm0", "pwm1")) {
            for (String file : List.of("period", "duty_cycle", "enable", "polarity")) {
                Files.writeString(Files.createDirectories(chip.resolve(channel)).resolve(file), "0");
            }
        }
    }

    Path root() {
        return root;
    }

    /** Milliseconds from sending each touch to seeing its pitch in the period file. */
    double[] touch(Remote panel, int count) throws IOException {
        double[] times = new double[count];
        String touch = Json.MAPPER.writeValueAsString(new SelectorCommand.TouchDown(1, 0.5, 0.5));
        try (WatchService writes = root.getFileSystem().newWatchService()) {
            chip.resolve("pwm0").register(writes, StandardWatchEventKinds.ENTRY_MODIFY);
            for (int i = 0; i < count; i++) {
                long began = System.nanoTime();
                panel.sendText(touch);
                await(writes, period -> period < TOUCH_PERIOD_NS);
                times[i] = (System.nanoTime() - began) / 1e6;
                await(writes, period -> period >= TOUCH_PERIOD_NS);
                panel.perform(new SelectorCommand.TouchCancel(null));
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IOException(e);
        }
        return times;
    }

    private void await(WatchService writes, LongPredicate wanted) throws IOException, InterruptedException {
        while (true) {
            // Empty for a moment while it is written.
            String period = Files.readString(chip.resolve("pwm0/period")).strip();
            if (period.length() > 1 && wanted.test(Long.parseLong(period))) {
                return;
            }
            var written = writes.poll(5, TimeUnit.SECONDS);
            if (written == null) {
                throw new IOException("A touch did not reach the buzzer in time to be seen. Is the machine busy?");
            }
            written.pollEvents();
            written.reset();
        }
    }

    @Override
    public void close() throws IOException {
        Disk.deleteTree(root);
    }
}
