package centerpiece.tabletop.state;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What has been worked out from a scene's walls and tokens. Only the live scene and the one on the desk have it, and it is
 * never saved. It follows from the rest of its scene, so it takes no part in comparing scenes.
 *
 * @param fields the specks that each eye sees
 * @param inSight all of those together; null with sight off
 * @param onceLive for a scene in preparation, its fog as it will be when it is shown
 */
public record Vision(
        Barriers barriers,
        Map<Eye, Bits> fields,
        @Nullable Fog inSight,
        @Nullable Fog onceLive) {
    private static final Lattice NOWHERE = new Lattice(0, 0, 1, 0, 0);

    /** Nothing is in sight until something has been worked out. */
    public static final Vision NONE =
            new Vision(new Barriers(Shelf.empty(), NOWHERE), Map.of(), Fog.filled(NOWHERE, false), null);

    /** {@code reach} is in pixels, and may be infinite. */
    public record Eye(Point at, double reach) {}

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Vision;
    }

    @Override
    public int hashCode() {
        return 0;
    }
}
