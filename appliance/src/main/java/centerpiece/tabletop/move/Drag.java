package centerpiece.tabletop.move;

import centerpiece.game.Actor;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.state.Unsaved;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A token in someone's hand, and how far it has come from where it stands. */
record Drag(Actor hand, Point at, int feet, @Nullable Halt halt) {
    static final Unsaved<Map<Held, Drag>> ALL = Unsaved.ofTheCampaign(Map.of());

    /** What keeps a token from following a player's hand. */
    enum Halt {
        WALL,
        FOG,
        TRAP
    }

    /** A character's token has the same id on every scene, so the id alone does not say which is in hand. */
    record Held(String scene, String token) {}
}
