package centerpiece.table;

/** The page that a connection says it is. It caps the role, whatever key is shown. */
public enum Screen {
    TABLE,
    PLAYER,
    DM,
    PROJECTOR
}
