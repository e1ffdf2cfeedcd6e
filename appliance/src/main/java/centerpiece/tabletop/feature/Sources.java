package centerpiece.tabletop.feature;

import centerpiece.game.Identity;
import centerpiece.tabletop.state.Away;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Change;
import centerpiece.tabletop.state.Controls;
import centerpiece.tabletop.state.Grid;
import centerpiece.tabletop.state.Hero;
import centerpiece.tabletop.state.Monster;
import centerpiece.tabletop.state.Player;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Setting;
import centerpiece.tabletop.state.Source;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.state.Token;
import centerpiece.tabletop.state.Unsaved;
import centerpiece.tabletop.visibility.VisibleArea;
import centerpiece.tabletop.visibility.Vision;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The one list of what a step has changed, by which views and settling are skipped. */
public final class Sources {
    private Sources() {}

    /** Who sees which scene and which creatures are on it. Every feature counts as reading these. */
    public static final Set<Source> READ_BY_ALL = Set.of(
            Controls.KIND,
            Campaign.STATUS,
            Away.KIND,
            Player.KIND,
            Hero.KIND,
            Monster.KIND,
            Token.KIND,
            Setting.KIND,
            Grid.KIND);

    public static List<Source> changedBetween(Tabletop before, Tabletop after) {
        List<Source> changed = new ArrayList<>();
        changed.addAll(after.entities().kindsChangedSince(before.entities()));
        for (Change<?> change : Change.between(before.campaign(), after.campaign())) {
            changed.add(isMove(change) ? Source.Part.PLACES : change.kind());
        }
        for (Unsaved<?> key : after.unsaved().keySet()) {
            if (!Identity.same(before.get(key), after.get(key))) {
                changed.add(key);
            }
        }
        Map<String, Vision> visions = after.get(Vision.CACHE);
        Map<String, Vision> earlier = before.get(Vision.CACHE);
        for (Scene scene : after.scenesInUse()) {
            Scene was = before.campaign().scenes().get(scene.id());
            // A scene that has just come into use has no vision yet, and working one out only to compare it would be
            // slow.
            if (was == null
                    || !visions.containsKey(scene.id())
                    || !earlier.containsKey(scene.id())
                    || !VisibleArea.of(before, was).equals(VisibleArea.of(after, scene))) {
                changed.add(Source.Part.AREA);
            }
        }
        return changed;
    }

    private static boolean isMove(Change<?> change) {
        for (String id : change.ids()) {
            if (!(change.before().get(id) instanceof Token was
                    && change.after().get(id) instanceof Token now
                    && Token.onlyMoved(was, now))) {
                return false;
            }
        }
        return true;
    }
}
