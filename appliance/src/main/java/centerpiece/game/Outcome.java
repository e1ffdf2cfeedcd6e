package centerpiece.game;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A new state and what follows from it.
 *
 * @param events told to every game within the same step
 * @param result for the sender's reply, such as the id of what was made
 */
public record Outcome<S>(
        S state,
        List<Cue> cues,
        List<Event> events,
        @Nullable String result) {
    public static <S> Outcome<S> of(S state, Cue... cues) {
        return new Outcome<>(state, List.of(cues), List.of(), null);
    }

    public static <S> Outcome<S> of(S state, List<Cue> cues) {
        return new Outcome<>(state, List.copyOf(cues), List.of(), null);
    }

    public Outcome<S> announcing(Event event) {
        return new Outcome<>(
                state, cues, Stream.concat(events.stream(), Stream.of(event)).toList(), result);
    }

    public Outcome<S> replying(String newResult) {
        return new Outcome<>(state, cues, events, newResult);
    }

    public <T> Outcome<T> map(Function<S, T> change) {
        return new Outcome<>(change.apply(state), cues, events, result);
    }
}
