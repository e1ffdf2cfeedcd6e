package centerpiece.dice;

import centerpiece.game.Feedback;
import centerpiece.game.RingLight;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** How a throw sounds and feels on the box. */
public final class DiceFeedback {
    /** When the dice on screen come to rest. */
    public static final int REST_MS = 1200;

    private DiceFeedback() {}

    public static Feedback of(Roll roll) {
        List<Feedback.Tone> tones = new ArrayList<>();
        for (int bounce : List.of(0, 330, 600, 790, 920)) {
            tones.add(new Feedback.Tone(bounce, 18, 900 + bounce, 600));
        }
        if (Objects.equals(roll.natural(), 20)) {
            tones.add(new Feedback.Tone(REST_MS, 110, 1047, 1047));
            tones.add(new Feedback.Tone(REST_MS + 120, 110, 1319, 1319));
            tones.add(new Feedback.Tone(REST_MS + 240, 380, 1568, 2093));
            return new Feedback(
                    Feedback.Priority.FANFARE, tones, List.of(40, REST_MS - 40, 300), RingLight.flash("#ffd24d", 2500));
        }
        if (Objects.equals(roll.natural(), 1)) {
            tones.add(new Feedback.Tone(REST_MS, 450, 620, 260));
        }
        return new Feedback(Feedback.Priority.NORMAL, tones, List.of(40, 290, 30, 240, 20), null);
    }
}
