package centerpiece.pov;

import centerpiece.game.Cue;
import centerpiece.game.Feedback;
import centerpiece.game.Feedback.Priority;
import centerpiece.game.Feedback.Tone;
import centerpiece.game.RingLight;
import java.util.ArrayList;
import java.util.List;

/** What the box plays. Screens make their own sounds from the view. Only {@link #reveal} is told of the target. */
final class PovCues {
    private static final String NEEDLE_RED = "#ff2a1a";
    private static final String BRASS = "#ffc04d";
    /** The ring keeps pointing while the guessers argue. */
    private static final int POINT_MS = 60_000;

    private static final int SLIDE_MS = 1000;

    private PovCues() {}

    static Cue click(int notch) {
        boolean endStop = notch == 0 || notch == Dial.LAST_NOTCH;
        return pointing(
                notch,
                endStop
                        ? Feedback.of(Priority.NORMAL, new Tone(0, 50, 180, 110))
                                .vibrating(60)
                        : Feedback.of(Priority.TICK, new Tone(0, 8, 900, 900)));
    }

    static Cue seat(int notch) {
        return pointing(
                notch, Feedback.of(Priority.NORMAL, new Tone(0, 25, 420, 300)).vibrating(35));
    }

    static Cue lock(int notch) {
        return pointing(
                notch,
                Feedback.of(Priority.NORMAL, new Tone(0, 30, 300, 240), new Tone(80, 70, 200, 120))
                        .vibrating(40, 40, 90));
    }

    static Cue clue() {
        return pointing(
                Dial.MIDDLE, Feedback.of(Priority.NORMAL, new Tone(0, 80, 520, 520), new Tone(100, 120, 660, 660)));
    }

    /** Tells the others when to look away, and when they may look back. */
    static Cue lid(boolean open) {
        int first = open ? 440 : 880;
        int second = open ? 880 : 440;
        return Cue.felt(
                Feedback.of(Priority.FANFARE, new Tone(0, 110, first, first), new Tone(130, 160, second, second))
                        .lighting(open ? RingLight.flash(BRASS, POINT_MS) : RingLight.OFF));
    }

    /** The lid's rasp and catch, then a note a point. */
    static Cue reveal(Played played) {
        List<Tone> tones = new ArrayList<>();
        for (int ms = 0; ms < SLIDE_MS; ms += 40) {
            tones.add(new Tone(ms, 12, 160 + ms / 8, 160 + ms / 8));
        }
        tones.add(new Tone(SLIDE_MS, 50, 240, 120));
        for (int point = 0; point < played.points(); point++) {
            tones.add(new Tone(SLIDE_MS + 300 + 140 * point, 110, 440 + 110 * point, 440 + 110 * point));
        }
        return Cue.felt(Feedback.of(Priority.FANFARE, tones.toArray(Tone[]::new))
                .vibrating(60, SLIDE_MS - 60, 160)
                .lighting(RingLight.point(turn(played.target()), BRASS, 6000)));
    }

    static Cue finale() {
        return Cue.felt(Feedback.of(
                        Priority.FANFARE,
                        new Tone(0, 130, 392, 392),
                        new Tone(150, 130, 523, 523),
                        new Tone(300, 130, 659, 659),
                        new Tone(450, 420, 784, 784))
                .vibrating(100, 50, 100, 50, 300)
                .lighting(RingLight.flash(BRASS, 3000)));
    }

    private static Cue pointing(int notch, Feedback feedback) {
        return Cue.felt(feedback.lighting(RingLight.point(turn(notch), NEEDLE_RED, POINT_MS)));
    }

    private static double turn(int notch) {
        return (1 + 0.5 * (notch - Dial.MIDDLE) / (Dial.LAST_NOTCH + 1)) % 1;
    }
}
