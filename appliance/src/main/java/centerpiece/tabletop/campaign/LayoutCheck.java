package centerpiece.tabletop.campaign;

import centerpiece.game.Require;
import centerpiece.tabletop.room.RoomRules;
import centerpiece.tabletop.sight.SightRules;
import centerpiece.tabletop.state.Layout;
import centerpiece.tabletop.state.Look;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Sight;
import centerpiece.tabletop.trap.TrapRules;
import centerpiece.tabletop.wall.WallRules;
import java.util.stream.Stream;

/** The part of {@link CampaignCheck} for walls, sight, rooms and traps. */
final class LayoutCheck {
    private LayoutCheck() {}

    static void check(Scene scene) {
        Layout layout = scene.layout();
        WallRules.requireRoom(
                layout.walls().values().toList(),
                scene.setting().width(),
                scene.setting().height());
        CampaignCheck.each(
                layout.walls(),
                WallRules.MAX_WALLS,
                "pieces of wall a scene",
                (id, wall) -> wall.from().checked().distanceTo(wall.to().checked()) > 0);
        CampaignCheck.each(layout.rooms(), RoomRules.MAX_ROOMS, "rooms a scene", (id, room) -> {
            Require.line("A room's name", room.name(), Look.MAX_NAME);
            Require.atMost("A room's note", room.notes(), RoomRules.MAX_NOTES);
            room.outline().forEach(Point::checked);
            return room.outline().size() >= 3 && room.outline().size() <= RoomRules.MAX_CORNERS;
        });
        CampaignCheck.each(layout.traps(), TrapRules.MAX_TRAPS, "traps a scene", (id, trap) -> {
            Require.line("A trap's name", trap.name(), Look.MAX_NAME);
            return trap.from().checked().x() < trap.to().checked().x()
                    && trap.from().y() < trap.to().y();
        });
        Sight sight = layout.sight();
        Require.between("The number of tokens with a range", sight.tokenFeet().size(), 0, SightRules.MAX_RANGES);
        Stream.concat(Stream.ofNullable(sight.feet()), sight.tokenFeet().values().stream())
                .forEach(feet -> Require.between("A range in feet", feet, 0, SightRules.MAX_FEET));
    }
}
