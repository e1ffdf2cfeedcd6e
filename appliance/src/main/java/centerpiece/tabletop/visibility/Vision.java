package centerpiece.tabletop.visibility;

import centerpiece.tabletop.state.Bits;
import centerpiece.tabletop.state.Fog;
import centerpiece.tabletop.state.Glow;
import centerpiece.tabletop.state.Lattice;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.state.Unsaved;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What has been worked out from a scene's walls, lights and tokens.
 *
 * @param fields the specks in a clear line from each eye
 * @param lamps the specks that each light reaches; none by day
 * @param inSight all that the party sees; null with sight off
 * @param onceLive for a scene that is not on show, its fog as it will be when it is
 */
public record Vision(
        WallIndex wallIndex,
        Map<Eye, Bits> fields,
        Map<Lamp, LitSpecks> lamps,
        @Nullable Fog inSight,
        @Nullable Fog onceLive) {
    /** By scene id, for the scenes in use. It lives beside the campaign, so it is never saved or undone. */
    public static final Unsaved<Map<String, Vision>> CACHE = Unsaved.ofTheCampaign(Map.of());

    /** {@code reach} is in pixels, and may be infinite. */
    public record Eye(Point at, double reach, boolean needsLight) {}

    /** A light that shines now. {@code id} is its own or its bearer's, and {@code reach} is in pixels. */
    public record Lamp(String id, Point at, Glow glow, double reach) {}

    /** Nothing is in sight on a scene that is not in use. */
    public static Vision of(Tabletop state, Scene scene) {
        Vision known = state.get(CACHE).get(scene.id());
        if (known != null) {
            return known;
        }
        Lattice lattice = scene.fog().lattice();
        return new Vision(
                new WallIndex(scene.all(Wall.KIND), scene.all(Murk.KIND), lattice),
                Map.of(),
                Map.of(),
                scene.get(Sight.KIND).on() ? Fog.filled(lattice, false) : null,
                null);
    }

    /** Only with sight on, since no lights are worked out without it. */
    public boolean isDark(Scene scene, Point at) {
        Lattice lattice = wallIndex.lattice();
        int speck = lattice.row(at.y()) * lattice.cols() + lattice.col(at.x());
        return inSight != null
                && Lighting.of(scene) == Lighting.Ambient.DARK
                && lamps.values().stream().noneMatch(lit -> lit.has(speck));
    }
}
