package centerpiece.game;

public enum Role {
    /** Anyone with no seat and no key that counts. */
    GUEST,
    /** A phone that holds a seat. */
    PLAYER,
    PROJECTOR,
    /** A tablet standing in for the panel: it plays, but changes no settings and approves nobody. */
    SPARE_TABLE,
    /** The box's own panel. */
    TABLE,
    DM,
    /** The daemon itself, reporting work done off the loop. No connection ever has this role. */
    DAEMON;

    public boolean isTable() {
        return this == TABLE || this == SPARE_TABLE;
    }
}
