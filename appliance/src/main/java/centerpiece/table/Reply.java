package centerpiece.table;

import centerpiece.game.Refusal;
import org.jspecify.annotations.Nullable;

/** The final word on a command: done when {@code refusal} is null. */
public record Reply(
        Refusal.@Nullable Reason refusal,
        @Nullable String message,
        @Nullable String result) {
    public static final Reply DONE = new Reply(null, null, null);

    public static Reply refused(Refusal refusal) {
        return new Reply(refusal.reason(), refusal.text(), null);
    }

    /** The result, for callers that treat a refusal as their own. */
    public @Nullable String orThrow() {
        if (refusal != null) {
            throw new Refusal(refusal, String.valueOf(message));
        }
        return result;
    }
}
