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
    private final String text;

    public Refusal(Reason reason, String text) {
        super(text, null, false, false);
        this.reason = reason;
        this.text = text;
    }

    public Reason reason() {
        return reason;
    }

    public String text() {
        return text;
    }

    public static Refusal forbidden(String text) {
        return new Refusal(Reason.FORBIDDEN, text);
    }

    public static Refusal missing(String thing) {
        return new Refusal(Reason.MISSING, "There is no such " + thing + ".");
    }

    public static Refusal stale(String text) {
        return new Refusal(Reason.STALE, text);
    }

    public static Refusal locked(String text) {
        return new Refusal(Reason.LOCKED, text);
    }

    public static Refusal notNow(String text) {
        return new Refusal(Reason.NOT_NOW, text);
    }

    public static Refusal invalid(String text) {
        return new Refusal(Reason.INVALID, text);
    }

    public static Refusal tooLarge(String text) {
        return new Refusal(Reason.TOO_LARGE, text);
    }
}
