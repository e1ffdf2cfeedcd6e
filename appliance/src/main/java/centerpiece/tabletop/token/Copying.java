package centerpiece.tabletop.token;

import centerpiece.tabletop.loot.Loot;
import centerpiece.tabletop.note.Note;
import centerpiece.tabletop.state.Campaign;

/** What a token's copy gets that is stored beside the token, and not in it. */
public final class Copying {
    private Copying() {}

    public static Campaign noteAndContents(Campaign campaign, String original, String copy) {
        return campaign.with(Note.OF_TOKEN, copy, campaign.all(Note.OF_TOKEN).get(original))
                .with(Loot.KIND, copy, campaign.all(Loot.KIND).get(original));
    }
}
