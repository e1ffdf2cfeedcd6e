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
 * @param words what the result names, where the sender's screen is to say so
 */
public record Outcome<S>(
        S state,
        List<Cue> cues,
        List<Event> events,
        @Nullable String result,
        @Nullable Words words,
        List<Write> writes) {
    public static <S> Outcome<S> of(S state, Cue... cues) {
        return new Outcome<>(state, List.of(cues), List.of(), null, null, List.of());
    }

    public static <S> Outcome<S> of(S state, List<Cue> cues) {
        return new Outcome<>(state, List.copyOf(cues), List.of(), null, null, List.of());
    }

    public Outcome<S> announcing(Event event) {
        return new Outcome<>(
                state, cues, Stream.concat(events.stream(), Stream.of(event)).toList(), result, words, writes);
    }

    public Outcome<S> replying(String newResult) {
        return new Outcome<>(state, cues, events, newResult, words, writes);
    }

    public Outcome<S> replying(String newResult, Words about) {
        return new Outcome<>(state, cues, events, newResult, about, writes);
    }

    public <T> Outcome<T> map(Function<S, T> change) {
        return new Outcome<>(change.apply(state), cues, events, result, words, writes);
    }

    public Outcome<S> writing(List<Write> more) {
        return more.isEmpty()
                ? this
                : new Outcome<>(
                        state,
                        cues,
                        events,
                        result,
                        words,
                        Stream.concat(writes.stream(), more.stream()).toList());
    }

    public Outcome<S> playing(List<Cue> more) {
        return new Outcome<>(
                state, Stream.concat(cues.stream(), more.stream()).toList(), events, result, words, writes);
    }
}
