package centerpiece.trust;

import static org.assertj.core.api.Assertions.assertThat;

import centerpiece.tabletop.fog.FogCommand;
import centerpiece.tabletop.move.MoveCommand;
import centerpiece.tabletop.scene.SceneCommand;
import centerpiece.tabletop.sight.SightCommand;
import centerpiece.tabletop.state.Grid;
import centerpiece.tabletop.state.Look;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.state.Stats;
import centerpiece.tabletop.token.TokenCommand;
import centerpiece.tabletop.visibility.Wall;
import centerpiece.tabletop.wall.WallCommand;
import centerpiece.testing.TestScreen;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The party is shut in a room with a monster on every side. Nothing but the DM's hand may carry a token or its eyes out. */
class WallsHoldTest {
    @ParameterizedTest(name = "seed {0}")
    @MethodSource("centerpiece.trust.SecretsTest#seeds")
    void noSizeGridSnapOrPlacingTakesAnyoneThroughAWall(long seed) {
        var chance = new SplittableRandom(seed);
        var party = new Party(chance);
        TestScreen dm = party.dm;
        String scene = dm.ok(new SceneCommand.AddBlankScene("Cell", "", 14, 14));
        // Half of the rooms have their walls on the grid's lines, where a large token's centre would snap.
        double low = seed % 2 == 0 ? 400 : chance.nextDouble(350, 450);
        double high = low + (seed % 2 == 0 ? 500 : chance.nextDouble(150, 500));
        dm.ok(new FogCommand.FillFog(scene, false));
        dm.ok(new WallCommand.AddWalls(
                scene,
                Wall.Sort.WALL,
                List.of(
                        new Point(low, low),
                        new Point(high, low),
                        new Point(high, high),
                        new Point(low, high),
                        new Point(low, low))));
        var look = new Look("Lurker", Look.Kind.ENEMY, "#aa0000", "ogre", null, Look.Size.MEDIUM);
        for (Point at : List.of(new Point(150, 550), new Point(1250, 550), new Point(550, 150), new Point(550, 1250))) {
            dm.ok(new TokenCommand.AddTokens(scene, look, new Stats(1, 1, 1, 0), at, 1, false));
        }
        dm.ok(new SightCommand.SetSight(scene, true, null, null));
        Supplier<Double> within =
                () -> RandomMessages.pick(chance, List.of(low + 1, high - 1, chance.nextDouble(low + 1, high - 1)));
        Supplier<Point> inside = () -> new Point(within.get(), within.get());
        List<String> heroes = dm.all("hero/").stream()
                .map(hero -> hero.path("id").stringValue())
                .toList();
        // First on a scene that nobody has open.
        dm.ok(new SceneCommand.OpenScene(party.liveScene()));
        dm.ok(new TokenCommand.AddParty(scene, inside.get()));
        dm.ok(new SceneCommand.ShowScene(scene));

        for (int step = 0; step < 300; step++) {
            String hero = RandomMessages.pick(chance, heroes);
            switch (chance.nextInt(5)) {
                case 0 ->
                    dm.ok(new TokenCommand.EditLook(
                            scene,
                            List.of(hero),
                            null,
                            null,
                            null,
                            null,
                            null,
                            RandomMessages.pick(chance, List.of(Look.Size.values()))));
                case 1 ->
                    dm.ok(new SceneCommand.SetGrid(
                            scene,
                            chance.nextBoolean()
                                    ? Grid.of(100)
                                    : new Grid(
                                            chance.nextDouble(30, 400),
                                            chance.nextDouble(99),
                                            chance.nextDouble(99),
                                            5,
                                            chance.nextBoolean(),
                                            true),
                            null));
                case 2 ->
                    dm.ok(new MoveCommand.MoveTokens(
                            scene, List.of(new MoveCommand.Move(hero, List.of(inside.get())))));
                case 3 ->
                    party.panel.ok(new MoveCommand.MovePlayerToken(
                            scene, hero, List.of(new Point(chance.nextInt(1400), chance.nextInt(1400)))));
                default -> {
                    dm.ok(new TokenCommand.RemoveTokens(scene, List.of(hero)));
                    dm.ok(new TokenCommand.AddParty(scene, inside.get()));
                }
            }
            assertThat(party.panel.all("place/"))
                    .as("step %d", step)
                    .hasSameSizeAs(heroes)
                    .allSatisfy(place -> assertThat(List.of(
                                    place.path("x").doubleValue(),
                                    place.path("y").doubleValue()))
                            .allMatch(value -> value > low - 0.01 && value < high));
        }
        assertThat(party.panel.traffic()).doesNotContain("Lurker");
    }
}
