package centerpiece.device;

import com.pi4j.Pi4J;
import com.pi4j.context.Context;
import com.pi4j.io.i2c.I2C;
import com.pi4j.io.i2c.I2CProvider;
import com.pi4j.plugin.linuxfs.provider.i2c.LinuxFsI2CProvider;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A DRV2605L on the header's I2C bus. It plays effects from its own ROM, each of which ends by itself. */
final class HapticDriver implements AutoCloseable {
    static final int BUS = 1;
    static final int ADDRESS = 0x5A;

    private static final int STATUS = 0x00;
    private static final int MODE = 0x01;
    private static final int LIBRARY = 0x03;
    private static final int FIRST_EFFECT = 0x04;
    private static final int SECOND_EFFECT = 0x05;
    private static final int GO = 0x0C;
    private static final int FEEDBACK = 0x1A;
    private static final int CONTROL3 = 0x1D;
    private static final int STANDBY = 0x40;
    private static final int LINEAR_MOTOR = 0x80;
    private static final int OPEN_LOOP = 0x20;

    // Effect numbers, from strong to weak.
    private static final List<Integer> TICKS = List.of(24, 25, 26);
    private static final List<Integer> CLICKS = List.of(1, 2, 3);
    private static final List<Integer> BUZZES = List.of(47, 49, 50);
    private static final int LONGEST_CLICK_MS = 60;

    private final Context context;
    private final I2C chip;
    private @Nullable Boolean linear;

    HapticDriver(Context context, I2C chip) {
        this.context = context;
        this.chip = chip;
    }

    /** Only on a Pi: another computer's bus 1 has other things on it. */
    static Optional<HapticDriver> open(Path root) throws IOException {
        Path model = root.resolve("sys/firmware/devicetree/base/model");
        if (!Files.exists(root.resolve("dev/i2c-" + BUS))
                || !Files.exists(model)
                || !Files.readString(model).startsWith("Raspberry Pi")) {
            return Optional.empty();
        }
        return open(LinuxFsI2CProvider.newInstance());
    }

    static Optional<HapticDriver> open(I2CProvider provider) {
        Context context = Pi4J.newContextBuilder()
                .noAutoDetect()
                .disableShutdownHook()
                .add(provider)
                .build();
        Optional<HapticDriver> found = Optional.empty();
        try {
            var driver = new HapticDriver(
                    context,
                    context.create(I2C.newConfigBuilder(context)
                            .bus(BUS)
                            .device(ADDRESS)
                            .provider(provider.id())
                            .build()));
            found = Optional.of(driver).filter(HapticDriver::answers);
            return found;
        } finally {
            if (found.isEmpty()) {
                context.shutdown();
            }
        }
    }

    private boolean answers() {
        try {
            // The top three bits are 7 on a DRV2605L, and 3 on a DRV2605.
            return Set.of(3, 7).contains(chip.readRegister(STATUS) >> 5);
        } catch (RuntimeException nothingThere) {
            return false;
        }
    }

    void tap(int lengthMs, int strength, boolean linearMotor) {
        if (!Objects.equals(linear, linearMotor)) {
            chip.writeRegister(MODE, 0);
            chip.writeRegister(LIBRARY, linearMotor ? 6 : 1);
            setBit(FEEDBACK, LINEAR_MOTOR, linearMotor);
            setBit(CONTROL3, OPEN_LOOP, !linearMotor);
            chip.writeRegister(SECOND_EFFECT, 0);
            linear = linearMotor;
        }
        List<Integer> effects = lengthMs == 0 ? TICKS : lengthMs <= LONGEST_CLICK_MS ? CLICKS : BUZZES;
        chip.writeRegister(
                FIRST_EFFECT, effects.get(Math.min(2, (100 - strength) / 34)).intValue());
        chip.writeRegister(GO, 1);
    }

    private void setBit(int register, int bit, boolean on) {
        int value = chip.readRegister(register) & 0xFF;
        chip.writeRegister(register, on ? value | bit : value & ~bit);
    }

    @Override
    public void close() {
        try {
            chip.writeRegister(MODE, STANDBY);
        } finally {
            context.shutdown();
        }
    }
}
