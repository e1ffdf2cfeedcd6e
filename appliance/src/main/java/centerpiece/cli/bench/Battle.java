package centerpiece.cli.bench;

import centerpiece.cli.Calls;
import centerpiece.cli.Remote;
import centerpiece.cli.Seeds;
import centerpiece.fifth.Ability;
import centerpiece.fifth.D20Test;
import centerpiece.fifth.Damage;
import centerpiece.fifth.Harm;
import centerpiece.fifth.Modifier;
import centerpiece.fifth.Trait;
import centerpiece.host.Programs;
import centerpiece.media.Rendition;
import centerpiece.reference.Reference;
import centerpiece.table.lobby.LobbyCommand;
import centerpiece.tabletop.action.ActionCommand;
import centerpiece.tabletop.fog.FogCommand;
import centerpiece.tabletop.move.MoveCommand;
import centerpiece.tabletop.party.PartyCommand;
import centerpiece.tabletop.scene.SceneCommand;
import centerpiece.tabletop.sheet.SheetCommand;
import centerpiece.tabletop.sight.SightCommand;
import centerpiece.tabletop.state.Grid;
import centerpiece.tabletop.state.Look;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.state.Stats;
import centerpiece.tabletop.token.TokenCommand;
import centerpiece.tabletop.visibility.Wall;
import centerpiece.tabletop.wall.WallCommand;
import centerpiece.web.Json;
import centerpiece.web.Secrets;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.http.HttpRequest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A fight on a 6144x3456 map, with a DM, the panel, the projector, five players and guests. Its left half is in sight. */
final class Battle implements AutoCloseable {
    private static final int WIDTH = 6144;
    private static final int HEIGHT = 3456;
    private static final int CELL = 128;
    private static final int PLAYERS = 5;
    private static final int FIRST_FOGGED_COL = WIDTH / CELL / 2;

    record Reveal(double ms, int socketBytes, int tileBytes) {}

    private final Child daemon;
    private final Crowd crowd;
    private final Remote dm;
    private final String scene;
    private final List<Remote> phones = new ArrayList<>();
    private final List<String> heroes;
    private int tokens = PLAYERS;
    private int moves;
    private int reveals;

    Battle(Child daemon, Path folder) throws IOException {
        this.daemon = daemon;
        crowd = new Crowd(daemon.base());
        dm = crowd.join("dm", daemon.key("DM"));
        crowd.join("table", daemon.key("Table"));
        crowd.join("projector", null);
        var map = HttpRequest.BodyPublishers.ofFile(drawMap(folder));
        scene = Calls.json(daemon.base().resolve("/api/scenes?name=Bench"), daemon.key("DM"), map)
                .path("scene")
                .stringValue();
        dm.perform(new LobbyCommand.SwitchGame("tabletop"));
        dm.perform(new SceneCommand.OpenScene(scene));
        dm.perform(new SceneCommand.SetGrid(scene, Grid.of(CELL), null));
        double middle = FIRST_FOGGED_COL * CELL;
        dm.perform(new FogCommand.PaintFogArea(
                scene,
                true,
                List.of(new Point(0, 0), new Point(middle, 0), new Point(middle, HEIGHT), new Point(0, HEIGHT))));
        dm.perform(new TokenCommand.AddParty(scene, centre(2, 2)));
        // Sight is on, as on any map with walls. The wall keeps the right half in the fog.
        dm.perform(new WallCommand.AddWalls(
                scene, Wall.Sort.WALL, List.of(new Point(middle, 0), new Point(middle, HEIGHT))));
        dm.perform(new SightCommand.SetSight(scene, true, null, null));
        dm.perform(new SceneCommand.ShowScene(scene));
        heroes = dm.ids("hero/").stream().limit(PLAYERS).toList();
        for (String hero : heroes) {
            Remote phone = crowd.join("player", Secrets.newKey());
            phone.perform(new LobbyCommand.TakeSeat(hero));
            phone.perform(new PartyCommand.ClaimHero(hero));
            phones.add(phone);
        }
    }

    /** The starter map, stretched: a picture with real detail that every box has. */
    private static Path drawMap(Path folder) throws IOException {
        Path seed = folder.resolve("seed.webp");
        Path map = folder.resolve("map.jpg");
        Files.write(seed, Seeds.read(Seeds.STARTER_MAP));
        Programs.ofThisMachine()
                .run(
                        "vips",
                        "thumbnail",
                        seed.toString(),
                        map.toString(),
                        String.valueOf(WIDTH),
                        "--height",
                        String.valueOf(HEIGHT),
                        "--size",
                        "force");
        return map;
    }

    Crowd crowd() {
        return crowd;
    }

