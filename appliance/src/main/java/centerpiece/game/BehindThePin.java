package centerpiece.game;

/** A game's setting, which a table screen may not change while the DM keeps the settings behind the PIN. */
public interface BehindThePin {
    default boolean needsPin() {
        return true;
    }
}
