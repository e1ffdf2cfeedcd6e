package centerpiece.tabletop.sight;

import static org.assertj.core.api.Assertions.assertThat;

import centerpiece.tabletop.state.Fog;
import centerpiece.tabletop.state.Grid;
import centerpiece.tabletop.state.IdMap;
import centerpiece.tabletop.state.Lattice;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.visibility.Vision;
import centerpiece.tabletop.visibility.Wall;
import centerpiece.tabletop.visibility.WallIndex;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/**
 * A character is a square, and between the squares {@code - |} are walls, {@code D} a shut door, {@code d} an open one,
 * {@code S} a secret door and {@code W} a window. {@code @} looks, and sees the middle of {@code .} and not of {@code #}.
 */
class PictureTest {
    private static final Map<Character, Wall.Sort> SIGNS = Map.of(
            '-',
            Wall.Sort.WALL,
            '|',
            Wall.Sort.WALL,
            'd',
            Wall.Sort.DOOR,
            'D',
            Wall.Sort.DOOR,
            'S',
            Wall.Sort.SECRET_DOOR,
            'W',
            Wall.Sort.WINDOW);

    @Test
    void aShutDoorAndASecretDoorAreWalls() {
        check("""
                . . .|# #
                     +
                . @ .D# #
                     +
                . . .S# #
                """);
    }

    @Test
    void anOpenDoorAndAWindowShowAWedge() {
        for (String gap : List.of("d", "W")) {
            check("""
                    . .|# # # # #
                       +
                    . .|# # . . .
                       +
                    @ .?. . . . .
                       +
                    . .|# # . . .
                       +
                    . .|# # # # #
                    """.replace("?", gap));
        }
    }

    @Test
    void aCorridorHidesWhatIsRoundItsCorner() {
        check("""
                @ . . . .
                -+-+-+-+
                # # # #|#
                       +
                # # # #|#
                """);
    }

    @Test
    void aPillarCastsAShadow() {
        check("""
                . . . . . #
                     +-+
                @ . .|#|# #
                     +-+
                . . . . . #
                """);
    }

    @Test
    void nothingSlipsBetweenWallsThatMeetAtACorner() {
        check("""
                @ .|#
                 +-+
                .|# #
                -+
                # # #
                """);
    }

    @Test
    void rangeIsRound() {
        check(2.5, """
                # # # # # # #

                # # . . . # #

                # . . . . . #

                # . . @ . . #

                # . . . . . #

                # # . . . # #
                """);
    }

    private static void check(String picture) {
        check(Double.POSITIVE_INFINITY, picture);
    }

    private static void check(double squares, String picture) {
        List<String> lines = picture.lines().toList();
        Map<String, Wall> walls = new HashMap<>();
        Point eye = null;
        for (int y = 0; y < lines.size(); y++) {
            for (int x = 0; x < lines.get(y).length(); x++) {
                char sign = lines.get(y).charAt(x);
                Wall.Sort kind = SIGNS.get(sign);
                if (sign == '@') {
                    eye = middle(x, y);
                } else if (kind != null) {
                    Wall wall = Wall.of(kind, middle(x - y % 2, y - x % 2), middle(x + y % 2, y + x % 2));
                    walls.put(x + "," + y, wall.opened(sign == 'd'));
                }
            }
        }
        var lattice = Lattice.over(Grid.of(100), (lines.getFirst().length() + 1) * 50, (lines.size() + 1) * 50);
        var seen = new Fog(
                lattice,
                Eyes.field(new WallIndex(IdMap.of(walls), lattice), new Vision.Eye(eye, squares * 100, false)));
        var drawn = new StringBuilder();
        for (int y = 0; y < lines.size(); y++) {
            for (int x = 0; x < lines.get(y).length(); x++) {
                char sign = lines.get(y).charAt(x);
                drawn.append(sign == '.' || sign == '#' ? (seesMiddle(seen, middle(x, y)) ? '.' : '#') : sign);
            }
            drawn.append('\n');
        }
        assertThat(drawn.toString()).isEqualTo(picture);
    }

    /** The middle of a square is the corner of four specks. */
    private static boolean seesMiddle(Fog seen, Point at) {
        return IntStream.range(0, 4)
                        .filter(i -> seen.reveals(new Point(at.x() - i % 2, at.y() - (i >> 1))))
                        .count()
                >= 3;
    }

    private static Point middle(int x, int y) {
        return new Point(x * 50 + 50, y * 50 + 50);
    }
}
