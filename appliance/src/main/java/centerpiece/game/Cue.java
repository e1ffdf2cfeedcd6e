package centerpiece.game;

import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A one-off: screens in the audience get the effect, and the box plays the feedback if {@link Actor#HARDWARE} is in
 * the audience. What must outlast a refresh is state instead.
 */
public record Cue(@Nullable Effect effect, Feedback feedback, Predicate<Actor> audience) {
    public static Cue of(Effect effect) {
        return of(effect, Feedback.NONE);
    }

    public static Cue of(Effect effect, Feedback feedback) {
        return new Cue(effect, feedback, viewer -> true);
    }

    /** For the box alone; nothing is sent to screens. */
    public static Cue felt(Feedback feedback) {
        return new Cue(null, feedback, viewer -> true);
    }

    public Cue onlyFor(Predicate<Actor> viewers) {
        return new Cue(effect, feedback, viewers);
    }
}
