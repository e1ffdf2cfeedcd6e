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

    /** Not the open one. */
    @JsonTypeName("remove-campaign")
    @Allowed(DM)
    record RemoveCampaign(String campaign) implements CampaignCommand {}

    /** Brings back the one that was deleted last. */
    @JsonTypeName("recover-campaign")
    @Allowed(DM)
    record RecoverCampaign() implements CampaignCommand {}
}
