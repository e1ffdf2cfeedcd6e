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
        @Nullable String result,
        List<Write> writes) {
    public static <S> Outcome<S> of(S state, Cue... cues) {
        return new Outcome<>(state, List.of(cues), List.of(), null, List.of());
    }

    public static <S> Outcome<S> of(S state, List<Cue> cues) {
        return new Outcome<>(state, List.copyOf(cues), List.of(), null, List.of());
    }

    public Outcome<S> announcing(Event event) {
        return new Outcome<>(
                state, cues, Stream.concat(events.stream(), Stream.of(event)).toList(), result, writes);
    }

    public Outcome<S> replying(String newResult) {
        return new Outcome<>(state, cues, events, newResult, writes);
    }

    public <T> Outcome<T> map(Function<S, T> change) {
        return new Outcome<>(change.apply(state), cues, events, result, writes);
    }

    public Outcome<S> writing(List<Write> more) {
        return more.isEmpty()
                ? this
                : new Outcome<>(
                        state,
                        cues,
                        events,
                        result,
                        Stream.concat(writes.stream(), more.stream()).toList());
    }

    public Outcome<S> playing(List<Cue> more) {
        return new Outcome<>(state, Stream.concat(cues.stream(), more.stream()).toList(), events, result, writes);
    }
}
