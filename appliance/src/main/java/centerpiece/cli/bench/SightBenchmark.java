package centerpiece.cli.bench;

import static java.util.Objects.requireNonNull;

import centerpiece.cli.Calls;
import centerpiece.cli.Remote;
import centerpiece.table.lobby.LobbyCommand;
import centerpiece.tabletop.campaign.CampaignCommand;
import centerpiece.tabletop.feature.TabletopCommand;
import centerpiece.tabletop.fog.FogCommand;
import centerpiece.tabletop.history.HistoryCommand;
import centerpiece.tabletop.light.LightCommand;
import centerpiece.tabletop.move.MoveCommand;
import centerpiece.tabletop.scene.SceneCommand;
import centerpiece.tabletop.state.Glow;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.token.TokenCommand;
import centerpiece.tabletop.visibility.Lighting;
import centerpiece.tabletop.wall.WallCommand;
import centerpiece.web.Json;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.http.HttpRequest;
import java.util.ArrayList;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import tools.jackson.databind.JsonNode;

/**
 * Sight on maps of 100 by 100 squares with 5,000 pieces of wall and 50 lights, among rooms and among pillars, by day and in
 * the dark. A sample runs from a command to its patch on the last of five screens, so it holds all the loop's work.
 */
final class SightBenchmark implements AutoCloseable {
    private static final int SQUARES = 100;
    private static final int CELL = 20;
    private static final int WALLS = 5000;
    private static final int LIGHTS = 50;
    private static final int STEPS = 31;
    private static final int REPEATS = 3;

    private final Child daemon;
    private final Crowd crowd;
    private final Remote dm;
    private final Remote panel;

    private final String picture;
    private final Map<String, Double> figures = new LinkedHashMap<>();

    SightBenchmark(Child daemon) throws IOException {
        this.daemon = daemon;
        crowd = new Crowd(daemon.base());
        dm = crowd.join("dm", daemon.key("DM"));
        panel = crowd.join("table", daemon.key("Table"));

        crowd.growTo(5);
        var png = new ByteArrayOutputStream();
        ImageIO.write(new BufferedImage(SQUARES * CELL, SQUARES * CELL, BufferedImage.TYPE_BYTE_BINARY), "png", png);
        picture = Base64.getEncoder().encodeToString(png.toByteArray());
    }

    /** Each figure is the median of its worst map and light. */
    Map<String, Double> run() throws IOException {
        dm.perform(new LobbyCommand.SwitchGame("tabletop"));
        dm.perform(new CampaignCommand.OpenCampaign(dm.perform(new CampaignCommand.AddCampaign("Walls"))));
        for (List<List<Point>> walls : List.of(rooms(), pillared(new ArrayList<>()))) {
            String scene = upload(walls);
            for (Lighting.Ambient ambient : List.of(Lighting.Ambient.DAY, Lighting.Ambient.DARK)) {
                measure(scene, ambient);
            }
        }
        return figures;
    }

    private void measure(String scene, Lighting.Ambient ambient) throws IOException {
        String hero = dm.ids("hero/").getFirst();
        String door = dm.ids("wall/").stream()
                .filter(id -> dm.at("wall/" + id).at("/wall/kind").asString().equals("DOOR"))
                .findFirst()
                .orElseThrow();
        dm.perform(new MoveCommand.MoveTokens(scene, List.of(new MoveCommand.Move(hero, List.of(centre(2, 52))))));
        dm.perform(new LightCommand.CarryLight(scene, List.of(hero), Glow.Preset.TORCH));
        dm.perform(new LightCommand.SetLighting(scene, ambient));
        dm.perform(new FogCommand.FillFog(scene, false));
        double[] doors = new double[REPEATS];
        double[] walks = new double[REPEATS];
        for (int i = 0; i < REPEATS; i++) {
            crowd.settle();
            doors[i] = time(dm, new WallCommand.EditWall(scene, door, null, true, null))
                    .ms();
            dm.perform(new WallCommand.EditWall(scene, door, null, false, null));
            crowd.settle();
            walks[i] = walk(scene, hero, centre(52, 52), centre(52, 2)).ms();
            dm.perform(new HistoryCommand.TakeBack());
        }
        crowd.settle();
        double[] steps = new double[STEPS];
        double[] bytes = new double[STEPS];
        for (int i = 0; i < STEPS; i++) {
            Crowd.Spread step = walk(scene, hero, centre(3 + i, 52));
            steps[i] = step.ms();
            bytes[i] = step.phoneBytes();
        }
        figures.merge("sightMs", Benchmark.median(steps), Math::max);
        figures.merge("sightBytes", Benchmark.median(bytes), Math::max);
        figures.merge("sightWalkMs", Benchmark.median(walks), Math::max);
        figures.merge("sightDoorMs", Benchmark.median(doors), Math::max);
    }

