package centerpiece.table;

import java.util.BitSet;
import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/** One step's world, with what changed in it worked out once for all the screens. */
final class Redraw {
    final World world;
    private final IdentityHashMap<World.Slot<?, ?>, BitSet> stale = new IdentityHashMap<>(2);

    Redraw(World world) {
        this.world = world;
    }

    @Nullable
    BitSet staleSections(World.Slot<?, ?> before, World.Slot<?, ?> now) {
        return stale.computeIfAbsent(before, now::staleSince);
    }
}
