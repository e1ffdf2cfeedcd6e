package centerpiece.table;

import centerpiece.game.Refusal;
import centerpiece.game.Words;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The final word on a command: done when {@code refusal} is null.
 *
 * @param words why it was refused, or else what the result names, if a screen is to say that
 */
public record Reply(
        Refusal.@Nullable Reason refusal,
        @Nullable Words words,
        @Nullable String result) {

    public static final Reply DONE = new Reply(null, null, null);

    public static Reply refused(Refusal refusal) {
        return new Reply(refusal.reason(), refusal.words(), null);
    }

    public @Nullable String message() {
        return refusal == null ? null : Words.englishOf(words);
    }

    /** The result, for callers that treat a refusal as their own. */
    public @Nullable String orThrow() {
        if (refusal != null) {
            throw new Refusal(refusal, Objects.requireNonNull(words));
        }
        return result;
    }
}
