package centerpiece.device;

import centerpiece.game.RingLight;
import centerpiece.table.box.Ring;
import java.nio.ByteBuffer;

/** Draws a light on the ring, as an Adalight frame. */
final class RingFrames {
    private static final int HEADER_BYTES = 6;
    private static final int FLASH_PERIOD_MS = 400;
    private static final int GREEN = 0x00ff30;
    private static final int AMBER = 0xff9000;
    private static final int RED = 0xff0000;

    private RingFrames() {}

    static byte[] draw(Ring ring, RingLight light, long elapsedMs) {
        int high = (ring.leds() - 1) >> 8;
        int low = (ring.leds() - 1) & 0xFF;
        ByteBuffer frame = ByteBuffer.allocate(HEADER_BYTES + 3 * ring.leds())
                .put(new byte[] {'A', 'd', 'a', (byte) high, (byte) low, (byte) (high ^ low ^ 0x55)});
        if (elapsedMs >= light.lengthMs()) {
            return frame.array();
        }
        double left = 1 - (double) elapsedMs / light.lengthMs();
        int colour = light.shape() != RingLight.Shape.DRAIN
                ? Integer.parseInt(light.colour().substring(1), 16)
                : left > 0.5 ? GREEN : left > 0.25 ? AMBER : RED;
        for (int led = 0; led < ring.leds(); led++) {
            double turn = ring.turnAt((double) led / ring.leds());
            double glow = switch (light.shape()) {
                case DRAIN -> (left - turn) * ring.leds();
                case POINT ->
                    1 - Math.abs(Math.IEEEremainder(turn - light.turn(), 1)) / Math.max(1.5 / ring.leds(), 0.04);
                case FLASH -> elapsedMs % FLASH_PERIOD_MS < FLASH_PERIOD_MS * 0.6 ? 1 : 0.15;
            };
            for (int shift = 16; shift >= 0; shift -= 8) {
                frame.put(
                        (byte) Math.round((colour >> shift & 0xFF) * Math.clamp(glow, 0, 1) * ring.brightness() / 100));
            }
        }
        return frame.array();
    }
}
