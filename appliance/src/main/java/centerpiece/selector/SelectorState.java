package centerpiece.selector;

import centerpiece.game.Spot;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The selector's state.
 *
 * @param order the last full turn order
 * @param pulledUp whether the selector lies over a game
 * @param dealTeams how many teams a game has asked this draw for, or 0
 */
record SelectorState(
        SelectorSettings settings,
        DrawOptions chosen,
        List<Turn> order,
        boolean pulledUp,
        int dealTeams,
        Draw draw,
        Glass glass) {
    /** A place in the order: the player's number, and where they had their finger. */
    record Turn(int number, double x, double y, @Nullable String name) {
        Turn named(Map<Spot, String> names) {
            String known = names.get(new Spot(x, y));
            return known == null ? this : new Turn(number, x, y, known.isEmpty() ? null : known);
        }
    }

    /** The options that this draw goes by. */
    DrawOptions options() {
        return dealTeams == 0
                ? chosen
                : new DrawOptions(
                        dealTeams == 1 ? DrawOptions.DrawMode.ORDER : DrawOptions.DrawMode.TEAMS, dealTeams, false);
    }

    SelectorState with(Draw next) {
        return new SelectorState(settings, chosen, order, pulledUp, dealTeams, next, glass);
    }

    SelectorState with(Glass next) {
        return next.equals(glass) ? this : new SelectorState(settings, chosen, order, pulledUp, dealTeams, draw, next);
    }

    SelectorState withOrder(List<Turn> next) {
        return new SelectorState(settings, chosen, next, pulledUp, dealTeams, draw, glass);
    }

    SelectorState tuned(SelectorSettings newSettings, DrawOptions newOptions) {
        return new SelectorState(newSettings, newOptions, order, pulledUp, dealTeams, draw, glass);
    }

    SelectorState idle(boolean up) {
        return new SelectorState(settings, chosen, order, up, 0, Draw.NONE, glass);
    }
}
