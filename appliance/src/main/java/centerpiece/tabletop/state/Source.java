package centerpiece.tabletop.state;

/** Something in the state that a view can be drawn from: a {@link StoredKind}, an {@link Unsaved} value or one of these parts. */
public interface Source {
    enum Part implements Source {
        /** Where tokens stand. A move changes this and not {@link Token#KIND}. */
        PLACES,
        /** The visible area of a scene in use, which follows from its fog, walls and light and from the party's eyes. */
        AREA
    }
}
