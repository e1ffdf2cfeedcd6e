package centerpiece.selector;

import centerpiece.game.Actor;
import centerpiece.game.Key;
import centerpiece.game.Role;
import centerpiece.game.View;
import centerpiece.game.Views;
import centerpiece.selector.Draw.Phase;
import centerpiece.selector.Print.Grip;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Nothing here is secret. The draw goes only to the screens that show it, to spare phones the traffic. */
final class SelectorViews {
    private SelectorViews() {}

    @Key("selector")
    record SelectorView(DrawOptions options, boolean pulledUp, List<SelectorState.Turn> order) implements View {}

    @Key("selector-settings")
    record SelectorSettingsView(SelectorSettings settings) implements View {}

    /**
     * What the players are waiting for.
     *
     * @param endsAt when the timer runs out, while collecting
     * @param dismissAfterMs for a result that no finger can replace, how long to keep the button away
     */
    @Key("draw")
    record DrawView(
            String id,
            Phase phase,
            DrawOptions.DrawMode mode,
            List<PrintView> prints,
            @Nullable Long endsAt,
            @Nullable Integer dismissAfterMs)
            implements View {}

    /**
     * One player.
     *
     * @param finger only for the screen that the finger is on
     * @param place see {@link DrawOptions#place}; 0 until the result
     */
    record PrintView(
            int number,
            Grip grip,
            @Nullable Integer finger,
            @Nullable String seat,
            int place) {}

    /** By print number. A screen is not told where its own fingers are. */
    @Key("draw-spot/")
    record DrawSpotView(double x, double y) implements View {}

    @Key("draw-lit")
    record DrawLitView(int number) implements View {}

    static boolean showsDraw(Actor viewer) {
        return viewer.role().isTable() || viewer.role() == Role.PROJECTOR;
    }

    static void forAll(SelectorState state, Views views) {
        views.put(new SelectorView(state.chosen(), state.pulledUp(), state.order()));
    }

    static void forOne(SelectorState state, Actor viewer, Views views) {
        if (showsDraw(viewer) || viewer.isDm()) {
            views.put(new SelectorSettingsView(state.settings()));
        }
        if (!showsDraw(viewer)) {
            return;
        }
        Draw draw = state.draw();
        Spin spin = draw.spin();
        boolean collecting = draw.phase() == Phase.COLLECTING;
        boolean shown = draw.phase() == Phase.WINNER;
        List<PrintView> prints = new ArrayList<>();
        for (Print print : draw.prints()) {
            boolean own = collecting && print.isUnder(viewer.connection(), print.finger());
            int place = shown && spin != null
                    ? state.options()
                            .place(spin.ranking().indexOf(print), draw.prints().size())
                    : 0;
            prints.add(new PrintView(
                    print.number(),
                    print.grip(),
                    own ? print.finger() : null,
                    print.grip() == Grip.SEATED ? print.owner() : null,
                    place));
            if (!own) {
                views.put(
                        String.valueOf(print.number()),
                        new DrawSpotView(print.spot().x(), print.spot().y()));
            }
        }
        views.put(new DrawView(
                draw.id(),
                draw.phase(),
                state.options().mode(),
                prints,
                collecting ? draw.endsAt() : null,
                shown && (draw.endsAt() == Long.MAX_VALUE || state.dealTeams() > 0)
                        ? Collecting.RESULT_GUARD_MS
                        : null));
        if (spin != null && !shown) {
            views.put(new DrawLitView(spin.lit().number()));
        }
    }
}
