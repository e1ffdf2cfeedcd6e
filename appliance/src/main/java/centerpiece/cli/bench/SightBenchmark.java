package centerpiece.cli.bench;

import static java.util.Objects.requireNonNull;

import centerpiece.cli.Games;
import centerpiece.game.Actor;
import centerpiece.game.Attendance;
import centerpiece.game.Game;
import centerpiece.game.Moment;
import centerpiece.game.Role;
import centerpiece.game.View;
import centerpiece.game.Views;
import centerpiece.tabletop.feature.TabletopCommand;
import centerpiece.tabletop.move.MoveCommand;
import centerpiece.tabletop.party.PartyCommand;
import centerpiece.tabletop.party.Roster;
import centerpiece.tabletop.scene.SceneCommand;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Grid;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.state.Setting;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.state.Visibility;
import centerpiece.tabletop.state.VisibleArea;
import centerpiece.tabletop.state.Wall;
import centerpiece.tabletop.token.TokenCommand;
import centerpiece.tabletop.wall.WallCommand;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * Sight on maps of 100 by 100 squares with 5,000 pieces of wall and a party of five. A sample is one command through the
 * real rules and the drawing of the public view, which is how long the table's loop is held.
 */
public final class SightBenchmark implements Views {
    private static final int SQUARES = 100;
    private static final int CELL = 100;
    private static final int WALLS = 5000;
    private static final int WARM_UPS = 10;
    private static final int SAMPLES = 21;
    private static final Actor PANEL = new Actor(Role.TABLE, "panel", null, null);

    private final Game<Tabletop, TabletopCommand> game = tabletop();
    private final Moment moment =
            new Moment(0, new SplittableRandom(1), new Attendance(List.of(), Visibility.GAME, true), owner -> {
                throw new IllegalStateException("The benchmark stores nothing");
            });

    private SightBenchmark() {}

    /** The median milliseconds of the slowest case. */
    public static double medianMs() {
        return Collections.max(cases().values());
    }

    /** Median milliseconds: a step, a walk of 100 squares into the fog, and a door, among rooms and among pillars. */
    public static Map<String, Double> cases() {
        var bench = new SightBenchmark();
        Map<String, Double> medians = new LinkedHashMap<>();
        bench.measure("rooms", rooms(), medians);
        bench.measure("pillars", pillars(), medians);
        return medians;
    }

    private void measure(String map, List<Wall> walls, Map<String, Double> medians) {
        Campaign party = Roster.replace(
                Campaign.EMPTY,
                IntStream.range(0, 5)
                        .mapToObj(i -> new PartyCommand.Recruit("Hero " + i, ""))
                        .toList(),
                moment);
        var setting = new Setting(map, "", null, SQUARES * CELL, SQUARES * CELL);
        Tabletop state = run(
                Tabletop.EMPTY.with(party),
                Actor.DAEMON,
                new WallCommand.AddWalledScene(setting, Grid.of(CELL), walls));
        String scene = requireNonNull(state.controls().desk());
        state = run(state, Actor.DAEMON, new TokenCommand.AddParty(scene, at(2.5, 52.5)));
        state = run(state, Actor.DAEMON, new SceneCommand.ShowScene(scene));

        String hero = party.roster().getFirst().id();
        String door = VisibleArea.of(state, state.scene(scene))
                .wallIndex()
                .doors()
                .keySet()
                .iterator()
                .next();
        List<Point> far = List.of(at(52.5, 52.5), at(52.5, 2.5));
        medians.put(map + "Step", median(state, new MoveCommand.MovePlayerToken(scene, hero, List.of(at(1.5, 52.5)))));
        medians.put(map + "Walk", median(state, new MoveCommand.MovePlayerToken(scene, hero, far)));
        medians.put(map + "Door", median(state, new WallCommand.EditWall(scene, door, null, true, null)));
        Tabletop walked = run(state, PANEL, new MoveCommand.MovePlayerToken(scene, hero, far));
        if (!walked.scene(scene).token(hero).at().equals(far.getLast())) {
            throw new IllegalStateException("The benchmark's walk was stopped short");
        }
    }

    private double median(Tabletop state, TabletopCommand command) {
        double[] ms = new double[WARM_UPS + SAMPLES];
        for (int i = 0; i < ms.length; i++) {
            long start = System.nanoTime();
            game.publicView(run(state, PANEL, command), moment.attendance(), this);
            ms[i] = (System.nanoTime() - start) / 1e6;
        }
        Arrays.sort(ms, WARM_UPS, ms.length);
        return ms[WARM_UPS + SAMPLES / 2];
    }

    private Tabletop run(Tabletop state, Actor actor, TabletopCommand command) {
        return game.decide(state, actor, command, moment).state();
    }

    /** Rooms of five squares a side, with a doorway in the middle of every wall. */
    private static List<Wall> rooms() {
        List<Wall> walls = new ArrayList<>();
        for (int line = 0; line < SQUARES; line += 5) {
            for (int along = 0; along < SQUARES; along++) {
                if (along % 5 != 2) {
                    walls.add(Wall.of(Wall.Sort.WALL, at(line, along), at(line, along + 1)));
                    walls.add(Wall.of(Wall.Sort.WALL, at(along, line), at(along + 1, line)));
                }
            }
        }
        return filled(walls);
    }

    /** Open ground, where an eye sees furthest and past the most. */
    private static List<Wall> pillars() {
        return filled(new ArrayList<>());
    }

    /** Adds a door, and then round pillars of twelve pieces on the corners of squares. */
    private static List<Wall> filled(List<Wall> walls) {
        walls.add(Wall.of(Wall.Sort.DOOR, at(2, 50), at(3, 50)));
        var chance = new SplittableRandom(2);
        while (walls.size() < WALLS) {
            int x = chance.nextInt(SQUARES);
            int y = chance.nextInt(SQUARES);
            walls.addAll(Wall.along(
                    Wall.Sort.WALL,
                    IntStream.rangeClosed(0, 12)
                            .mapToObj(i -> at(x + 0.3 * Math.cos(i * Math.PI / 6), y + 0.3 * Math.sin(i * Math.PI / 6)))
                            .toList()));
        }
        return walls.subList(0, WALLS);
    }

    private static Point at(double col, double row) {
        return new Point(col * CELL, row * CELL);
    }

    @SuppressWarnings("unchecked") // The game of that name has these types.
    private static Game<Tabletop, TabletopCommand> tabletop() {
        return (Game<Tabletop, TabletopCommand>) Games.all("", "").stream()
                .filter(game -> game.name().equals(Visibility.GAME))
                .findFirst()
                .orElseThrow();
    }

    @Override
    public void put(View view) {}

    @Override
    public void put(String id, View view) {}
}
