package centerpiece.tabletop;

import static org.assertj.core.api.Assertions.assertThat;

import centerpiece.game.Refusal;
import centerpiece.tabletop.fog.FogCommand;
import centerpiece.tabletop.light.Light;
import centerpiece.tabletop.light.LightCommand;
import centerpiece.tabletop.scene.SceneCommand;
import centerpiece.tabletop.state.Glow;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.token.TokenCommand;
import centerpiece.tabletop.visibility.Lighting;
import centerpiece.tabletop.visibility.VisibleArea;
import centerpiece.tabletop.visibility.Wall;
import centerpiece.tabletop.wall.WallCommand;
import centerpiece.testing.TestScreen;
import java.awt.geom.Line2D;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.zip.InflaterInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class LightTest extends Dungeon {
    LightTest() {
        dm.ok(new TokenCommand.RemoveTokens(
                scene, state().tokens().ids().filter(id -> !id.equals(fighter)).toList()));
        dm.ok(new LightCommand.SetLighting(scene, Lighting.Ambient.DARK));
        dm.ok(new FogCommand.FillFog(scene, false));
    }

    @Test
    void aFarFireShowsAcrossTheDarkAndTheGroundBetweenDoesNot() {
        light(cell(8, 2), Glow.Preset.CANDLE);
        assertThat(inSight()).isEqualTo("""
                .......###..........
                ......####..........
                ......####..........
                ......####..........
                .......###..........
                ..#.................
                ....................
                ....................
                ....................
                ....................
                """);
        assertThat(place(guest, enemy("By the fire", cell(7, 2)))).isNotNull();
        assertThat(place(guest, enemy("Between", cell(4, 4)))).isNull();
        assertThat(guest.all("flame/")).hasSize(1);
    }

    @Test
    void lightComesThroughAnOpenDoorAndItsSourceStaysSecret() {
        String lantern = light(cell(12, 3), Glow.Preset.LANTERN);
        assertThat(guest.all("lit/")).isEmpty();
        open(door, true);
        assertThat(inSight()).isEqualTo("""
                ....................
                ....................
                ....................
                ....................
                ................####
                ..#......###########
                .......##...........
                ......##............
                ....###.............
                ..####..............
                """);
        assertThat(guest.all("lit/")).hasSize(1);
        assertThat(guest.traffic()).doesNotContain(lantern, "1250");
    }

    @Test
    void darkvisionFollowsTheCharacterAndSeesOnlySoFar() {
        dm.ok(new LightCommand.SetDarkvision(scene, List.of(fighter), 15));
        assertThat(place(guest, enemy("Near", cell(5, 5)))).isNotNull();
        assertThat(place(guest, enemy("Far", cell(6, 5)))).isNull();
        String cave = dm.ok(new SceneCommand.AddBlankScene("Cave", "", 20, 10));
        dm.ok(new LightCommand.SetLighting(cave, Lighting.Ambient.DARK));
        dm.ok(new TokenCommand.AddParty(cave, cell(10, 5)));
        dm.ok(new SceneCommand.ShowScene(cave));
        table.restart(1);
        assertThat(guest.at("seen/live").path("darkvision").findValuesAsString("reach"))
                .containsOnlyOnce("350");
    }

    @Test
    void aTorchLightsTheWayThatItsBearerWalked() {
        ann.ok(walk(cell(2, 9)));
        assertThat(List.of(explored(2, 7), explored(4, 7))).containsExactly(true, false);
        dm.ok(new LightCommand.CarryLight(scene, List.of(fighter), Glow.Preset.CANDLE));
        ann.ok(walk(cell(9, 9), cell(9, 1)));
        assertThat(List.of(explored(5, 7), explored(7, 4), explored(5, 4))).containsExactly(true, true, false);

        String ogre = enemy("Ogre", cell(3, 1));
        dm.ok(new LightCommand.CarryLight(scene, List.of(fighter), Glow.Preset.TORCH));
        ann.ok(new LightCommand.LightTorch(scene, false));
        ann.ok(new LightCommand.LightTorch(scene, true));
        assertThat(place(bob, ogre)).isNotNull();
        assertThat(ann.at("senses/" + fighter).path("light").asString()).isEqualTo("TORCH");
        ann.ok(new LightCommand.LightTorch(scene, false));
        assertThat(place(bob, ogre)).isNull();
    }

    @Test
    void aMonstersTorchShowsItUnlessItIsHidden() {
        String guard = enemy("Guard", cell(8, 8));
        hide(guard, true);
        guest.received.clear();
        dm.ok(new LightCommand.CarryLight(scene, List.of(guard), Glow.Preset.TORCH));
        dm.ok(carry(guard, cell(7, 8)));
        assertThat(guest.received).isEmpty();
        hide(guard, false);
        assertThat(place(guest, guard)).isEqualTo(cell(7, 8));
    }

    @Test
    void dimLightHidesNothing() {
        dm.ok(new LightCommand.SetLighting(scene, Lighting.Ambient.DIM));
        assertThat(place(guest, enemy("Ogre", cell(9, 0)))).isNotNull();
    }

    @Test
    void lightsOutOfSightCausePlayersNoTraffic() {
        light(cell(4, 4), Glow.Preset.TORCH);
        open(door, true);
        light(cell(15, 5), Glow.Preset.TORCH);
        open(door, false);
        List<TestScreen> players = List.of(ann, guest, panel);
        players.forEach(screen -> screen.received.clear());
        var chance = new SplittableRandom(1);
        for (Glow.Preset preset : Glow.Preset.values()) {
            String light = light(cell(10 + chance.nextInt(10), chance.nextInt(10)), preset);
            dm.ok(new LightCommand.EditLight(scene, light, null, 100, null, "#00ff00", null, chance.nextBoolean()));
        }
        state().all(Light.KIND).forEach((id, light) -> {
            if (light.at().x() > 1000) {
                dm.ok(new LightCommand.RemoveLight(scene, id));
            }
        });
        players.forEach(screen -> assertThat(screen.received).isEmpty());
    }

    @Test
    void lightFallsOffFromItsSource() throws IOException {
        light(cell(1, 5), Glow.Preset.TORCH);
        JsonNode levels = guest.at("lit/live").path("levels");
        int cols = levels.path("cols").asInt();
        byte[] rises = new InflaterInputStream(new ByteArrayInputStream(
                        Base64.getDecoder().decode(levels.path("data").asString())))
                .readAllBytes();
        int[] row = new int[cols];
        for (int down = 0; down <= 10 - levels.path("top").asInt(); down++) {
            for (int col = 0, rise = 0; col < cols; col++) {
                rise += rises[down * cols + col];
                row[col] += rise;
            }
        }
        assertThat(row[3]).isBetween(30, 31);
        assertThat(row[19]).isBetween(1, 3);
        assertThat(Arrays.stream(row, 3, 20).boxed().toList()).isSortedAccordingTo(Comparator.reverseOrder());
    }

    @Test
    void aLightIsCheckedAndOneRadiusPushesTheOther() {
        String light = light(cell(4, 4), Glow.Preset.TORCH);
        dm.ok(new LightCommand.EditLight(scene, light, null, null, 10, null, null, null));
        assertThat(state().require(Light.KIND, light).glow().bright()).isEqualTo(10);
        assertThat(dm.refused(
                        new LightCommand.EditLight(scene, light, null, null, 241, null, null, null),
                        Refusal.Reason.INVALID))
                .contains("240");
        dm.refused(
                new LightCommand.EditLight(scene, light, null, null, null, "red;", null, null), Refusal.Reason.INVALID);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8})
    void whatIsSeenIsWhatSlowRaysFind(int seed) {
        var chance = new SplittableRandom(seed);
        Supplier<Point> anywhere = () -> new Point(chance.nextInt(20, 1980), chance.nextInt(20, 980));
        for (int i = 0; i < 6; i++) {
            Point from = anywhere.get();
            dm.ok(new WallCommand.AddWalls(scene, Wall.Sort.WALL, List.of(from, from.towards(anywhere.get(), 0.3))));
            light(anywhere.get(), chance.nextBoolean() ? Glow.Preset.CANDLE : Glow.Preset.TORCH);
        }
        int darkvision = 5 * chance.nextInt(1, 5);
        dm.ok(new LightCommand.SetDarkvision(scene, List.of(fighter), darkvision));
        Point eye = cell(2, 5);
        int judged = 0;
        for (int speck = 0; speck < 80 * 40; speck++) {
            var at = new Point(speck % 80 * 25 + 12.5, speck / 80 * 25 + 12.5);
            List<Boolean> answers = new ArrayList<>();
            // Walls are a hair longer to sight, so only what holds with them shorter and longer is judged.
            for (double slack : new double[] {0, 3}) {
                boolean lit = state().all(Light.KIND)
                        .values()
                        .anyMatch(light ->
                                light.at().distanceTo(at) <= light.glow().dim() * 20 + 50 - slack + 1
                                        && isClear(light.at(), at, slack));
                answers.add(isClear(eye, at, slack) && (lit || eye.distanceTo(at) <= darkvision * 20 + 50 - slack + 1));
            }
            boolean byAWall = state().all(Wall.KIND)
                    .values()
                    .anyMatch(wall -> wall.beside(Math.clamp(wall.fractionAt(at), 0, 1), 0)
                                    .distanceTo(at)
                            < 18);
            if (answers.getFirst().equals(answers.getLast()) && !byAWall) {
                assertThat(area().shows(at)).as("%s", at).isEqualTo(answers.getFirst());
                judged++;
            }
        }
        assertThat(judged).isGreaterThan(2700);
    }

    private boolean isClear(Point from, Point to, double slack) {
        return state().all(Wall.KIND).values().noneMatch(wall -> {
            Point one = wall.beside(-slack / wall.length(), 0);
            Point other = wall.beside(1 + slack / wall.length(), 0);
            return Line2D.linesIntersect(from.x(), from.y(), to.x(), to.y(), one.x(), one.y(), other.x(), other.y());
        });
    }

    private String light(Point at, Glow.Preset preset) {
        return dm.ok(new LightCommand.AddLight(scene, at, preset));
    }

    private VisibleArea area() {
        return VisibleArea.of(table.world().state(Tabletop.class), state());
    }

    private String inSight() {
        var picture = new StringBuilder();
        for (int square = 0; square < 200; square++) {
            picture.append(area().shows(cell(square % 20, square / 20)) ? '#' : '.')
                    .append(square % 20 == 19 ? "\n" : "");
        }
        return picture.toString();
    }
}
