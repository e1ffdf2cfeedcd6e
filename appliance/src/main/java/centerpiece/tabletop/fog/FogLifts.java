package centerpiece.tabletop.fog;

import centerpiece.game.Attendance;
import centerpiece.game.Copies;
import centerpiece.game.Identity;
import centerpiece.tabletop.state.Bits;
import centerpiece.tabletop.state.Fog;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.state.Unsaved;
import centerpiece.tabletop.visibility.Sight;
import centerpiece.tabletop.visibility.Visibility;
import centerpiece.tabletop.visibility.VisibleArea;
import centerpiece.tabletop.visibility.WallEdge;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The fog on show as it is sent. A step on open ground uncovers slivers all over the map, and sending each of their chunks
 * again would cost tens of kilobytes. Such steps are sent as the specks that they lift instead, until there are enough to fold in.
 *
 * @param area what this was worked out from
 * @param chunks the fog that is sent in chunks
 * @param lifts what each later step lifted, in {@link LiftCode}
 * @param drawn all of that together
 */
public record FogLifts(VisibleArea area, Fog chunks, List<Bits> lifts, Fog drawn) {
    static final Unsaved<Map<String, FogLifts>> ON_SHOW = Unsaved.ofTheCampaign(Map.of());

    private static final int MAX_LIFTS = 60;

    private static final int FEW_CHUNKS = 12;

    public static Tabletop update(Tabletop state, Attendance attendance) {
        Map<String, FogLifts> all = new HashMap<>();
        for (Scene scene : Visibility.onShow(state, attendance)) {
            if (scene.get(Sight.KIND).on()) {
                all.put(scene.id(), updated(state, scene));
            }
        }
        return all.equals(state.get(ON_SHOW)) ? state : state.with(ON_SHOW, all);
    }

    private static FogLifts updated(Tabletop state, Scene scene) {
        VisibleArea area = VisibleArea.of(state, scene);
        FogLifts old = of(state, scene.id());
        if (old != null && old.area.fog().equals(area.fog()) && Identity.same(old.area.wallIndex(), area.wallIndex())) {
            return old;
        }
        Fog drawn = WallEdge.addedTo(old == null ? area.fog() : old.withKnownEdges(area), area.wallIndex());
        FogLifts next = old == null ? null : old.followedBy(area, drawn);
        return next == null ? new FogLifts(area, drawn, List.of(), drawn) : next;
    }

    static @Nullable FogLifts of(Tabletop state, String scene) {
        return state.get(ON_SHOW).get(scene);
    }

    /** While the fog only lifts and the walls stay, the edges that were found need not be looked for again. */
    private Fog withKnownEdges(VisibleArea now) {
        BitSet lost = area.fog().revealed().copy();
        lost.andNot(now.fog().revealed().copy());
        return lost.isEmpty() && Identity.same(area.wallIndex(), now.wallIndex())
                ? now.fog().lifted(drawn.revealed().copy())
                : now.fog();
    }

    /** Null when chunks are the better way. */
    private @Nullable FogLifts followedBy(VisibleArea now, Fog next) {
        if (next.equals(drawn)) {
            return new FogLifts(now, chunks, lifts, drawn);
        }
        BitSet changed = next.revealed().copy();
        changed.xor(drawn.revealed().copy());
        if (!next.lattice().equals(drawn.lattice())
                || changed.intersects(drawn.revealed().copy())
                || lifts.size() == MAX_LIFTS) {
            return null;
        }
        var touched = new BitSet();
        for (int speck = changed.nextSetBit(0);
                speck >= 0 && touched.cardinality() <= FEW_CHUNKS;
                speck = changed.nextSetBit(speck + 1)) {
            touched.set(FogViews.chunkOf(next.lattice(), speck));
        }
        return lifts.isEmpty() && touched.cardinality() <= FEW_CHUNKS
                ? null
                : new FogLifts(
                        now,
                        chunks,
                        Copies.plus(lifts, LiftCode.of(drawn.revealed().copy(), changed)),
                        next);
    }
}
