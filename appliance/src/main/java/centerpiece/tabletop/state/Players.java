package centerpiece.tabletop.state;

import centerpiece.game.Copies;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Who plays a campaign on this box. It holds digests of phones' keys, which belong in no view and no campaign file.
 *
 * @param holders the character that each seat plays, by seat id
 * @param readers the phones on which a private handout opens, by {@link #key}
 * @param unreviewed by seat id, each change of player that the DM has yet to hear of, and whether the panel made it
 */
public record Players(Map<String, String> holders, Map<String, List<String>> readers, Map<String, Boolean> unreviewed) {
    public static final Players NONE = new Players(Map.of(), Map.of(), Map.of());
    private static final int MAX_READERS = 8;

    public boolean opens(Handout.Delivery delivery, @Nullable String phone) {
        return phone != null && readers.getOrDefault(key(delivery), List.of()).contains(phone);
    }

    public Players openedTo(Handout.Delivery delivery, String phone) {
        List<String> others = Copies.minus(readers.getOrDefault(key(delivery), List.of()), phone::equals);
        return new Players(
                holders,
                Copies.with(readers, key(delivery), Copies.last(Copies.plus(others, phone), MAX_READERS)),
                unreviewed);
    }

    public Optional<String> seatOf(@Nullable String hero) {
        return holders.keySet().stream()
                .filter(seat -> Objects.equals(holders.get(seat), hero))
                .findFirst();
    }

    public Players playing(String seat, String hero) {
        Players others = seatOf(hero).map(this::without).orElse(this).without(seat);
        return new Players(Copies.with(others.holders, seat, hero), readers, others.unreviewed);
    }

    public Players without(String seat) {
        return new Players(Copies.without(holders, seat), readers, Copies.without(unreviewed, seat));
    }

    public Players toReview(String seat, boolean byPanel) {
        return new Players(holders, readers, Copies.with(unreviewed, seat, byPanel));
    }

    public Players reviewed(String seat) {
        return new Players(holders, readers, Copies.without(unreviewed, seat));
    }

    private static String key(Handout.Delivery delivery) {
        return delivery.handout() + "/" + delivery.hero();
    }
}
