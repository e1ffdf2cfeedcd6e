package centerpiece.game;

/** An entry of a list that is merged entry by entry. */
public interface Listed {
    /** What tells it from the others in its list. */
    String listedAs();
}
