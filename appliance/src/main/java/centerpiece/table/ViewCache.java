package centerpiece.table;

import centerpiece.game.Actor;
import centerpiece.game.Attendance;
import centerpiece.game.Identity;
import centerpiece.game.View;
import centerpiece.game.Views;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A flat view of all games, redrawn only where its inputs changed. */
final class ViewCache {
    private static final Logger LOG = LoggerFactory.getLogger(ViewCache.class);

    private record Drawn(World.Slot<?, ?> slot, ViewDiff diff) {}

    private final Map<String, View> entries = new HashMap<>();
    private final Map<String, Drawn> drawn = new HashMap<>();
    private @Nullable Attendance drawnAttendance;
    private @Nullable Actor drawnFor;

    Map<String, View> entries() {
        return entries;
    }

    @Nullable
    View get(String key) {
        return entries.get(key);
    }

    boolean hasAny(Set<String> keys) {
        return !Collections.disjoint(entries.keySet(), keys);
    }

    /** Returns what each changed key held before. */
    Map<String, @Nullable View> redraw(Redraw step, Actor viewer, BiConsumer<World.Slot<?, ?>, Views> draw) {
        World world = step.world;
        Map<String, @Nullable View> change = new HashMap<>();
        boolean sameEyes = Identity.same(drawnAttendance, world.attendance()) && viewer.equals(drawnFor);
        drawnAttendance = world.attendance();
        drawnFor = viewer;
        for (World.Slot<?, ?> slot : world.slots().values()) {
            Drawn last = drawn.get(slot.game().name());
            if (last != null && sameEyes && Identity.same(last.slot(), slot)) {
                continue;
            }
            ViewDiff before = last == null ? null : last.diff();
            ViewDiff diff;
            try {
                diff = new ViewDiff(before, last != null && sameEyes ? step.staleSections(last.slot(), slot) : null);
                draw.accept(slot, diff);
            } catch (Throwable fault) {
                // Showing nothing is safe; leaving the old view up could keep showing what is now secret.
                LOG.error("A view of {} failed", slot.game().name(), fault);
                diff = new ViewDiff(before, null);
            }
            diff.finish((key, view) -> change.put(key, view == null ? entries.remove(key) : entries.put(key, view)));
            drawn.put(slot.game().name(), new Drawn(slot, diff));
        }
        return change;
    }
}
