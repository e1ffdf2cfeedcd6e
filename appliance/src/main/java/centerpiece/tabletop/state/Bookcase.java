package centerpiece.tabletop.state;

import centerpiece.game.Refusal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The box's campaigns, by id. The open one itself is {@link Tabletop#campaign}.
 *
 * @param binned the closed ones that were deleted and can be brought back, oldest first
 */
public record Bookcase(String open, Map<String, String> names, Map<String, Campaign> closed, List<String> binned) {
    /** The id of the campaign that a box starts with. */
    public static final String FIRST = "first";

    public static final Bookcase NEW = new Bookcase(FIRST, Map.of(FIRST, "My campaign"), Map.of(), List.of());

    /** The names of those that are not in the bin. */
    public Map<String, String> inUse() {
        Map<String, String> inUse = new LinkedHashMap<>(names);
        binned.forEach(inUse::remove);
        return inUse;
    }

    public String name(String id) {
        String name = names.get(id);
        if (name == null) {
            throw Refusal.missing("campaign");
        }
        return name;
    }
}
