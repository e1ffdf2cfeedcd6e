package centerpiece.table;

import centerpiece.game.Actor;
import centerpiece.game.Cue;
import centerpiece.game.Identity;
import centerpiece.game.Refusal;
import centerpiece.game.View;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One screen's view: its private layer laid over the one that its audience shares. */
final class Subscription {
    private final Visitor visitor;
    private final ViewCache own = new ViewCache();

    /** Null until its first snapshot. */
    private @Nullable SharedView shared;

    Subscription(Visitor visitor) {
        this.visitor = visitor;
    }

    Visitor visitor() {
        return visitor;
    }

    Actor actorIn(World world) {
        return world.actor(visitor.connection(), visitor.screen(), visitor.key());
    }

    void show(Redraw step, Function<Actor, SharedView> audiences, List<Cue> cues) {
        World world = step.world;
        Actor viewer = actorIn(world);
        if (visitor.screen() == Screen.TABLE && !viewer.role().isTable()) {
            visitor.outlet().reply(null, Reply.refused(Refusal.forbidden("This screen needs the table key.")));
            visitor.outlet().close();
            return;
        }
        SharedView was = shared;
        SharedView now = audiences.apply(viewer);
        shared = now;
        Patch patch = now.redraw(step, viewer);
        var ownChange = own.redraw(step, viewer, (slot, views) -> slot.privateView(world.attendance(), viewer, views));
        if (was == null) {
            sendSnapshot();
            return;
        }
        boolean moved = !Identity.same(was, now);
        if (moved || !ownChange.isEmpty() || own.hasAny(now.changedKeys())) {
            Set<String> keys = new HashSet<>(was.changedKeys());
            keys.addAll(ownChange.keySet());
            if (moved) {
                keys.addAll(was.entries().keySet());
                keys.addAll(now.entries().keySet());
            }
            patch = Patch.between(
                    keys,
                    key -> over(ownChange.containsKey(key) ? ownChange.get(key) : own.get(key), was.before(key)),
                    key -> over(own.get(key), now.entries().get(key)));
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

    void sendSnapshot() {
        if (shared != null) {
            // Sorted, so that the order of keys says nothing of hidden history.
            var view = new TreeMap<>(shared.entries());
            view.putAll(own.entries());
            visitor.outlet().snapshot(view);
        }
    }

    private static @Nullable View over(@Nullable View top, @Nullable View beneath) {
        return top != null ? top : beneath;
    }
}
