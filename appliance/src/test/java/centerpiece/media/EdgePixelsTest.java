package centerpiece.media;

import static org.assertj.core.api.Assertions.assertThat;

import centerpiece.tabletop.sight.Eyes;
import centerpiece.tabletop.state.Fog;
import centerpiece.tabletop.state.Grid;
import centerpiece.tabletop.state.IdMap;
import centerpiece.tabletop.state.Lattice;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.visibility.Cover;
import centerpiece.tabletop.visibility.Vision;
import centerpiece.tabletop.visibility.Wall;
import centerpiece.tabletop.visibility.WallEdge;
import centerpiece.tabletop.visibility.WallIndex;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;

/** A round tower that fills one tile, seen from inside. */
class EdgePixelsTest {
    private static final Point MIDDLE = new Point(126, 131);
    private static final double RADIUS = 100;

    private final Lattice lattice = Lattice.over(Grid.of(50), 256, 256);
    private final Tile tile = new Tile("", 256, 256, 0, 0, 0);
    private final Fog fog = new Fog(lattice, Eyes.field(tower(false), new Vision.Eye(MIDDLE, 1000, false)));

    @Test
    void thePictureShowsUpToTheWallAndNoFurther() {
        BitSet clear = clear(tower(false));
        for (int pixel = 0; pixel < 256 * 256; pixel++) {
            int row = pixel / 256;
            double out = new Point(pixel % 256 + 0.5, row + 0.5).distanceTo(MIDDLE) - RADIUS;
            if (out > 0 || out < -2) {
                assertThat(clear.get(pixel))
                        .as("pixel %d, %d", pixel % 256, pixel / 256)
                        .isEqualTo(out < 0);
            }
        }
    }

    @Test
    void secretDoorsThatOpenOutOfSightChangeNothing() {
        assertThat(clear(tower(true))).isEqualTo(clear(tower(false)));
        assertThat(WallEdge.addedTo(fog, tower(true)))
                .isEqualTo(WallEdge.addedTo(fog, tower(false)))
                .isNotEqualTo(fog);
    }

    private BitSet clear(WallIndex walls) {
        return EdgePixels.addedTo(tile.clearOf(fog), tile, fog, tile.edgesOf(new Cover(fog, walls)));
    }

    private WallIndex tower(boolean open) {
        Map<String, Wall> walls = new HashMap<>();
        IntFunction<Point> corner = i -> new Point(
                MIDDLE.x() + RADIUS * Math.cos(i * Math.PI / 20), MIDDLE.y() + RADIUS * Math.sin(i * Math.PI / 20));
        for (int i = 0; i < 40; i++) {
            walls.put(
                    "w" + i,
                    Wall.of(Wall.Sort.SECRET_DOOR, corner.apply(i), corner.apply(i + 1))
                            .opened(open));
        }
        return new WallIndex(IdMap.of(walls), lattice);
    }
}
