package centerpiece.selector;

import centerpiece.game.Actor;
import centerpiece.game.Cue;
import centerpiece.game.Effect;
import centerpiece.game.Feedback;
import centerpiece.game.Feedback.Priority;
import centerpiece.game.Feedback.Tone;
import centerpiece.game.RingLight;
import com.fasterxml.jackson.annotation.JsonTypeName;
import java.util.List;
import java.util.stream.IntStream;

/** How a draw sounds and feels. Screens and the box are given the same notes. */
final class SelectorCues {
    private static final List<Integer> TOUCH_HZ = List.of(660, 780, 520, 880, 600, 720, 560, 820, 480, 940);
    private static final List<Integer> WINNER_HZ = List.of(220, 277, 330, 440, 554);
    private static final double SLIDE = 0.36;

    private SelectorCues() {}

    enum Voice {
        TOUCH,
        RELEASE,
        LOCK,
        TICK,
        WINNER
    }

    @JsonTypeName("selector-sound")
    record SelectorSound(Voice voice, List<Tone> tones, List<Integer> pulses) implements Effect {}

    @JsonTypeName("selector-full")
    record SelectorFull(int finger, int limit) implements Effect {}

    static Cue touch(int number, int timerMs) {
        return sound(
                Voice.TOUCH,
                Feedback.of(Priority.NORMAL, note(0, 220, TOUCH_HZ.get(number - 1)))
                        .vibrating(30, 40, 30)
                        .lighting(RingLight.drain(timerMs)));
    }

    static Cue release(boolean last) {
        Feedback feedback = Feedback.of(Priority.NORMAL, note(0, 90, 400));
        return sound(Voice.RELEASE, last ? feedback.lighting(RingLight.OFF) : feedback);
    }

    static Cue full(String connection, int finger, int limit) {
        return Cue.of(new SelectorFull(finger, limit))
                .onlyFor(viewer -> viewer.connection().equals(connection));
    }

    static Cue lock(int pauseMs) {
        return sound(
                Voice.LOCK,
                Feedback.of(Priority.NORMAL, note(0, 380, 72), note(0, 380, 144))
                        .vibrating(120, 40, 120)
                        .lighting(RingLight.flash("#ffffff", pauseMs)));
    }

    static Cue tick(Spin spin, SelectorSettings settings) {
        int hz = 170 + 330 * (spin.step() + 1) / spin.path().size();
        return sound(
                Voice.TICK,
                Feedback.of(Priority.TICK, note(0, 45, hz)).lighting(at(spin.lit(), settings, Spin.LENGTH_MS)));
    }

    static Cue winner(Print winner, SelectorSettings settings) {
        Tone[] rising = IntStream.range(0, WINNER_HZ.size())
                .mapToObj(i -> note(110 * i, 320, WINNER_HZ.get(i)))
                .toArray(Tone[]::new);
        return sound(
                Voice.WINNER,
                Feedback.of(Priority.FANFARE, rising)
                        .vibrating(100, 50, 100, 50, 350)
                        .lighting(at(winner, settings, settings.winnerMs())));
    }

    static Cue darkness() {
        return Cue.felt(Feedback.of(Priority.NORMAL).lighting(RingLight.OFF));
    }

    private static RingLight at(Print print, SelectorSettings settings, int lengthMs) {
        return RingLight.point(print.spot().turn(), settings.colourOf(print.number()), lengthMs);
    }

    private static Tone note(int startMs, int lengthMs, int hz) {
        return new Tone(startMs, lengthMs, hz, (int) Math.round(hz * SLIDE));
    }

    private static Cue sound(Voice voice, Feedback feedback) {
        return Cue.of(new SelectorSound(voice, feedback.tones(), feedback.pulses()), feedback)
                .onlyFor(viewer -> viewer.equals(Actor.HARDWARE) || SelectorViews.showsDraw(viewer));
    }
}
