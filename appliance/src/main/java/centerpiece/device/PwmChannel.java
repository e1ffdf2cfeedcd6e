package centerpiece.device;

import centerpiece.store.Disk;
import com.pi4j.Pi4J;
import com.pi4j.context.Context;
import com.pi4j.io.pwm.Pwm;
import com.pi4j.io.pwm.PwmType;
import com.pi4j.plugin.linuxfs.provider.pwm.LinuxFsPwmProvider;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** One of the header's two hardware PWM channels. */
final class PwmChannel implements AutoCloseable {
    /** The header's PWM block on the Pi 5 and on the Pi 4. Chip numbers change between kernels, and one is the fan. */
    static final List<String> HEADER_DEVICES = List.of("1f00098000.pwm", "fe20c000.pwm");

    private final Context context;
    private final Pwm pwm;
    private final Path dutyFile;

    private PwmChannel(Path chips, int chip, int channel) {
        dutyFile = chips.resolve("pwmchip" + chip + "/pwm" + channel + "/duty_cycle");
        // Named, because auto-detection can pick a mock.
        var provider = LinuxFsPwmProvider.newInstance(chips.toString(), chip);
        context = Pi4J.newContextBuilder()
                .noAutoDetect()
                .disableShutdownHook()
                .add(provider)
                .build();
        try {
            pwm = context.create(Pwm.newConfigBuilder(context)
                    .address(channel)
                    .pwmType(PwmType.HARDWARE)
                    .provider(provider.id())
                    .build());
            pwm.off();
        } catch (RuntimeException e) {
            context.shutdown();
            throw e;
        }
    }

    static Optional<PwmChannel> open(Path root, int channel) throws IOException {
        Path chips = root.resolve("sys/class/pwm");
        for (Path chip : Disk.list(chips)) {
            Path device = chip.resolve("device");
            if (Files.isSymbolicLink(device)
                    && HEADER_DEVICES.stream().anyMatch(Files.readSymbolicLink(device)::endsWith)) {
                int number = Integer.parseInt(String.valueOf(chip.getFileName()).replace("pwmchip", ""));
                return Optional.of(new PwmChannel(chips, number, channel));
            }
        }
        return Optional.empty();
    }

    void set(int hz, int duty) {
        if (duty == 0) {
            stop();
        } else {
            pwm.on(duty, hz);
        }
    }

    /** The level that a Pi 5's pin keeps when its channel is only disabled is not documented, so it is driven low first. */
    private void stop() {
        try {
            // Pi4J takes a duty of 0 to mean "disable", and does not write it.
            Files.writeString(dutyFile, "0");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            pwm.off();
        }
    }

    @Override
    public void close() {
        try {
            stop();
        } finally {
            context.shutdown();
        }
    }
}
