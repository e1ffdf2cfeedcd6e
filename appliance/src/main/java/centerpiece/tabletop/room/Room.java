package centerpiece.tabletop.room;

import centerpiece.game.FreeText;
import centerpiece.game.MergedByField;
import centerpiece.game.Require;
import centerpiece.tabletop.state.Look;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.state.StoredKind;
import java.util.List;

/** A room that the DM has marked. Players are never sent any of it. */
public record Room(String name, @FreeText String notes, List<Point> outline) implements MergedByField {
    public static final int MAX_ON_A_SCENE = 200;
    public static final int MAX_IN_ALL = 3000;
    public static final int MAX_CORNERS = 100;
    public static final int MAX_NOTES = 4000;

    public static final StoredKind<Room> KIND = StoredKind.many(StoredKind.Home.SCENE, "room", Room.class)
            .checkedBy((room, place) -> room.checked())
            .atMostOnAScene(MAX_ON_A_SCENE, "rooms")
            .atMost(MAX_IN_ALL, "rooms over all scenes");

    Room checked() {
        Require.between("The number of corners", outline.size(), 3, MAX_CORNERS);
        outline.forEach(Point::checked);
        return new Room(
                Require.line("The room's name", name, Look.MAX_NAME),
                Require.atMost("The note", notes.strip(), MAX_NOTES),
                outline);
    }

    public boolean holds(Point point) {
        boolean inside = false;
        Point last = outline.getLast();
        for (Point corner : outline) {
            inside ^= (corner.y() > point.y()) != (last.y() > point.y())
                    && point.x()
                            < corner.towards(last, (point.y() - corner.y()) / (last.y() - corner.y()))
                                    .x();
            last = corner;
        }
        return inside;
    }
}
