package centerpiece.tabletop.wall;

import static java.util.Objects.requireNonNullElse;

import centerpiece.game.Actor;
import centerpiece.game.Moment;
import centerpiece.game.Outcome;
import centerpiece.game.Require;
import centerpiece.tabletop.feature.Rules;
import centerpiece.tabletop.light.Light;
import centerpiece.tabletop.light.LightRules;
import centerpiece.tabletop.scene.SceneRules;
import centerpiece.tabletop.state.Entities;
import centerpiece.tabletop.state.Grid;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Setting;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.visibility.Sight;
import centerpiece.tabletop.visibility.Wall;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;

public final class WallRules implements Rules<WallCommand> {

    public static final int MAX_CORNERS = 500;

    /** In squares: a door this near a wall's line is in that wall. */
    private static final double IN_LINE = 0.15;

    /** In pixels: ends this near each other are one corner, and a piece this short is nothing. */
    private static final double SAME_SPOT = 0.01;

    @Override
    public Outcome<Tabletop> decide(Tabletop state, Actor actor, WallCommand command, Moment moment) {
        return switch (command) {
            case WallCommand.AddWalledScene add -> SceneRules.add(state, scene(add, moment));
            case WallCommand.AddWalls add -> change(state, add.scene(), scene -> draw(scene, add, moment));
            case WallCommand.EditWall edit -> change(state, edit.scene(), scene -> edit(scene, edit));
            case WallCommand.MakeWindowsDoors make -> change(state, make.scene(), WallRules::windowsToOpenDoors);
            case WallCommand.MoveWallCorner move -> change(state, move.scene(), scene -> moveCorner(scene, move));
            case WallCommand.RemoveWalls remove -> change(state, remove.scene(), scene -> remove(scene, remove));
            case WallCommand.UseDoor use -> Doors.use(state, actor, use, moment.attendance());
        };
    }

    /** Refuses more wall than a map of this size may hold, before its picture is worked on. */
    public static void requireRoom(Collection<Wall> walls, int width, int height) {
        Scene map = new Scene("", Entities.NONE).with(Setting.KIND, new Setting("", "", null, width, height));
        Wall.KIND
                .limits()
                .forEach(limit -> limit.require(
                        walls.stream().mapToDouble(wall -> limit.of(wall, map)).sum()));
    }

    /** Gives a scene these walls, in place of any that it has. */
    public static Scene build(Scene scene, List<Wall> walls, Moment moment) {
        Map<String, Wall> byId = new HashMap<>();
        walls.forEach(wall -> byId.put(moment.newId(), wall));
        return with(scene, byId);
    }

    /** It starts fogged, and with sight on if there is any wall to stop it. */
    private static Scene scene(WallCommand.AddWalledScene add, Moment moment) {
        Setting setting = add.setting().checked();
        Scene scene = Scene.of(moment.newId(), setting, add.grid().checked(setting.width(), setting.height()), false);
        add.walls().forEach(wall -> List.of(wall.from(), wall.to()).forEach(Point::checked));
        var sight = new Sight(!add.walls().isEmpty(), null, Map.of());
        for (Light light : add.lights()) {
            scene = scene.with(Light.KIND, moment.newId(), light);
        }
        return build(LightRules.lit(scene.with(Sight.KIND, sight), add.ambient()), add.walls(), moment);
    }

    private static Outcome<Tabletop> change(Tabletop state, String scene, UnaryOperator<Scene> change) {
        return Outcome.of(state.with(change.apply(state.scene(scene))));
    }

    private static Scene draw(Scene scene, WallCommand.AddWalls add, Moment moment) {
        Require.between(
                "The number of corners", add.corners().size(), 2, add.kind() == Wall.Sort.WALL ? MAX_CORNERS : 2);
        Map<String, Wall> walls = copy(scene);
        for (Wall drawn : Wall.along(
                add.kind(), add.corners().stream().map(Point::checked).toList())) {
            if (drawn.kind() != Wall.Sort.WALL) {
                scene.all(Wall.KIND)
                        .forEach((id, old) -> around(
                                        old, drawn, IN_LINE * scene.grid().size())
                                .ifPresent(rest -> {
                                    walls.remove(id);
                                    rest.forEach(piece -> walls.put(moment.newId(), piece));
                                }));
            }
            walls.put(moment.newId(), drawn);
        }
        return with(scene, walls);
    }

