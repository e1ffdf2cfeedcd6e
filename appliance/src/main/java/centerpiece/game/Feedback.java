package centerpiece.game;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the box should do, in terms that fit any device.
 *
 * @param pulses vibration in milliseconds: on, off, on and so on
 */
public record Feedback(
        Priority priority,
        List<Tone> tones,
        List<Integer> pulses,
        @Nullable RingLight light) {
    public static final Feedback NONE = of(Priority.TICK);

    /** Feedback cuts off what is playing unless that ranks higher, in which case it is dropped. Nothing queues. */
    public enum Priority {
        /** A notch or a step. A haptic driver, where there is one, clicks on each. */
        TICK,
        NORMAL,
        FANFARE
    }

    /** A note that slides from one pitch to another. The piezo moves pitches into its own range. */
    public record Tone(int startMs, int lengthMs, int fromHz, int toHz) {}

    public static Feedback of(Priority priority, Tone... tones) {
        return new Feedback(priority, List.of(tones), List.of(), null);
    }

    public Feedback vibrating(Integer... onOffMs) {
        return new Feedback(priority, tones, List.of(onOffMs), light);
    }

    public Feedback lighting(RingLight newLight) {
        return new Feedback(priority, tones, pulses, newLight);
    }
}
