package centerpiece.tabletop.handout;

import centerpiece.tabletop.feature.Timed;
import centerpiece.tabletop.state.Unsaved;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something laid over the map until a time on the daemon's clock.
 *
 * @param handout null for the initiative order
 * @param hero null for everyone
 */
record Notice(@Nullable String handout, @Nullable String hero, long until) implements Timed {
    /** Oldest first. */
    static final Unsaved<List<Notice>> ON_SHOW = Unsaved.ofTheCampaign(List.of());
}