    private Crowd.Spread walk(String scene, String hero, Point... path) throws IOException {
        Crowd.Spread spread = time(panel, new MoveCommand.MovePlayerToken(scene, hero, List.of(path)));
        JsonNode place = requireNonNull(panel.view().get("place/live/" + hero));
        if (place.path("x").asDouble() != path[path.length - 1].x()) {
            throw new IOException("The benchmark's walk was stopped short.");
        }
        return spread;
    }

    private Crowd.Spread time(Remote sender, TabletopCommand command) throws IOException {

        String message = sender.numbered(command);
        Crowd.Spread spread = crowd.spread(() -> sender.sendText(message));
        sender.awaitReply();
        return spread;
    }

    private String upload(List<List<Point>> walls) throws IOException {
        var chance = new SplittableRandom(3);
        byte[] file = Json.MAPPER.writeValueAsBytes(Map.of(
                "resolution", Map.of("pixels_per_grid", CELL),
                "line_of_sight", walls,
                "portals", List.of(Map.of("bounds", List.of(new Point(2, 50), new Point(3, 50)))),
                "lights",
                        Stream.generate(() -> Map.of(
                                        "position",
                                        new Point(chance.nextInt(SQUARES) + 0.5, chance.nextInt(SQUARES) + 0.5),
                                        "range",
                                        8,
                                        "color",
                                        "ffffad58"))
                                .limit(LIGHTS)
                                .toList(),
                "image", picture));
        String scene = Calls.json(
                        daemon.base().resolve("/api/scenes?name=Sight"),
                        daemon.key("DM"),
                        HttpRequest.BodyPublishers.ofByteArray(file))
                .path("scene")
                .stringValue();
        dm.perform(new SceneCommand.OpenScene(scene));
        dm.perform(new TokenCommand.AddParty(scene, centre(2, 52)));
        dm.perform(new SceneCommand.ShowScene(scene));
        return scene;
    }

    /** Rooms of five squares a side, with a doorway in the middle of every wall. */
    private static List<List<Point>> rooms() {
        List<List<Point>> walls = new ArrayList<>();
        for (int line = 0; line < SQUARES; line += 5) {
            for (int along = 0; along < SQUARES; along++) {
                if (along % 5 != 2) {
                    walls.add(List.of(new Point(line, along), new Point(line, along + 1)));
                    walls.add(List.of(new Point(along, line), new Point(along + 1, line)));
                }
            }
        }
        return pillared(walls);
    }

    /** Makes up the number with round pillars of twelve pieces, on the corners of squares. */
    private static List<List<Point>> pillared(List<List<Point>> walls) {
        var chance = new SplittableRandom(2);
        for (int pieces = walls.size(); pieces < WALLS; pieces += 12) {
            int x = chance.nextInt(1, SQUARES);
            int y = chance.nextInt(1, SQUARES);
            walls.add(IntStream.rangeClosed(0, 12)
                    .mapToObj(i -> new Point(x + 0.3 * Math.cos(i * Math.PI / 6), y + 0.3 * Math.sin(i * Math.PI / 6)))
                    .toList());
        }
        return walls;
    }

    private static Point centre(int col, int row) {
        return new Point((col + 0.5) * CELL, (row + 0.5) * CELL);
    }

    @Override
    public void close() {
        crowd.close();
    }
}
