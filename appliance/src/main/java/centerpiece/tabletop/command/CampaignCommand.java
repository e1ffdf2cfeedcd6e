package centerpiece.tabletop.command;

import static centerpiece.game.Role.DAEMON;
import static centerpiece.game.Role.DM;

import centerpiece.game.Allowed;
import centerpiece.tabletop.state.Campaign;
import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonTypeName;
import org.jspecify.annotations.Nullable;

public sealed interface CampaignCommand extends TabletopCommand {
    /** Empty but for the seed roster, and closed. The result is its id. */
    @JsonTypeName("add-campaign")
    @Allowed(DM)
    record AddCampaign(String name) implements CampaignCommand {}

    /** An import that is checked, and whose media are stored. No message can carry the campaign. */
    @JsonTypeName("adopt-campaign")
    @Allowed(DAEMON)
    record AdoptCampaign(String name, @JsonIgnore @Nullable Campaign campaign) implements CampaignCommand {}

    @JsonTypeName("open-campaign")
    @Allowed(DM)
    record OpenCampaign(String campaign) implements CampaignCommand {}

    @JsonTypeName("rename-campaign")
    @Allowed(DM)
    record RenameCampaign(String campaign, String name) implements CampaignCommand {}

    /** Puts it in the bin. Not the open one. */
    @JsonTypeName("remove-campaign")
    @Allowed(DM)
    record RemoveCampaign(String campaign) implements CampaignCommand {}

    /** Takes one out of the bin, or without one the last that went in. */
    @JsonTypeName("recover-campaign")
    @Allowed(DM)
    record RecoverCampaign(@Nullable String campaign) implements CampaignCommand {}

    /** Deletes for good one that is in the bin. */
    @JsonTypeName("discard-campaign")
    @Allowed(DM)
    record DiscardCampaign(String campaign) implements CampaignCommand {}

    /** A finished upload, for the campaign that was open when it began. */
    @JsonTypeName("in-campaign")
    @Allowed(DAEMON)
    record InCampaign(String campaign, @JsonIgnore @Nullable TabletopCommand command) implements CampaignCommand {}
}
