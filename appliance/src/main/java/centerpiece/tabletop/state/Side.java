package centerpiece.tabletop.state;

/** Which board a view belongs to. The DM is sent both, and their keys differ only in this word: {@code token/desk/x7}. */
public enum Side {
    /** What players are shown. */
    LIVE("live"),
    /** What the DM is looking at, with nothing left out. */
    DESK("desk");

    public final String word;

    Side(String word) {
        this.word = word;
    }

    public String key(String id) {
        return word + "/" + id;
    }
}
