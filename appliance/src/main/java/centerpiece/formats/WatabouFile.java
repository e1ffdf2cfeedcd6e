package centerpiece.formats;

import centerpiece.game.Refusal;
import centerpiece.game.Require;
import centerpiece.game.Wording;
import centerpiece.game.Words;
import centerpiece.tabletop.plan.Contents;
import centerpiece.tabletop.plan.Plan;
import centerpiece.tabletop.plan.PropKind;
import centerpiece.tabletop.plan.Stroke;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.visibility.Wall;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Reads the JSON that Watabou's One Page Dungeon exports, as a plan. */
public final class WatabouFile {
    private static final Pattern KEY = Pattern.compile("(?i)[\"']?rects[\"']?\\s*:\\s*\\[");
    private static final int MAX_COORDINATE = 10_000;
    /** Squares of rock round the dungeon. */
    private static final int MARGIN = 2;

    private static final int SQUARES = Plan.MAX_SIDE * Plan.MAX_SIDE;

    private static final int WAY_OUT = 3;
    private static final int PORTCULLIS = 4;
    private static final int SECRET = 6;
    private static final int STAIRS_DOWN = 8;
    private static final int STAIRWELL = 9;
    /** A plain, a double and a steel one. Every other type is an opening. */
    private static final Set<Integer> DOORS = Set.of(1, 5, 7);

    /** One item of a list, with the words that name it in a refusal. */
    private record Item(JsonNode node, Words name) {
        JsonNode field(String key) {
            return TypedJson.field(node, List.of(key));
        }

        double number(String key) {
            JsonNode value = field(key);
            double number = value.isNumber() || value.isString() ? value.asDouble(Double.NaN) : Double.NaN;
            if (!(Math.abs(number) <= MAX_COORDINATE)) {
                throw damaged("{0} needs a number from -{1} to {1} as its \"{2}\"", name, MAX_COORDINATE, key);
            }
            return number;
        }

        int whole(String key) {
            if (number(key) % 1 != 0) {
                throw damaged("{0} needs a whole number as its \"{1}\"", name, key);
            }
            return (int) number(key);
        }

        String text(String key) {
            return field(key).isValueNode() && !field(key).isNull()
                    ? field(key).asString().strip()
                    : "";
        }

        Item part(String key) {
            return new Item(field(key), Words.of("the \"{0}\" of {1}", key, name));
        }

        List<Item> list(String key, @Wording String each, @Wording String all, int most) {
            JsonNode list = field(key);
            if (!list.isArray() && !list.isMissingNode() && !list.isNull()) {
                throw damaged("\"{0}\" is not a list", key);
            }
            if (list.size() > most) {
                throw Refusal.tooLarge("That dungeon has {0} {1}. The limit is {2}.", list.size(), Words.of(all), most);
            }
            return IntStream.range(0, list.size())
                    .mapToObj(i -> new Item(list.path(i), Words.of(each, i + 1)))
                    .toList();
        }
    }

    private final Item root;
    private final List<Item> rects;
    private final int left;
    private final int top;
    private final List<Stroke> strokes = new ArrayList<>();
    private final List<Plan.Opening> openings = new ArrayList<>();
    private final List<Plan.Prop> props = new ArrayList<>();
    private final BitSet floor = new BitSet();
    private @Nullable Point entrance;

    private WatabouFile(JsonNode json) {
        root = new Item(json, Words.of("the file"));
        rects = root.list("rects", "rectangle {0}", "rectangles", Plan.MAX_STROKES);
        if (rects.isEmpty()) {
            throw damaged("it has no \"rects\", which are its floors");
        }
        left = rects.stream().mapToInt(rect -> rect.whole("x")).min().orElseThrow() - MARGIN;
        top = rects.stream().mapToInt(rect -> rect.whole("y")).min().orElseThrow() - MARGIN;
    }

    public static boolean isOne(String text) {
        return TypedJson.isOne(text) && KEY.matcher(text).find();
    }

    /** Refuses a damaged file, with the cause. */
    public static Plan read(String text) {
        if (!TypedJson.isOne(text)) {
            throw damaged(
                    text.isBlank() ? "it is empty" : "it is not JSON. In One Page Dungeon, choose Export as JSON");
        }
        return new WatabouFile(TypedJson.read(text)).plan();
    }

    private Plan plan() {
        int cols = rects.stream()
                        .mapToInt(rect -> rect.whole("x") + rect.whole("w"))
                        .max()
                        .orElseThrow()
                - left
                + MARGIN;
        int rows = rects.stream()
                        .mapToInt(rect -> rect.whole("y") + rect.whole("h"))
                        .max()
                        .orElseThrow()
                - top
                + MARGIN;
        if (Math.max(cols, rows) > Plan.MAX_SIDE) {
            throw Refusal.tooLarge(
                    "That dungeon needs {0} by {1} squares. The limit is {2} a side.", cols, rows, Plan.MAX_SIDE);
        }
        rects.forEach(this::floor);
        List<Stroke> rooms =
                strokes.stream().filter(stroke -> stroke.room() != null).toList();
        root.list("doors", "door {0}", "doors", Plan.MAX_STROKES).forEach(this::door);
        root.list("columns", "column {0}", "columns", Plan.MAX_PROPS)
                .forEach(column -> props.add(new Plan.Prop(PropKind.PILLAR, place(column), 0)));
        water();
        return new Plan(
                        Plan.Theme.DUNGEON,
                        Math.max(cols, Plan.MIN_SIDE),
                        Math.max(rows, Plan.MIN_SIDE),
                        strokes,
                        openings,
                        props,
                        entrance,
                        contents(rooms))
                .checked();
    }

