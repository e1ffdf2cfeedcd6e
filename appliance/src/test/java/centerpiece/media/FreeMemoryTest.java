package centerpiece.media;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import centerpiece.game.Refusal;
import org.junit.jupiter.api.Test;

class FreeMemoryTest {
    @Test
    void aHugeImageIsRefusedWhereALargeMapFits() {
        long free = 1000L << 20;
        assertThatCode(() -> FreeMemory.requireRoomForWhole(21_000_000, free)).doesNotThrowAnyException();
        assertThatThrownBy(() -> FreeMemory.requireRoomForWhole(200_000_000, free))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("has 200 megapixels, and the box has memory for 104");
    }
}
