package centerpiece.web.box;

import centerpiece.game.Refusal;
import centerpiece.game.Wording;
import centerpiece.game.Words;
import centerpiece.web.Secrets;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Slows guesses for the whole box, since a guesser can change address and key at will. */
public final class PinCheck {
    private static final Pattern PIN = Pattern.compile("[0-9]{4,12}");
    private static final int FREE_GUESSES = 3;
    private static final long MAX_WAIT_MS = 60_000;

    private final LongSupplier clock;
    private int wrongGuesses;
    private long openAt = Long.MIN_VALUE;

    public PinCheck(LongSupplier clock) {
        this.clock = clock;
    }

    static String wellFormed(String pin) {
        if (!PIN.matcher(pin).matches()) {
            throw Refusal.invalid("A PIN is 4 to 12 digits.");
        }
        return pin;
    }

    public void require(String pin, @Nullable String hash) {
        if (hash == null) {
            throw Refusal.notNow("This box has no PIN yet.");
        }
        attempt("PIN", () -> Secrets.pinMatches(wellFormed(pin), hash));
    }

    synchronized void attempt(@Wording String what, BooleanSupplier isRight) {
        long now = clock.getAsLong();
        if (now < openAt) {
            throw new Refusal(
                    Refusal.Reason.TOO_FAST,
                    "Too many wrong tries at the {0}. Try again in {1} s.",
                    Words.of(what),
                    Math.ceilDiv(openAt - now, 1000));
        }
        if (isRight.getAsBoolean()) {
            wrongGuesses = 0;
            return;
        }
        if (++wrongGuesses >= FREE_GUESSES) {
            openAt = clock.getAsLong() + Math.min(MAX_WAIT_MS, 2000L << Math.min(10, wrongGuesses - FREE_GUESSES));
        }
        throw Refusal.forbidden("That is not the {0}.", Words.of(what));
    }
}
