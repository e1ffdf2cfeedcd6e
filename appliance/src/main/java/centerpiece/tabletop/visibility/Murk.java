package centerpiece.tabletop.visibility;

import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.state.StoredKind;
import java.util.List;
import java.util.stream.IntStream;

/** A circle of magical darkness or thick fog, kept under the id of its template. Nothing is seen in it or through it. */
public record Murk(Point at, double radius, boolean darkness) {
    public static final StoredKind<Murk> KIND = StoredKind.many(StoredKind.Home.SCENE, "murk", Murk.class)
            .checkedBy((murk, place) -> {
                murk.at.checked();
                StoredKind.require(murk.radius > 0 && murk.radius < 1e7, "one of its templates");
            })
            .atMostOnAScene(100, "clouds");

    private static final int SIDES = 24;

    /** Its outline, with the first point again at the end. */
    List<Point> outline() {
        return IntStream.rangeClosed(0, SIDES)
                .mapToDouble(side -> 2 * Math.PI * side / SIDES)
                .mapToObj(angle -> new Point(at.x() + radius * Math.cos(angle), at.y() + radius * Math.sin(angle)))
                .toList();
    }
}
