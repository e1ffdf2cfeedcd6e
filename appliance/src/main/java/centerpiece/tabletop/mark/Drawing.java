package centerpiece.tabletop.mark;

import static java.util.Objects.requireNonNull;

import centerpiece.game.Require;
import centerpiece.game.Words;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Setting;
import centerpiece.tabletop.state.StoredKind;
import java.util.List;
import java.util.function.ToDoubleBiFunction;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * One stroke of a pen.
 *
 * @param owner a character's id, or one of the two names in {@link Owners}
 * @param order later strokes lie over earlier ones
 * @param width in squares
 */
public record Drawing(String id, String owner, int order, String colour, double width, List<Point> points) {
    public static final int MAX_POINTS = 1000;
    public static final int MAX_SCENE_STROKES = 2000;
    public static final int MAX_STROKES_IN_ALL = 50_000;
    public static final int MAX_SCENE_POINTS = 20_000;
    public static final int MAX_CAMPAIGN_POINTS = 150_000;

    /** In lengths of the map. It bounds the work of cutting drawings at the fog. */
    private static final int MAX_INK = 300;

    public static final StoredKind<Drawing> KIND = limited(
                    limited(StoredKind.many(StoredKind.Home.SCENE, "drawing", Drawing.class), true), false)
            .identifiedBy(Drawing::id)
            .checkedBy((drawing, place) -> {
                Setting map = place.scene().setting();
                Require.atMost("A drawing's owner", drawing.checked().owner, 90);
                for (Point point : drawing.points) {
                    Require.between("A drawing's position", point.x(), 0, map.width());
                    Require.between("A drawing's position", point.y(), 0, map.height());
                }
            });

    /** The DM's strokes and everyone else's are counted apart, so that a refusal says nothing of what lies under the fog. */
    private static StoredKind<Drawing> limited(StoredKind<Drawing> kind, boolean dm) {
        String full = " holds all the drawing that it can. Erase some first.";
        ToIntFunction<Drawing> counts = drawing -> drawing.owner.equals(Owners.DM) == dm ? 1 : 0;
        ToDoubleBiFunction<Drawing, @Nullable Scene> points =
                (drawing, scene) -> counts.applyAsInt(drawing) * drawing.points.size();
        return kind.limited(new StoredKind.Limit<>(
                        true,
                        MAX_SCENE_STROKES,
                        (drawing, scene) -> counts.applyAsInt(drawing),
                        Words.of("The scene{0}", full)))
                .limited(new StoredKind.Limit<>(true, MAX_SCENE_POINTS, points, Words.of("The scene{0}", full)))
                .limited(new StoredKind.Limit<>(
                        true,
                        MAX_INK,
                        (drawing, scene) -> counts.applyAsInt(drawing)
                                * drawing.length()
                                / requireNonNull(scene).setting().longerSide(),
                        Words.of("The scene{0}", full)))
                .limited(new StoredKind.Limit<>(
                        false,
                        MAX_STROKES_IN_ALL,
                        (drawing, scene) -> counts.applyAsInt(drawing),
                        Words.of("The campaign{0}", full)))
                .limited(new StoredKind.Limit<>(false, MAX_CAMPAIGN_POINTS, points, Words.of("The campaign{0}", full)));
    }

    public Drawing checked() {
        Require.between("The number of points", points.size(), 1, MAX_POINTS);
        return new Drawing(
                id,
                owner,
                order,
                Require.colour("The colour", colour),
                Require.between("The pen's width", width, 0.01, 1),
                points.stream().map(Point::checked).toList());
    }

    public double length() {
        double length = 0;
        for (int i = 1; i < points.size(); i++) {
            length += points.get(i).distanceTo(points.get(i - 1));
        }
        return length;
    }
}