    /** Also waits until every client has been told, so that nothing is in flight when measuring starts. */
    void growTo(int tokenCount, int clients) throws IOException {
        var look = new Look("Goblin", Look.Kind.ENEMY, "#aa3322", "goblin-head", null, Look.Size.MEDIUM);
        for (; tokens < tokenCount; tokens += PLAYERS) {
            dm.perform(new TokenCommand.AddTokens(
                    scene,
                    look,
                    new Stats(7, 7, 15, 2),
                    centre(tokens / PLAYERS % 20 + 2, tokens / 100 * 4 + 8),
                    PLAYERS,
                    false));
        }
        crowd.growTo(clients);
        crowd.settle();
    }

    /** The players take turns to step back and forth. */
    Crowd.Spread move() throws IOException {
        int player = moves % heroes.size();
        var step = new MoveCommand.MovePlayerToken(
                scene, heroes.get(player), List.of(centre(10 + moves++ / heroes.size() % 2, player)));
        Remote phone = phones.get(player);
        String message = phone.numbered(step);
        Crowd.Spread spread = crowd.spread(() -> phone.sendText(message));
        phone.awaitReply();
        return spread;
    }

    /** A player holds their token over one square and then the next. */
    Crowd.Spread drag() throws IOException {
        String message = Json.MAPPER.writeValueAsString(new MoveCommand.DragTokens(
                scene, List.of(new MoveCommand.Move(heroes.getFirst(), List.of(centre(12 + moves++ % 2, 0))))));
        return crowd.spread(() -> phones.getFirst().sendText(message));
    }

    /** Leaves this many saves waiting for the DM, each of the whole party. */
    void askForSaves(int count) throws IOException {
        for (int i = 0; i < count; i++) {
            dm.perform(new ActionCommand.AskRoll(
                    scene,
                    heroes,
                    null,
                    D20Test.saveOf(Ability.DEX),
                    15,
                    new Damage("8d6", null),
                    true,
                    null,
                    true,
                    null));
        }
        crowd.settle();
    }

    /** Gives monsters this many effects, and each character two auras: one that helps allies, and an area that moves with them. */
    void addEffects(int count) throws IOException {
        List<String> goblins = dm.ids("secret/").stream()
                .filter(id -> !dm.ids("hero/").contains(id))
                .toList();
        Trait blessed = Trait.named("Blessed")
                .withModifiers(
                        List.of(Modifier.of(Modifier.Op.ADD, Modifier.Stat.SAVE).withAmount("1d4")));
        for (int i = 0; i < count; i++) {
            dm.perform(new ActionCommand.AddEffect(
                    scene, List.of(goblins.get(i % goblins.size())), blessed.withName("Blessed " + i), 100));
        }
        for (String hero : heroes) {
            dm.perform(new ActionCommand.AddEffect(scene, List.of(hero), blessed.withAuraFeet(30), 100));
            dm.perform(new SheetCommand.LearnSpell(hero, Reference.spell("spirit-guardians")));
            String result = dm.perform(new ActionCommand.UseAction(
                    scene, hero, "Spirit Guardians", null, null, null, 0, null, null, null));
            dm.perform(new ActionCommand.ApplyResult(scene, result, Harm.Share.NONE));
        }
        crowd.settle();
    }

    void endEffects() throws IOException {
        dm.perform(new ActionCommand.Rest(true));
        for (String result : dm.ids("result/")) {
            dm.perform(new ActionCommand.DismissResult(scene, result));
        }
        crowd.settle();
    }

    /** Flips the fog of one cell, each in another tile than the last, and fetches that tile as a phone would. */
    Reveal reveal() throws IOException {
        int cols = WIDTH / CELL - FIRST_FOGGED_COL;
        int cells = cols * (HEIGHT / CELL);
        int index = reveals % cells * 5 % cells;
        var cell = new FogCommand.Cell(FIRST_FOGGED_COL + index % cols, index / cols);
        String message = dm.numbered(new FogCommand.PaintFogCells(scene, reveals++ / cells % 2 == 0, List.of(cell)));
        URI tile = daemon.base()
                .resolve("/api/tiles/" + scene + "/0/" + cell.col() * CELL / Rendition.TILE + "/"
                        + cell.row() * CELL / Rendition.TILE);
        long began = System.nanoTime();
        Crowd.Spread spread = crowd.spread(() -> dm.sendText(message));
        try (InputStream picture = Calls.send(tile, null, null)) {
            int size = picture.readAllBytes().length;
            var reveal = new Reveal((System.nanoTime() - began) / 1e6, spread.bytes(), size);
            dm.awaitReply();
            return reveal;
        }
    }

    private static Point centre(int col, int row) {
        return new Point((col + 0.5) * CELL, (row + 0.5) * CELL);
    }

    @Override
    public void close() throws IOException {
        // Or the next benchmark's phone would find its character taken.
        for (Remote phone : phones) {
            phone.perform(new LobbyCommand.LeaveSeat());
        }
        crowd.close();
    }
}
