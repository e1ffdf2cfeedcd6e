package centerpiece.tabletop.roll;

import centerpiece.dice.Roll;
import centerpiece.tabletop.feature.Timed;
import centerpiece.tabletop.state.Unsaved;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A roll on show. {@code until} is on the daemon's clock. */
public record Thrown(String id, Roll roll, @Nullable String hero, long until) implements Timed {
    /** Oldest first. */
    public static final Unsaved<List<Thrown>> ON_SHOW = Unsaved.ofTheCampaign(List.of());
}
