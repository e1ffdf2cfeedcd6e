package centerpiece.game;

/** A rule saying no. Nothing changes, and the sender is shown the message, so it must hold no secret. */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    public enum Reason {
        MALFORMED,
        UNKNOWN,
        TOO_LARGE,
        TOO_FAST,
        FORBIDDEN,
        /** Also for what is hidden from the sender, in the same words. */
        MISSING,
        /** It names an earlier round or scene. Screens drop it without a message. */
        STALE,
        /** Locked, or in someone else's hand. Screens drop it without a message. */
        LOCKED,
        NOT_NOW,
        INVALID,
        /** The daemon failed, not the sender. */
        FAULT
    }

    private final Reason reason;
    private final transient Words words;

    public Refusal(Reason reason, Words words) {
        super(words.english(), null, false, false);
        this.reason = reason;
        this.words = words;
    }

    public Refusal(Reason reason, @Wording String id, Object... args) {
        this(reason, Words.of(id, args));
    }

    public Reason reason() {
        return reason;
    }

    public Words words() {
        return words;
    }

    public String text() {
        return words.english();
    }

    public static Refusal missing(@Wording String thing) {
        return new Refusal(Reason.MISSING, "There is no such {0}.", Words.of(thing));
    }

    public static Refusal forbidden(@Wording String id, Object... args) {
        return new Refusal(Reason.FORBIDDEN, id, args);
    }

    public static Refusal stale(@Wording String id, Object... args) {
        return new Refusal(Reason.STALE, id, args);
    }

    public static Refusal locked(@Wording String id, Object... args) {
        return new Refusal(Reason.LOCKED, id, args);
    }

    public static Refusal notNow(@Wording String id, Object... args) {
        return new Refusal(Reason.NOT_NOW, id, args);
    }

    public static Refusal notNow(Words words) {
        return new Refusal(Reason.NOT_NOW, words);
    }

    public static Refusal invalid(@Wording String id, Object... args) {
        return new Refusal(Reason.INVALID, id, args);
    }

    public static Refusal invalid(Words words) {
        return new Refusal(Reason.INVALID, words);
    }

    public static Refusal tooLarge(@Wording String id, Object... args) {
        return new Refusal(Reason.TOO_LARGE, id, args);
    }
}
