package centerpiece.tabletop;

import centerpiece.tabletop.fog.FogCommand;
import centerpiece.tabletop.move.MoveCommand;
import centerpiece.tabletop.sight.SightCommand;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.trap.Trap;
import centerpiece.tabletop.trap.TrapCommand;
import centerpiece.tabletop.visibility.Wall;
import centerpiece.tabletop.wall.WallCommand;
import centerpiece.testing.TestScreen;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** The fixture with a wall down its middle, a door in that at row 5, and the fighter at square 2, 5. */
class Dungeon extends Fixture {
    final String door;

    Dungeon() {
        wall(Wall.Sort.WALL, 10, 0, 10, 10);
        door = wall(Wall.Sort.DOOR, 10, 5, 10, 6);
        dm.ok(carry(fighter, cell(2, 5)));
    }

    static Point corner(double col, double row) {
        return new Point(col * 100, row * 100);
    }

    final String wall(Wall.Sort kind, double left, double top, double right, double bottom) {
        dm.ok(new WallCommand.AddWalls(scene, kind, List.of(corner(left, top), corner(right, bottom))));
        Wall drawn = Wall.of(kind, corner(left, top), corner(right, bottom));
        return walls().entrySet().stream()
                .filter(wall -> wall.getValue().equals(drawn))
                .findFirst()
                .orElseThrow()
                .getKey();
    }

    final Map<String, Wall> walls() {
        Map<String, Wall> walls = new HashMap<>();
        state().all(Wall.KIND).forEach(walls::put);
        return walls;
    }

    final String trap(int col, int row) {
        return dm.ok(new TrapCommand.SaveTrap(
                scene, null, "Spikes", Trap.Peril.PIT, corner(col + 1, row + 1), corner(col, row)));
    }

    final void open(String wall, boolean open) {
        dm.ok(new WallCommand.EditWall(scene, wall, null, open, null));
    }

    final void sight(Integer feet) {
        dm.ok(new FogCommand.FillFog(scene, false));
        dm.ok(new SightCommand.SetSight(scene, true, feet, null));
    }

    final MoveCommand.MovePlayerToken walk(Point... path) {
        return new MoveCommand.MovePlayerToken(scene, fighter, List.of(path));
    }

    final WallCommand.UseDoor use(String wall) {
        return new WallCommand.UseDoor(scene, wall, true);
    }

    final boolean explored(int col, int row) {
        return state().fog().reveals(cell(col, row));
    }

    final JsonNode held(TestScreen screen) {
        return screen.at("drag/live/" + fighter);
    }
}
