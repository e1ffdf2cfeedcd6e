package centerpiece.game;

/** A value that clients send. Wherever it stands in a command, it is checked before any rule works on it. */
public interface Checked {
    /** Throws a {@link Refusal}. The checked values inside it have passed already. */
    void check();
}
