package centerpiece.tabletop.feature;

import centerpiece.fifth.Coins;
import centerpiece.game.Copies;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.state.Unsaved;
import java.util.List;
import java.util.Map;

/** What the builder or a shipped adventure puts into a token. It waits here until the step settles, so that neither knows who keeps it. */
public record Treasure(List<String> things, Coins coins) {

    /** By the token's id. */
    public static final Unsaved<Map<String, Treasure>> LEFT = Unsaved.ofTheCampaign(Map.of());

    public Tabletop leftIn(Tabletop state, String token) {
        return state.with(LEFT, Copies.with(state.get(LEFT), token, this));
    }
}
