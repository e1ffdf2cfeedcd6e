package centerpiece.tabletop.roll;

import centerpiece.dice.Roll;
import centerpiece.game.Copies;
import centerpiece.tabletop.feature.Timed;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Unsaved;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A roll on show. {@code until} is on the daemon's clock. */
public record Thrown(String id, Roll roll, @Nullable String hero, long until) implements Timed {
    /** Oldest first. */
    public static final Unsaved<List<Thrown>> ON_SHOW = Unsaved.ofTheCampaign(List.of());

    /** A character's roll is shown only to those who are with it. */
    boolean showsTo(Campaign campaign, @Nullable String group) {
        return hero == null || Objects.equals(campaign.sceneOf(hero), group);
    }

    /** The newest that a group is shown, oldest first. */
    static List<Thrown> shownTo(List<Thrown> rolls, Campaign campaign, @Nullable String group) {
        return Copies.last(Copies.minus(rolls, roll -> !roll.showsTo(campaign, group)), DiceRules.MAX_SHOWN);
    }
}