    /** A plain wall, less the parts of it that these doors and windows lie along. */
    public static List<Wall> leavingRoomFor(List<Wall> doors, Wall wall, Grid grid) {
        List<Wall> pieces = List.of(wall);
        for (Wall door : wall.kind() == Wall.Sort.WALL ? doors : List.<Wall>of()) {
            pieces = pieces.stream()
                    .flatMap(piece -> around(piece, door, IN_LINE * grid.size()).orElse(List.of(piece)).stream())
                    .filter(piece -> piece.length() >= SAME_SPOT)
                    .toList();
        }
        return pieces;
    }

    /** What is left of a wall that a door is drawn along, joined to the door's ends so that no crack opens. */
    private static Optional<List<Wall>> around(Wall old, Wall door, double tolerance) {
        boolean forwards = old.fractionAt(door.from()) < old.fractionAt(door.to());
        Point first = forwards ? door.from() : door.to();
        Point last = forwards ? door.to() : door.from();
        double start = old.fractionAt(first);
        double end = old.fractionAt(last);
        if ((Math.min(end, 1) - Math.max(start, 0)) * old.length() < Math.min(tolerance, old.length() / 2)
                || old.beside(start, 0).distanceTo(first) > tolerance
                || old.beside(end, 0).distanceTo(last) > tolerance) {
            return Optional.empty();
        }
        // Where the door runs past this wall's end it goes on into the next wall, unless it only just does.
        List<Wall> rest = new ArrayList<>();
        if (start * old.length() > -tolerance) {
            rest.add(old.between(old.from(), first));
        }
        if ((end - 1) * old.length() < tolerance) {
            rest.add(old.between(last, old.to()));
        }
        return Optional.of(rest);
    }

    /** A plain wall is never open, only a door locks, and locking one shuts it. */
    private static Scene edit(Scene scene, WallCommand.EditWall edit) {
        Wall old = scene.all(Wall.KIND).require(edit.wall(), "wall");
        Wall.Sort kind = requireNonNullElse(edit.kind(), old.kind());
        boolean open = kind != Wall.Sort.WALL
                && requireNonNullElse(edit.open(), old.open() && !Boolean.TRUE.equals(edit.locked()));
        boolean locked = kind == Wall.Sort.DOOR && !open && requireNonNullElse(edit.locked(), old.locked());
        return with(scene, edit.wall(), new Wall(kind, old.from(), old.to(), open, locked));
    }

    private static Scene windowsToOpenDoors(Scene scene) {
        Map<String, Wall> walls = copy(scene);
        walls.replaceAll((id, wall) ->
                wall.kind() == Wall.Sort.WINDOW ? new Wall(Wall.Sort.DOOR, wall.from(), wall.to(), true, false) : wall);
        return with(scene, walls);
    }

    private static Scene moveCorner(Scene scene, WallCommand.MoveWallCorner move) {
        Point from = move.from().checked();
        Point to = move.to().checked();
        UnaryOperator<Point> moved = end -> end.distanceTo(from) < SAME_SPOT ? to : end;
        Map<String, Wall> walls = copy(scene);
        walls.replaceAll((id, wall) -> {
            Wall next = wall.between(moved.apply(wall.from()), moved.apply(wall.to()));
            return next.equals(wall) ? wall : next;
        });
        return with(scene, walls);
    }

    private static Scene remove(Scene scene, WallCommand.RemoveWalls remove) {
        Map<String, Wall> walls = copy(scene);
        for (String id : remove.walls()) {
            scene.all(Wall.KIND).require(id, "wall");
            walls.remove(id);
        }
        return with(scene, walls);
    }

    static Scene with(Scene scene, String id, Wall wall) {
        return scene.with(Wall.KIND, id, wall);
    }

    private static Scene with(Scene scene, Map<String, Wall> walls) {
        walls.values().removeIf(wall -> wall.length() < SAME_SPOT);
        requireRoom(walls.values(), scene.setting().width(), scene.setting().height());
        return scene.withAll(Wall.KIND, scene.all(Wall.KIND).holding(walls));
    }

    private static Map<String, Wall> copy(Scene scene) {
        Map<String, Wall> walls = new HashMap<>();
        scene.all(Wall.KIND).forEach(walls::put);
        return walls;
    }
}
