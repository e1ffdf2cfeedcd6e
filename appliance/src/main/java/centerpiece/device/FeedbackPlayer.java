package centerpiece.device;

import static java.util.Objects.requireNonNullElse;

import centerpiece.game.Feedback;
import centerpiece.table.box.Feel;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** Turns feedback into what the piezo and the motor do from moment to moment. It has no thread and no clock. */
final class FeedbackPlayer {
    static final int MAX_PULSE_MS = 600;
    /** The motor may run this long at a stretch, and then for a third of the time. */
    static final int MOTOR_RESERVE_MS = 2000;

    private static final int SLIDE_STEP_MS = 10;
    private static final int LOWEST_HZ = 600;
    private static final int HIGHEST_HZ = 5000;

    /** Duties are percentages, and 0 is off. */
    interface Outputs {
        void tone(int hz, int duty);

        void motor(int duty);

        /** For a haptic driver. A length of 0 is a notch's click. */
        void tap(int lengthMs, int strength);
    }

    private record Pulse(long start, int lengthMs) {}

    private final Outputs outputs;
    private final Deque<Pulse> pulses = new ArrayDeque<>();
    private Feel feel = Feel.USUAL;
    private Feedback sounding = Feedback.NONE;
    private long soundStart;
    private long soundEnd = Long.MIN_VALUE;
    private int pitch;
    private Feedback.Priority pulsing = Feedback.Priority.TICK;
    private @Nullable Long motorUntil;
    private double reserveMs = MOTOR_RESERVE_MS;
    private @Nullable Long reserveAt;

    FeedbackPlayer(Outputs outputs) {
        this.outputs = outputs;
    }

    /** Sound and vibration each rank on their own, so a silent buzz does not cut a fanfare short. */
    void play(Feedback feedback, Feel newFeel, long now) {
        feel = newFeel;
        if (feel.quiet()) {
            return;
        }
        if (!feedback.tones().isEmpty()
                && feel.volume() > 0
                && (now >= soundEnd || ranks(feedback, sounding.priority()))) {
            sounding = feedback;
            soundStart = now;
            soundEnd = now
                    + feedback.tones().stream()
                            .mapToInt(tone -> tone.startMs() + tone.lengthMs())
                            .max()
                            .orElse(0);
        }
        if (feel.strength() == 0 || ((motorUntil != null || !pulses.isEmpty()) && !ranks(feedback, pulsing))) {
            return;
        }
        if (!feedback.pulses().isEmpty()) {
            pulsing = feedback.priority();
            pulses.clear();
            long at = now;
            for (int i = 0;
                    i < feedback.pulses().size();
                    at += feedback.pulses().get(i++)) {
                if (i % 2 == 0) {
                    pulses.add(new Pulse(at, feedback.pulses().get(i)));
                }
            }
        } else if (feedback.priority() == Feedback.Priority.TICK
                && !feedback.tones().isEmpty()) {
            outputs.tap(0, feel.strength());
        }
    }

    /** Brings the outputs up to now, and returns when to call again. */
    long advance(long now) {
        return Math.min(sound(now), vibrate(now));
    }

    private long sound(long now) {
        long elapsed = now - soundStart;
        // A piezo has one voice: of notes that overlap, the one that began last.
        int hz = sounding.tones().stream()
                .filter(tone -> elapsed >= tone.startMs() && elapsed < tone.startMs() + tone.lengthMs())
                .max(Comparator.comparingInt(Feedback.Tone::startMs).thenComparingInt(Feedback.Tone::fromHz))
                .map(tone -> pitchOf(tone, elapsed - tone.startMs()))
                .orElse(0);
        if (hz != pitch) {
            pitch = hz;
            // A square wave is loudest at half duty.
            outputs.tone(hz, hz == 0 ? 0 : Math.max(1, feel.volume() * feel.volume() / 200));
        }
        return now < soundEnd ? Math.min(soundEnd, now + SLIDE_STEP_MS) : Long.MAX_VALUE;
    }

    /** Two octaves up keeps every tune's shape; whole octaves more bring a thud or a squeak into hearing. */
    private static int pitchOf(Feedback.Tone tone, long elapsed) {
        double from = Math.max(1, tone.fromHz());
        double start = 4 * from;
        while (start < LOWEST_HZ) {
            start *= 2;
        }
        while (start > HIGHEST_HZ) {
            start /= 2;
        }
        return (int) Math.round(start * Math.pow(Math.max(1, tone.toHz()) / from, (double) elapsed / tone.lengthMs()));
    }

    private long vibrate(long now) {
        if (motorUntil != null && now >= motorUntil) {
            motorUntil = null;
            outputs.motor(0);
        }
        while (!pulses.isEmpty() && pulses.element().start() <= now) {
            int wanted = Math.min(MAX_PULSE_MS, pulses.remove().lengthMs());
            reserveMs = Math.min(MOTOR_RESERVE_MS, reserveMs + (reserveAt == null ? 0 : now - reserveAt) / 3.0);
            reserveAt = now;
            if (wanted > 0 && wanted <= reserveMs) {
                reserveMs -= wanted;
                motorUntil = now + wanted;
                // Below about 40% a coin motor does not start.
                outputs.motor(40 + feel.strength() * 60 / 100);
                outputs.tap(wanted, feel.strength());
            }
        }
        return Math.min(
                requireNonNullElse(motorUntil, Long.MAX_VALUE),
                pulses.isEmpty() ? Long.MAX_VALUE : pulses.element().start());
    }

    private static boolean ranks(Feedback feedback, Feedback.Priority playing) {
        return feedback.priority().compareTo(playing) >= 0;
    }
}
