package centerpiece.tabletop.feature;

import centerpiece.game.Views;
import centerpiece.tabletop.state.Source;
import centerpiece.tabletop.visibility.Visibility;
import java.util.Set;

/** Who is shown what of a feature. */
public interface FeatureViews {
    /**
     * What these views are drawn from, besides the feature's own kinds and {@link Sources#READ_BY_ALL}. They are not called for a change to
     * anything else.
     */
    default Set<Source> reads() {
        return Set.of();
    }

    /** Called for the scene on show, as everyone sees it, and for the scene on the DM's desk. */
    default void onBoard(Board board, Views views) {}

    default void forAll(Visibility visibility, Views views) {}

    /** For every screen. An entry here hides a public one of the same key. */
    default void forOne(Visibility visibility, Views views) {}

    default void forDm(Visibility visibility, Views views) {}
}
