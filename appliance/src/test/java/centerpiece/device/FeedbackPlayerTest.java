package centerpiece.device;

import static org.assertj.core.api.Assertions.assertThat;

import centerpiece.game.Feedback;
import centerpiece.game.Feedback.Priority;
import centerpiece.game.Feedback.Tone;
import centerpiece.table.box.Feel;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class FeedbackPlayerTest implements FeedbackPlayer.Outputs {
    private final FeedbackPlayer player = new FeedbackPlayer(this);
    private final List<String> done = new ArrayList<>();
    private Feel feel = Feel.USUAL;
    private long now = -5000;
    private int motor;

    @Override
    public void tone(int hz, int duty) {
        done.add("tone " + hz + " " + duty);
    }

    @Override
    public void motor(int duty) {
        motor = duty;
        done.add("motor " + duty);
    }

    @Override
    public void tap(int lengthMs, int strength) {
        done.add("tap " + lengthMs);
    }

    private void play(Feedback feedback) {
        player.play(feedback, feel, now);
        player.advance(now);
    }

    private void finish() {
        for (long next = now; next != Long.MAX_VALUE; next = player.advance(now)) {
            now = next;
        }
    }

    private static Feedback note(Priority priority, int hz) {
        return Feedback.of(priority, new Tone(0, 100, hz, hz));
    }

    @Test
    void aLowerCueIsDroppedAndAnEqualOneCutsIn() {
        play(note(Priority.NORMAL, 500));
        play(Feedback.of(Priority.TICK, new Tone(0, 400, 600, 600)));
        play(note(Priority.NORMAL, 700));
        finish();
        assertThat(done)
                .filteredOn(line -> line.startsWith("tone"))
                .containsExactly("tone 2000 50", "tone 2800 50", "tone 0 0");
        assertThat(now).isEqualTo(-4900);
    }

    @Test
    void eachTickClicksTheHapticDriver() {
        play(note(Priority.TICK, 500));
        assertThat(done).contains("tap 0").doesNotContain("motor 100");
    }

    @Test
    void aPulseIsCapped() {
        play(Feedback.NONE.vibrating(60_000));
        finish();
        assertThat(now + 5000).isEqualTo(FeedbackPlayer.MAX_PULSE_MS);
        assertThat(motor).isZero();
    }

    @Test
    void aFloodOfCuesRunsTheMotorAThirdOfTheTime() {
        int running = 0;
        for (int ms = 0; ms < 60_000; ms++, now++) {
            if (ms % 100 == 0) {
                play(Feedback.NONE.vibrating(100));
            }
            player.advance(now);
            running += Integer.signum(motor);
        }
        assertThat(running).isBetween(15_000, 20_000 + FeedbackPlayer.MOTOR_RESERVE_MS);
    }

    @Test
    void volumeStrengthAndQuietModeCount() {
        feel = new Feel(50, 50, false, false);
        play(note(Priority.NORMAL, 500).vibrating(30));
        assertThat(done).contains("tone 2000 12", "motor 70");
        finish();
        done.clear();
        for (Feel silent : List.of(new Feel(100, 100, true, false), new Feel(0, 0, false, false))) {
            feel = silent;
            play(note(Priority.FANFARE, 500).vibrating(30));
            assertThat(done).isEmpty();
        }
    }
}
