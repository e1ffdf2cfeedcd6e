package centerpiece.tabletop.handout;

import static java.util.Objects.requireNonNullElse;

import centerpiece.game.Copies;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.IdMap;
import centerpiece.tabletop.state.StoredKind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The phones on which a private {@link Delivery} opens, by the delivery's id: those that were playing the character when
 * it was sent, and those that the DM approved. These are digests of keys, and belong in no view.
 */
public record Readers(List<String> phones) {
    public static final StoredKind<Readers> KIND =
            StoredKind.many(StoredKind.Home.CAMPAIGN, "readers", Readers.class).stayingOnTheBox();
    private static final int MAX_PHONES = 8;

    static boolean include(IdMap<Readers> all, Delivery delivery, @Nullable String phone) {
        Readers readers = all.get(delivery.id());
        return readers != null && phone != null && readers.phones.contains(phone);
    }

    public static Campaign adding(Campaign campaign, Delivery delivery, String phone) {
        Readers old = requireNonNullElse(campaign.all(KIND).get(delivery.id()), new Readers(List.of()));
        return campaign.with(
                KIND,
                delivery.id(),
                new Readers(Copies.last(Copies.plus(Copies.minus(old.phones, phone::equals), phone), MAX_PHONES)));
    }
}
