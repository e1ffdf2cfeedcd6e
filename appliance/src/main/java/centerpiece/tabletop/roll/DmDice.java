package centerpiece.tabletop.roll;

import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.HouseRules;
import centerpiece.tabletop.state.StoredKind;
import java.util.Objects;

/** Whether the DM rolls real dice. The box then waits for monsters' saves and recharges, as it does for a player's roll. */
public record DmDice(boolean real) {
    public static final StoredKind<DmDice> KIND =
            StoredKind.one(StoredKind.Home.CAMPAIGN, "dm-dice", DmDice.class, new DmDice(false));

    public static boolean areReal(Campaign campaign) {
        return campaign.get(KIND).real
                && !Objects.equals(campaign.get(HouseRules.KIND).boxRollsOnly(), true);
    }
}
