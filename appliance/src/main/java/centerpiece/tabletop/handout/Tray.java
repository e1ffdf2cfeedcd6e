package centerpiece.tabletop.handout;

import centerpiece.game.Views;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.IdMap;
import centerpiece.tabletop.visibility.Visibility;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The handouts that one viewer has been sent. It holds all that the answer depends on, so it suits {@link Views#part}. */
public record Tray(
        IdMap<Handout> handouts,
        IdMap<Delivery> deliveries,
        IdMap<Readers> readers,
        @Nullable String hero,
        @Nullable String phone) {
    public static Tray of(Campaign campaign, @Nullable String hero, @Nullable String phone) {
        return new Tray(
                campaign.all(Handout.KIND), campaign.all(Delivery.KIND), campaign.all(Readers.KIND), hero, phone);
    }

    public static Tray of(Visibility visibility) {
        return of(visibility.campaign(), visibility.hero(), visibility.viewer().key());
    }

    public static boolean showsImage(Visibility visibility, String media) {
        return visibility.dm() || of(visibility).received().stream().anyMatch(handout -> media.equals(handout.image()));
    }

    boolean opens(Delivery delivery) {
        return delivery.hero() == null || (delivery.hero().equals(hero) && Readers.include(readers, delivery, phone));
    }

    /** Oldest first, each in the place of its last sending. */
    public List<Handout> received() {
        return deliveries
                .values()
                .filter(this::opens)
                .sorted(Comparator.comparingInt(Delivery::order).reversed())
                .map(Delivery::handout)
                .distinct()
                .flatMap(id -> Stream.ofNullable(handouts.get(id)))
                .toList()
                .reversed();
    }

    /** What was sent to the character in private and does not open on this phone. */
    public List<Delivery> withheld() {
        return deliveries
                .values()
                .filter(delivery -> delivery.hero() != null && delivery.hero().equals(hero) && !opens(delivery))
                .toList();
    }
}