    private void floor(Item rect) {
        int width = rect.whole("w");
        int height = rect.whole("h");
        if (width < 1 || height < 1) {
            throw damaged("{0} is {1} by {2} squares", rect.name(), width, height);
        }
        Point corner = place(rect);
        for (int row = 0; row < height; row++) {
            int first = square(step(corner, new Point(0, 1), row));
            floor.set(first, first + width);
        }
        boolean round = rect.field("rotunda").asBoolean(false);
        strokes.add(Stroke.box(
                round ? Stroke.Paint.ROUND : Stroke.Paint.FLOOR,
                corner.x(),
                corner.y(),
                width,
                height,
                Math.min(width, height) > 1 ? "room-" + strokes.size() : null));
    }

    private void door(Item door) {
        Point at = centre(door);
        var way = new Point(door.part("dir").whole("x"), door.part("dir").whole("y"));
        int type = door.whole("type");
        if (Math.abs(way.x()) + Math.abs(way.y()) != 1) {
            throw damaged("{0} faces no one way", door.name());
        }
        if (!isIn(floor, at)) {
            throw damaged("{0} is not on any floor", door.name());
        }
        // A round room touches its door's square at one point only, so the square is drawn on into it.
        strokes.add(new Stroke(
                Stroke.Paint.FLOOR,
                Stream.of(step(at, way, -1), at, step(at, way, 1))
                        .filter(next -> isIn(floor, next))
                        .toList(),
                1,
                null));
        if (DOORS.contains(type) || type == PORTCULLIS || type == SECRET) {
            openings.add(new Plan.Opening(
                    type == SECRET ? Wall.Sort.SECRET_DOOR : type == PORTCULLIS ? Wall.Sort.WINDOW : Wall.Sort.DOOR,
                    step(at, way, -0.25)));
        } else if (type == WAY_OUT || type == STAIRS_DOWN || type == STAIRWELL) {
            // Which diagonal its corners are on says which way a square flight goes down.
            var diagonal = way.x() == 0 ? new Point(way.y(), way.y()) : new Point(way.x(), -way.x());
            strokes.add(new Stroke(
                    Stroke.Paint.STAIRS, List.of(step(at, diagonal, -0.5), step(at, diagonal, 0.5)), 0, null));
            entrance = type == WAY_OUT && entrance == null ? at : entrance;
        }
    }

    /** One stroke for each run of wet squares in a row. */
    private void water() {
        List<Point> squares = root.list("water", "water square {0}", "water squares", SQUARES).stream()
                .map(this::centre)
                .toList();
        var wet = new BitSet();
        var done = new BitSet();
        squares.forEach(at -> wet.set(square(at)));
        var east = new Point(1, 0);
        for (Point start : squares) {
            if (!isIn(wet, step(start, east, -1)) && !done.get(square(start))) {
                done.set(square(start));
                Point end = start;
                while (isIn(wet, step(end, east, 1))) {
                    end = step(end, east, 1);
                }
                strokes.add(new Stroke(
                        Stroke.Paint.WATER, Stream.of(start, end).distinct().toList(), 1.4, null));
            }
        }
    }

    /** A note gives its number and its text to the room that it is in. Any other becomes a pin. */
    private Contents contents(List<Stroke> rooms) {
        Map<String, Contents.RoomText> texts = new LinkedHashMap<>();
        List<Contents.Remark> remarks = new ArrayList<>();
        for (Item note : root.list("notes", "note {0}", "notes", 2 * Contents.MAX_OF_EACH)) {
            Point at = place(note.part("pos"));
            String room = rooms.stream()
                    .filter(box -> holds(box, at))
                    .map(Stroke::room)
                    .findFirst()
                    .orElse(null);
            String number = note.text("ref").isEmpty() ? "" : note.text("ref") + ". ";
            if (room == null || texts.containsKey(room)) {
                remarks.add(new Contents.Remark(Require.tidy(number + "Note"), note.text("text"), at));
            } else {
                texts.put(room, new Contents.RoomText(room, Require.tidy(number + "Room"), note.text("text")));
            }
        }
        return Contents.of(Require.tidy(root.text("title")), root.text("story"), List.copyOf(texts.values()), remarks);
    }

    private static boolean isOnAPlan(Point at) {
        return Math.min(at.x(), at.y()) >= 0 && Math.max(at.x(), at.y()) < Plan.MAX_SIDE;
    }

    private static int square(Point at) {
        if (!isOnAPlan(at)) {
            throw damaged("something in it lies far from every floor");
        }
        return ((int) at.y()) * Plan.MAX_SIDE + (int) at.x();
    }

    private static boolean isIn(BitSet squares, Point at) {
        return isOnAPlan(at) && squares.get(square(at));
    }

    private static boolean holds(Stroke box, Point at) {
        Point from = box.points().getFirst();
        Point to = box.points().getLast();
        return at.x() >= from.x() && at.x() <= to.x() && at.y() >= from.y() && at.y() <= to.y();
    }

    private Point place(Item item) {
        return new Point(item.number("x") - left, item.number("y") - top);
    }

    private Point centre(Item item) {
        return new Point(item.whole("x") - left + 0.5, item.whole("y") - top + 0.5);
    }

    private static Point step(Point from, Point way, double squares) {
        return new Point(from.x() + way.x() * squares, from.y() + way.y() * squares);
    }

    private static Refusal damaged(@Wording String cause, Object... args) {
        return Refusal.invalid("That One Page Dungeon file cannot be read: {0}.", Words.of(cause, args));
    }
}
