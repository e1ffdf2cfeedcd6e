package centerpiece.selector;

import java.util.List;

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
    record Turn(int number, double x, double y) {}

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
