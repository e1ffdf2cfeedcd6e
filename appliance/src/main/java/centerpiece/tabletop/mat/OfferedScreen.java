package centerpiece.tabletop.mat;

import centerpiece.game.Actor;
import centerpiece.game.Copies;
import centerpiece.game.Role;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.state.Unsaved;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A connected page that could show the mat or play sound.
 *
 * @param pass the page's own secret, which it shows to fetch a sound
 * @param onBox whether it is the box's own HDMI
 * @param heard the media of the last effects that it was asked to play
 */
public record OfferedScreen(Actor actor, String pass, boolean onBox, Extent extent, List<String> heard) {
    /** By connection, oldest first. */
    public static final Unsaved<Map<String, OfferedScreen>> ALL = Unsaved.ofTheBox(Map.of());

    /** The one screen that stands for a role. A projector that someone has set up goes before the box's own HDMI. */
    public static Optional<OfferedScreen> first(Tabletop state, Role role) {
        return state.get(ALL).values().stream()
                .filter(screen -> screen.actor().role() == role)
                .min(Comparator.comparing(OfferedScreen::onBox));
    }

    /** A page that is listed already keeps its place. */
    public Tabletop listedIn(Tabletop state) {
        return state.with(ALL, Copies.with(state.get(ALL), actor.connection(), this));
    }
}
