package centerpiece.formats;

import centerpiece.game.Refusal;
import centerpiece.game.Wording;
import centerpiece.game.Words;
import centerpiece.tabletop.light.Light;
import centerpiece.tabletop.state.Glow;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.visibility.Lighting;
import centerpiece.tabletop.visibility.Wall;
import java.io.BufferedOutputStream;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.Base64Variant;
import tools.jackson.core.Base64Variants;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.exc.JacksonIOException;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.exc.UnexpectedEndOfInputException;
import tools.jackson.core.json.JsonFactory;

/** Reads Universal VTT (.dd2vtt, .uvtt, .df2vtt) as a stream, so the picture in it is never held in memory. */
public final class UvttFile {
    public static final int MAX_POINTS = 200_000;
    private static final int MAX_NESTING = 32;
    private static final Base64Variant BASE64 = Base64Variants.MIME_NO_LINEFEEDS.withPaddingAllowed();
    private static final JsonFactory JSON = JsonFactory.builder()
            .streamReadConstraints(
                    StreamReadConstraints.builder().maxNestingDepth(MAX_NESTING).build())
            .build();

    private final JsonParser parser;
    private final List<Wall> walls = new ArrayList<>();
    private final List<Wall> outlines = new ArrayList<>();
    private final List<Wall> portals = new ArrayList<>();
    private final List<Light> lights = new ArrayList<>();
    private String section = "";
    private Point origin = new Point(0, 0);
    private @Nullable Point size;
    private double pixelsPerCell;
    private Lighting.Ambient ambient = Lighting.Ambient.DAY;
    private int points;
    private long imageBytes;

    private UvttFile(JsonParser parser) {
        this.parser = parser;
    }

    /** By its name, or else by its keys: a roster is a JSON object too. */
    public static boolean isOne(Path file) throws IOException {
        if (file.toString().toLowerCase(Locale.ROOT).matches(".*\\.(dd2|u|df2)vtt")) {
            return true;
        }
        try (InputStream in = Files.newInputStream(file);
                JsonParser keys = JSON.createParser(ObjectReadContext.empty(), in)) {
            keys.nextToken();
            for (String key = keys.nextName(); key != null; key = keys.nextName()) {
                if (Set.of("resolution", "line_of_sight", "portals").contains(key)) {
                    return true;
                }
                keys.nextToken();
                keys.skipChildren();
            }
            return false;
        } catch (JacksonException notJson) {
            return false;
        }
    }

    /** Writes the picture to {@code image} and returns the rest. Refuses a damaged file, with the cause. */
    public static FloorPlan read(Path file, Path image) throws IOException {
        try (InputStream in = Files.newInputStream(file);
                OutputStream out = new BufferedOutputStream(Files.newOutputStream(image))) {
            return read(in, out);
        }
    }

    static FloorPlan read(InputStream in, OutputStream image) throws IOException {
        try (JsonParser parser = JSON.createParser(ObjectReadContext.empty(), new WithoutDataPrefix(in))) {
            return new UvttFile(parser).read(image);
        } catch (UnexpectedEndOfInputException e) {
            throw damaged("it is cut short");
        } catch (StreamConstraintsException e) {
            throw damaged("it is nested over {0} deep, or holds an endless name or number", MAX_NESTING);
        } catch (JacksonException e) {
            if (e instanceof JacksonIOException failed && !(failed.getCause() instanceof CharConversionException)) {
                throw failed.getCause();
            }
            throw e.getLocation() == null
                    ? damaged("it is not valid JSON")
                    : damaged(
                            "it is not valid JSON at line {0}", e.getLocation().getLineNr());
        }
    }

    private FloorPlan read(OutputStream image) {
        if (parser.nextToken() != JsonToken.START_OBJECT) {
            throw damaged(parser.currentToken() == null ? "it is empty" : "it is not a JSON object");
        }
        fields(key -> {
            section = key;
            switch (key) {
                case "resolution" -> fields(this::resolution);
                case "line_of_sight" -> items(() -> walls.addAll(Wall.along(Wall.Sort.WALL, line())));
                case "objects_line_of_sight" -> items(this::outline);
                case "portals" -> items(this::portal);
                case "lights" -> items(this::light);
                case "environment" -> fields(this::environment);
                case "image" -> image(image);
                default -> parser.skipChildren();
            }
        });
        if (!(pixelsPerCell > 0)) {
            throw damaged("it has no \"pixels_per_grid\" above 0 under \"resolution\"");
        }
        if (imageBytes == 0) {
            throw damaged("it has no picture");
        }
        return new FloorPlan(origin, size, pixelsPerCell, walls, outlines, portals, lights, ambient);
    }

    private void resolution(String key) {
        switch (key) {
            case "map_origin" -> origin = point();
            case "map_size" -> size = point();
            case "pixels_per_grid" -> pixelsPerCell = number();
            default -> parser.skipChildren();
        }
    }

