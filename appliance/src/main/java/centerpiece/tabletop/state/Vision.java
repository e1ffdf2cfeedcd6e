package centerpiece.tabletop.state;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What has been worked out from a scene's walls and tokens.
 *
 * @param fields the specks that each eye sees
 * @param inSight all of those together; null with sight off
 * @param onceLive for a scene that is not on show, its fog as it will be when it is
 */
public record Vision(
        WallIndex wallIndex,
        Map<Eye, Bits> fields,
        @Nullable Fog inSight,
        @Nullable Fog onceLive) {
    /** By scene id, for the live scene and the one on the desk. It lives beside the campaign, so it is never saved or undone. */
    public static final Unsaved<Map<String, Vision>> CACHE = Unsaved.ofTheCampaign(Map.of());

    /** {@code reach} is in pixels, and may be infinite. */
    public record Eye(Point at, double reach) {}

    /** With nothing in sight. */
    public static Vision unworked(Scene scene) {
        Lattice lattice = scene.fog().lattice();
        return new Vision(
                new WallIndex(scene.walls(), lattice),
                Map.of(),
                scene.sight().on() ? Fog.filled(lattice, false) : null,
                null);
    }
}
