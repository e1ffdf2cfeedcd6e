package centerpiece.tabletop.state;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The character that a seat plays in a campaign, by the seat's id.
 *
 * @param news why the DM has yet to be told of this phone, or null
 */
public record Player(String hero, @Nullable News news) {
    public static final StoredKind<Player> KIND =
            StoredKind.many(StoredKind.Home.CAMPAIGN, "player", Player.class).stayingOnTheBox();

    public enum News {
        TOOK_IT,
        HANDED_OVER_BY_THE_PANEL
    }

    public static Optional<String> seatOf(Campaign campaign, @Nullable String hero) {
        IdMap<Player> players = campaign.all(KIND);
        return players.ids()
                .filter(seat -> players.require(seat, "seat").hero().equals(hero))
                .findFirst();
    }
}