    /** An outline may stop a little short of where it began, and would let sight into the pillar. */
    private void outline() {
        List<Point> corners = line();
        if (corners.size() > 2 && corners.getFirst().distanceTo(corners.getLast()) < 0.25) {
            corners.add(corners.getFirst());
        }
        outlines.addAll(Wall.along(Wall.Sort.WALL, corners));
    }

    /** A portal that is not closed is a window or an open door. A window lets nobody through until the DM says which. */
    private void portal() {
        List<Point> bounds = new ArrayList<>();
        var kind = new Wall.Sort[] {Wall.Sort.DOOR};
        fields(key -> {
            if (key.equals("bounds")) {
                bounds.addAll(line());
            } else if (key.equals("closed") && parser.currentToken() == JsonToken.VALUE_FALSE) {
                kind[0] = Wall.Sort.WINDOW;
            } else {
                parser.skipChildren();
            }
        });
        if (bounds.size() != 2) {
            throw damaged("a portal does not have two ends under \"bounds\"");
        }
        portals.addAll(Wall.along(kind[0], bounds));
    }

    /** Its range is in cells of 5 feet, and the nearer half of that is bright. */
    private void light() {
        List<Point> at = new ArrayList<>();
        double[] cells = {0};
        int[] colour = {0xffffff};
        fields(key -> {
            switch (key) {
                case "position" -> at.add(point());
                case "range" -> cells[0] = number();
                case "color" -> colour[0] = colour();
                default -> parser.skipChildren();
            }
        });
        if (at.isEmpty()) {
            throw damaged("a light has no \"position\"");
        }
        int feet = Math.clamp(Math.round(5 * cells[0]), 1, Glow.MAX_FEET);
        boolean isFire = (colour[0] >> 16) - (colour[0] & 255) > 80;
        lights.add(new Light(at.getFirst(), new Glow(feet / 2, feet, "#%06x".formatted(colour[0]), isFire), true));
    }

    private void environment(String key) {
        if (key.equals("ambient_light")) {
            int colour = colour();
            double brightness = (0.3 * (colour >> 16) + 0.6 * ((colour >> 8) & 255) + 0.1 * (colour & 255)) / 255;
            ambient = brightness > 0.75
                    ? Lighting.Ambient.DAY
                    : brightness > 0.3 ? Lighting.Ambient.DIM : Lighting.Ambient.DARK;
        } else {
            parser.skipChildren();
        }
    }

    /** The last six digits of AARRGGBB. One that cannot be read is white, since the map is sound without it. */
    private int colour() {
        String text = parser.getValueAsString("");
        parser.skipChildren();
        return text.matches("#?(\\p{XDigit}{2})?\\p{XDigit}{6}")
                ? Integer.parseInt(text.substring(text.length() - 6), 16)
                : 0xffffff;
    }

    private void image(OutputStream image) {
        expect(JsonToken.VALUE_STRING, "text");
        try {
            imageBytes += parser.readBinaryValue(BASE64, image);
        } catch (JacksonIOException | UnexpectedEndOfInputException e) {
            throw e;
        } catch (JacksonException | IllegalArgumentException e) {
            throw damaged("its picture is not valid Base64");
        }
    }

    private List<Point> line() {
        List<Point> corners = new ArrayList<>();
        items(() -> corners.add(point()));
        return corners;
    }

    private Point point() {
        if (++points > MAX_POINTS) {
            throw Refusal.tooLarge("The limit is {0} points in a Universal VTT file.", MAX_POINTS);
        }
        double[] xy = {Double.NaN, Double.NaN};
        fields(key -> {
            switch (key) {
                case "x" -> xy[0] = number();
                case "y" -> xy[1] = number();
                default -> parser.skipChildren();
            }
        });
        if (Double.isNaN(xy[0] + xy[1])) {
            throw damaged("a point in \"{0}\" lacks its x or y", section);
        }
        return new Point(xy[0], xy[1]);
    }

    private double number() {
        if (!parser.currentToken().isNumeric() || !(Math.abs(parser.getDoubleValue()) <= 1e6)) {
            throw damaged("\"{0}\" has something else where a number up to a million belongs", section);
        }
        return parser.getDoubleValue();
    }

    /** Offers each key of an object, with the parser on its value. A null counts as left out. */
    private void fields(Consumer<String> read) {
        expect(JsonToken.START_OBJECT, "an object");
        for (String key = parser.nextName(); key != null; key = parser.nextName()) {
            if (parser.nextToken() != JsonToken.VALUE_NULL) {
                read.accept(key);
            }
        }
    }

    private void items(Runnable read) {
        expect(JsonToken.START_ARRAY, "a list");
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            read.run();
        }
    }

    private void expect(JsonToken token, @Wording String what) {
        if (parser.currentToken() != token) {
            throw damaged("\"{0}\" has something else where {1} belongs", section, Words.of(what));
        }
    }

    private static Refusal damaged(@Wording String cause, Object... args) {
        return Refusal.invalid("That Universal VTT file is damaged: {0}.", Words.of(cause, args));
    }
}
