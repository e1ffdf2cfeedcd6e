package centerpiece.table;

import centerpiece.game.Actor;
import centerpiece.game.View;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What one audience is shown, drawn and serialised once for all of its screens. */
final class SharedView {
    private final ViewCache cache = new ViewCache();

    /** What each key that this step changed held before it. */
    private Map<String, @Nullable View> change = Map.of();

    private @Nullable Patch patch;

    /** A step begins. Until someone asks for it, the view stays as it was. */
    void reset() {
        change = Map.of();
        patch = null;
    }

    boolean isInUse() {
        return patch != null;
    }

    /** Any member stands for the audience, since the games draw from nothing else of them. */
    Patch redraw(Redraw step, Actor member) {
        if (patch == null) {
            change = cache.redraw(
                    step, Actor.HARDWARE, (slot, views) -> slot.sharedView(step.world.attendance(), member, views));
            patch = Patch.between(change.keySet(), change::get, cache::get);
        }
        return patch;
    }

    Map<String, View> entries() {
        return cache.entries();
    }

    Set<String> changedKeys() {
        return change.keySet();
    }

    @Nullable
    View before(String key) {
        return change.containsKey(key) ? change.get(key) : cache.get(key);
    }
}
