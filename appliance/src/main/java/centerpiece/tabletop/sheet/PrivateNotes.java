package centerpiece.tabletop.sheet;

import centerpiece.fifth.CharacterSheet;
import centerpiece.game.Actor;
import centerpiece.game.Attendance;
import centerpiece.game.Refusal;
import centerpiece.game.Seat;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Hero;
import centerpiece.tabletop.state.Player;
import centerpiece.tabletop.state.StoredKind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A sheet's notes open like a private handout: on the phone that played the character when they were begun, or on one that the DM approves. */
public final class PrivateNotes {
    /** Digests of keys, which belong in no view. */
    public record Phones(List<String> phones) {}

    public static final StoredKind<Phones> KIND = StoredKind.many(
                    StoredKind.Home.CAMPAIGN, "note-readers", Phones.class)
            .stayingOnTheBox();

    private PrivateNotes() {}

    public static boolean areShut(Campaign campaign, String hero, @Nullable String phone) {
        CharacterSheet sheet = campaign.all(Sheets.KIND).get(hero);
        Phones readers = campaign.all(KIND).get(hero);
        return sheet != null
                && !sheet.notes().isEmpty()
                && (readers == null || phone == null || !readers.phones().contains(phone));
    }

    /** For that phone alone, or with null for none. */
    public static Campaign opened(Campaign campaign, String hero, @Nullable String phone) {
        return campaign.with(KIND, hero, phone == null ? null : new Phones(List.of(phone)));
    }

    /** Refuses a player whose phone they are shut to. Empty notes become those of the phone that plays the character. */
    static Campaign toWriteOn(Campaign campaign, Actor actor, Hero hero, Attendance attendance) {
        if (!actor.isDm() && areShut(campaign, hero.id(), actor.key())) {
            throw Refusal.forbidden("These notes stay shut until the DM agrees.");
        }
        return Sheets.of(campaign.all(Sheets.KIND), hero).notes().isEmpty()
                ? opened(
                        campaign,
                        hero.id(),
                        Player.seatOf(campaign, hero.id())
                                .flatMap(attendance::seat)
                                .map(Seat::phone)
                                .orElse(null))
                : campaign;
    }

    /** For start-up. Until then an undo may bring a character back, and it does not bring back these. */
    static Campaign withoutGone(Campaign start) {
        Campaign campaign = start;
        for (String id : start.all(KIND).ids().toList()) {
            campaign = campaign.heroes().has(id) ? campaign : campaign.without(KIND, id);
        }
        return campaign;
    }
}
