package centerpiece.device;

import static org.assertj.core.api.Assertions.assertThat;

import com.pi4j.io.i2c.I2C;
import com.pi4j.io.i2c.I2CConfig;
import com.pi4j.plugin.mock.provider.i2c.MockI2C;
import com.pi4j.plugin.mock.provider.i2c.MockI2CProviderImpl;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class HapticDriverTest {
    private final List<String> written = new ArrayList<>();
    /** As the chip has them after power-on. */
    private final Map<Integer, Integer> readable = new HashMap<>(Map.of(0x00, 0xE0, 0x1A, 0x36, 0x1D, 0xA0));

    private Optional<HapticDriver> open() {
        return HapticDriver.open(new MockI2CProviderImpl() {
            @Override
            public I2C create(I2CConfig config) {
                assertThat(List.of(config.bus(), config.device())).containsExactly(1, 0x5A);
                return new MockI2C(this, config) {
                    @Override
                    public int readRegister(int register) {
                        return readable.getOrDefault(register, -1);
                    }

                    @Override
                    public int writeRegister(int register, byte value) {
                        written.add("%02X=%02X".formatted(register, value));
                        return super.writeRegister(register, value);
                    }
                };
            }
        });
    }

    @Test
    void itIsSetUpOnceThenEachNotchIsTwoWrites() {
        try (HapticDriver driver = open().orElseThrow()) {
            driver.tap(0, 100, false);
            assertThat(written).containsExactly("01=00", "03=01", "1A=36", "1D=A0", "05=00", "04=18", "0C=01");
            written.clear();
            driver.tap(0, 20, false);
            driver.tap(30, 100, false);
            driver.tap(300, 60, false);
        }
        assertThat(written).containsExactly("04=1A", "0C=01", "04=01", "0C=01", "04=31", "0C=01", "01=40");
    }

    @Test
    void aLinearMotorGetsItsOwnLibraryAndClosedLoop() {
        try (HapticDriver driver = open().orElseThrow()) {
            driver.tap(0, 100, true);
        }
        assertThat(written).startsWith("01=00", "03=06", "1A=B6", "1D=80");
    }

    @Test
    void anotherChipAtThatAddressIsLeftAlone() {
        readable.put(0x00, 0x12);
        assertThat(open()).isEmpty();
        assertThat(written).isEmpty();
    }
}
