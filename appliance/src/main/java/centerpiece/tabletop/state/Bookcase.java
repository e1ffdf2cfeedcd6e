package centerpiece.tabletop.state;

import centerpiece.game.Refusal;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The box's campaigns, by id. The open one itself is {@link Tabletop#campaign}.
 *
 * @param binned the last one deleted, which can be brought back until the daemon stops
 */
public record Bookcase(
        String open,
        Map<String, String> names,
        Map<String, Campaign> closed,
        @Nullable Binned binned) {
    /** The id of the campaign that a box starts with. */
    public static final String FIRST = "first";

    public static final Bookcase NEW = new Bookcase(FIRST, Map.of(FIRST, "My campaign"), Map.of(), null);

    public record Binned(String id, String name, Campaign campaign) {}

    public String name(String id) {
        String name = names.get(id);
        if (name == null) {
            throw Refusal.missing("campaign");
        }
        return name;
    }
}
