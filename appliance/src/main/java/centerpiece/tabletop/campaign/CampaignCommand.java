package centerpiece.tabletop.campaign;

import static centerpiece.game.Role.DAEMON;
import static centerpiece.game.Role.DM;

import centerpiece.game.Allowed;
import centerpiece.tabletop.feature.TabletopCommand;
import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonTypeName;
import org.jspecify.annotations.Nullable;

public sealed interface CampaignCommand extends TabletopCommand {
    /** Those that change only the list of campaigns. */
    sealed interface Listing extends CampaignCommand {}

    /** Empty but for the seed roster, and closed. The result is its id. */
    @JsonTypeName("add-campaign")
    @Allowed(DM)
    record AddCampaign(String name) implements CampaignCommand {}

    /** An import that is checked, and whose rows and media are stored under this id. */
    @JsonTypeName("adopt-campaign")
    @Allowed(DAEMON)
    record AdoptCampaign(String campaign, String name, int scenes) implements Listing {}

    @JsonTypeName("open-campaign")
    @Allowed(DM)
    record OpenCampaign(String campaign) implements CampaignCommand {}

    @JsonTypeName("rename-campaign")
    @Allowed(DM)
    record RenameCampaign(String campaign, String name) implements Listing {}

    /** Puts it in the bin. Not the open one. */
    @JsonTypeName("remove-campaign")
    @Allowed(DM)
    record RemoveCampaign(String campaign) implements Listing {}

    /** Takes one out of the bin, or without one the last that went in. */
    @JsonTypeName("recover-campaign")
    @Allowed(DM)
    record RecoverCampaign(@Nullable String campaign) implements Listing {}

    /** Deletes for good one that is in the bin. */
    @JsonTypeName("discard-campaign")
    @Allowed(DM)
    record DiscardCampaign(String campaign) implements Listing {}

    /** A finished upload, for the campaign that was open when it began. */
    @JsonTypeName("in-campaign")
    @Allowed(DAEMON)
    record InCampaign(String campaign, @JsonIgnore @Nullable TabletopCommand command) implements CampaignCommand {}
}
