package centerpiece.tabletop.plan;

import centerpiece.game.Moment;
import centerpiece.tabletop.light.Light;
import centerpiece.tabletop.room.Room;
import centerpiece.tabletop.state.Entrance;
import centerpiece.tabletop.state.Glow;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.StoredKind;
import centerpiece.tabletop.visibility.Wall;
import centerpiece.tabletop.wall.WallRules;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Puts a plan's walls, lights, rooms and entrance on its scene. A part that the last save made too is left as it is now, so
 * an open door stays open and a deleted wall stays deleted. What the DM drew by hand is never touched.
 */
final class Parts {
    private static final Pattern NUMBER = Pattern.compile("^\\d{1,4}");

    private final Plan plan;
    private final Moment moment;
    private final Map<String, String> before;
    private final Map<String, String> after = new TreeMap<>();
    private Scene scene;

    private Parts(Scene scene, Plan plan, Map<String, String> before, Moment moment) {
        this.scene = scene;
        this.plan = plan;
        this.before = before;
        this.moment = moment;
    }

    static Scene build(Scene scene, Survey survey, Moment moment) {
        SavedPlan old = scene.find(SavedPlan.KIND);
        Plan plan = survey.plan();
        var parts = new Parts(scene, plan, old == null ? Map.of() : old.parts(), moment);
        parts.walls(survey.walls());
        parts.lights();
        parts.rooms(survey.rooms());
        Scene built = parts.scene;
        Point entrance = survey.layout().entrance();
        if (entrance != null
                && (built.find(Entrance.KIND) == null
                        || (old != null && !Objects.equals(old.plan().entrance(), plan.entrance())))) {
            built = built.with(Entrance.KIND, new Entrance(plan.inPixels(entrance)));
        }
        return built.with(
                SavedPlan.KIND,
                new SavedPlan(
                        plan.withContents(null),
                        Collections.unmodifiableMap(parts.after),
                        old == null ? 1 : old.revision() + 1));
    }

    /** A new wall leaves room for the doors that the DM has drawn by hand. */
    private void walls(List<Wall> walls) {
        Set<String> made = Set.copyOf(before.values());
        List<Wall> doors = scene.all(Wall.KIND)
                .ids()
                .filter(id -> !made.contains(id))
                .map(id -> scene.require(Wall.KIND, id))
                .filter(wall -> wall.kind() != Wall.Sort.WALL)
                .toList();
        Map<String, Wall> wanted = new LinkedHashMap<>();
        walls.stream()
                .map(wall -> wall.between(plan.inPixels(wall.from()), plan.inPixels(wall.to())))
                .flatMap(wall -> WallRules.leavingRoomFor(doors, wall, scene.grid()).stream())
                .filter(wall -> wall.length() > 0)
                .forEach(wall -> wanted.put(
                        wall.kind() + " "
                                + Stream.of(wall.from(), wall.to())
                                        .map(Parts::key)
                                        .sorted()
                                        .collect(Collectors.joining(" ")),
                        wall));
        put(Wall.KIND, wanted, (now, next) -> now);
    }

    private void lights() {
        Map<String, Light> wanted = new LinkedHashMap<>();
        for (Plan.Prop prop : plan.props()) {
            Glow.Preset preset = prop.kind().light;
            if (preset != null) {
                wanted.put(
                        preset + " " + key(prop.at()),
                        new Light(scene.inside(plan.inPixels(prop.at())), preset.glow(), true));
            }
        }
        put(Light.KIND, wanted, (now, next) -> now);
    }

    /** A room keeps the name and the notes that the DM has given it. */
    private void rooms(Map<String, List<Point>> outlines) {
        Map<String, Contents.RoomText> texts = new HashMap<>();
        Stream.ofNullable(plan.contents())
                .flatMap(contents -> contents.rooms().stream())
                .forEach(text -> texts.put(text.room(), text));
        int number = Stream.concat(
                        scene.all(Room.KIND).values().map(Room::name),
                        texts.values().stream().map(Contents.RoomText::name))
                .flatMap(name -> NUMBER.matcher(name).results())
                .mapToInt(found -> Integer.parseInt(found.group()))
                .max()
                .orElse(0);
        Map<String, Room> wanted = new LinkedHashMap<>();
        for (var room : outlines.entrySet()) {
            Contents.RoomText text = texts.get(room.getKey());
            if (text == null && !before.containsKey(Room.KIND.key() + " " + room.getKey())) {
                number++;
            }
            wanted.put(
                    room.getKey(),
                    new Room(
                            text == null ? number + ". Room" : text.name(),
                            text == null ? "" : text.notes(),
                            room.getValue().stream().map(plan::inPixels).toList()));
        }
        put(Room.KIND, wanted, (now, next) -> new Room(now.name(), now.notes(), next.outline()));
    }

    private <V extends Record> void put(StoredKind<V> kind, Map<String, V> wanted, BinaryOperator<V> update) {
        String prefix = kind.key() + " ";
        Map<String, V> values = new HashMap<>();
        scene.all(kind).forEach(values::put);
        before.forEach((key, id) -> {
            if (key.startsWith(prefix) && !wanted.containsKey(key.substring(prefix.length()))) {
                values.remove(id);
            }
        });
        wanted.forEach((key, value) -> {
            String id = before.get(prefix + key);
            if (id == null) {
                id = moment.newId();
                values.put(id, value);
            } else {
                values.computeIfPresent(id, (same, now) -> update.apply(now, value));
            }
            after.put(prefix + key, id);
        });
        scene = scene.withAll(kind, scene.all(kind).holding(values));
    }

    private static String key(Point point) {
        return point.x() + "," + point.y();
    }
}
