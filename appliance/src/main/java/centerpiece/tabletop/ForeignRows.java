package centerpiece.tabletop;

import centerpiece.game.Refusal;
import centerpiece.game.Saved;
import centerpiece.tabletop.campaign.CampaignCheck;
import centerpiece.tabletop.state.Campaign;

/** Rows that come from a file, and so may hold anything. */
public final class ForeignRows {
    private ForeignRows() {}

    /** The campaign that they hold, or a refusal that says what is wrong with it. */
    public static Campaign read(Saved saved) {
        // Before the scenes are read, because each one's fog takes memory by its size.
        long squares = 0;
        for (CampaignRows.SceneRow row :
                saved.all("scene/", CampaignRows.SceneRow.class).values()) {
            CampaignCheck.ground(row.setting(), row.grid());
            squares += (long) (row.setting().width()
                    / row.grid().size()
                    * row.setting().height()
                    / row.grid().size());
        }
        if (squares > Campaign.MAX_SQUARES) {
            throw Refusal.tooLarge("The limit is " + Campaign.MAX_SQUARES + " squares over all scenes.");
        }
        Campaign campaign = CampaignRows.read(saved).orElseThrow(() -> Refusal.invalid("It holds no campaign."));
        CampaignCheck.check(campaign);
        return campaign;
    }
}
