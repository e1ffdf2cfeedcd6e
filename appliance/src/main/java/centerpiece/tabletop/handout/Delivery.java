package centerpiece.tabletop.handout;

import centerpiece.tabletop.state.StoredKind;
import org.jspecify.annotations.Nullable;

/** That a handout was sent to one character, or with null to everyone. Later ones have a higher {@code order}. */
public record Delivery(String handout, @Nullable String hero, int order) {
    public static final int MAX = 100_000;

    public static final StoredKind<Delivery> KIND = StoredKind.many(
                    StoredKind.Home.CAMPAIGN, "delivery", Delivery.class)
            .identifiedBy(Delivery::id)
            .atMost(MAX, "sendings of handouts");

    public static String idOf(String handout, @Nullable String hero) {
        return hero == null ? handout : handout + "-" + hero;
    }

    public String id() {
        return idOf(handout, hero);
    }
}
