package centerpiece.tabletop.campaign;

import centerpiece.tabletop.state.StoredKind;
import io.soabase.recordbuilder.core.RecordBuilder;
import org.jspecify.annotations.Nullable;

/**
 * All that the box holds in memory of a campaign that is not open.
 *
 * @param scenes how many it had when it was last closed
 * @param binned its place in the bin, later ones higher; null for one in use
 */
@RecordBuilder
public record CampaignEntry(
        String name, int scenes, @Nullable Integer binned) implements CampaignEntryBuilder.With {
    public static final StoredKind<CampaignEntry> KIND =
            StoredKind.many(StoredKind.Home.BOX, "campaign", CampaignEntry.class);
}
