package centerpiece.tabletop.sheet;

import centerpiece.fifth.CharacterSheet;
import centerpiece.tabletop.handout.Readers;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.StoredKind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A sheet's notes open like a private handout: on the phone that played the character when they were begun, or on one that the DM approves. */
public final class PrivateNotes {
    public static final StoredKind<Readers> KIND = StoredKind.many(
                    StoredKind.Home.CAMPAIGN, "note-readers", Readers.class)
            .stayingOnTheBox();

    private PrivateNotes() {}

    public static boolean areShut(Campaign campaign, String hero, @Nullable String phone) {
        CharacterSheet sheet = campaign.all(Sheets.KIND).get(hero);
        Readers readers = campaign.all(KIND).get(hero);
        return sheet != null
                && !sheet.notes().isEmpty()
                && (readers == null || phone == null || !readers.phones().contains(phone));
    }

    /** For that phone alone, or with null for none. */
    public static Campaign opened(Campaign campaign, String hero, @Nullable String phone) {
        return campaign.with(KIND, hero, phone == null ? null : new Readers(List.of(phone)));
    }
}
