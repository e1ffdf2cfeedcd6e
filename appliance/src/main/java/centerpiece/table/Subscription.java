package centerpiece.table;

import centerpiece.game.Actor;
import centerpiece.game.Cue;
import centerpiece.game.Refusal;
import centerpiece.game.View;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One screen's view: its private layer laid over the shared one. */
final class Subscription {
    private final Visitor visitor;
    private final ViewCache own = new ViewCache();
    private boolean started;

    Subscription(Visitor visitor) {
        this.visitor = visitor;
    }

    Visitor visitor() {
        return visitor;
    }

    Actor actorIn(World world) {
        return world.actor(visitor.connection(), visitor.screen(), visitor.key());
    }

    /** The changes map each changed key to what it held before. */
    void show(
            World world,
            ViewCache shared,
            Map<String, @Nullable View> sharedChange,
            Patch sharedPatch,
            List<Cue> cues) {
        Actor viewer = actorIn(world);
        if (visitor.screen() == Screen.TABLE && !viewer.role().isTable()) {
            visitor.outlet().reply(null, Reply.refused(Refusal.forbidden("This screen needs the table key.")));
            visitor.outlet().close();
            return;
        }
        var ownChange = own.redraw(world, viewer, (slot, views) -> slot.privateView(world.attendance(), viewer, views));
        if (!started) {
            sendSnapshot(shared);
            return;
        }
        Patch patch = sharedPatch;
        if (!ownChange.isEmpty() || own.hasAny(sharedChange.keySet())) {
            Set<String> keys = new LinkedHashSet<>(sharedChange.keySet());
            keys.addAll(ownChange.keySet());
            patch = patch(
                    keys,
                    key -> over(before(own, ownChange, key), before(shared, sharedChange, key)),
                    key -> over(own.get(key), shared.get(key)));
        }
        if (!patch.isEmpty()) {
            visitor.outlet().patch(patch);
        }
        for (Cue cue : cues) {
            if (cue.effect() != null && cue.audience().test(viewer)) {
                visitor.outlet().effect(cue.effect());
            }
        }
    }

    void sendSnapshot(ViewCache shared) {
        // Sorted, so that the order of keys says nothing of hidden history.
        var view = new TreeMap<>(shared.entries());
        view.putAll(own.entries());
        visitor.outlet().snapshot(view);
        started = true;
    }

    static Patch patch(
            Set<String> keys, Function<String, @Nullable View> before, Function<String, @Nullable View> after) {
        Map<String, View> set = new TreeMap<>();
        List<String> remove = new ArrayList<>();
        for (String key : keys) {
            View view = after.apply(key);
            if (Objects.equals(view, before.apply(key))) {
                continue;
            }
            if (view == null) {
                remove.add(key);
            } else {
                set.put(key, view);
            }
        }
        Collections.sort(remove);
        return new Patch(set, remove);
    }

    private static @Nullable View before(ViewCache layer, Map<String, @Nullable View> change, String key) {
        return change.containsKey(key) ? change.get(key) : layer.get(key);
    }

    private static @Nullable View over(@Nullable View top, @Nullable View beneath) {
        return top != null ? top : beneath;
    }
}
