package centerpiece.tabletop.visibility;

import centerpiece.tabletop.state.Fog;
import centerpiece.tabletop.state.Point;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What hides a scene's picture from players.
 *
 * @param walls with sight on, the walls that the picture is shown right up to
 */
public record Cover(Fog fog, @Nullable WallIndex walls) {
    public List<WallEdge> edgesWithin(Point topLeft, Point bottomRight) {
        return walls == null ? List.of() : WallEdge.within(fog, walls, topLeft, bottomRight);
    }
}
