package centerpiece.media;

import static org.assertj.core.api.Assertions.assertThat;

import centerpiece.cli.Remote;
import centerpiece.table.lobby.LobbyCommand;
import centerpiece.tabletop.fog.FogCommand;
import centerpiece.tabletop.handout.HandoutCommand;
import centerpiece.tabletop.party.PartyCommand;
import centerpiece.tabletop.scene.SceneCommand;
import centerpiece.tabletop.state.Fog;
import centerpiece.tabletop.state.Grid;
import centerpiece.tabletop.state.Hero;
import centerpiece.tabletop.state.Look;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.state.Stats;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.token.TokenCommand;
import centerpiece.testing.TestDaemon;
import centerpiece.testing.TestTable;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Set;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PictureSecrecyTest {
    private static final int WIDTH = 1101;
    private static final int HEIGHT = 603;

    private TestDaemon box;
    private Remote dm;

    @BeforeEach
    void start(@TempDir Path folder) throws IOException {
        box = new TestDaemon(folder);
        dm = box.dm();
        dm.perform(new LobbyCommand.SwitchGame("tabletop"));
    }

    @AfterEach
    void stop() {
        box.close();
    }

    private String upload(String path, String field, Pictures.Painter painter) throws Exception {
        return TestDaemon.json(box.post(path, box.dmKey, Pictures.png(WIDTH, HEIGHT, painter)))
                .path(field)
                .asString();
    }

    private String liveMap(Pictures.Painter painter) throws Exception {
        String scene = upload("/api/scenes?name=Map", "scene", painter);
        dm.perform(new SceneCommand.SetGrid(scene, new Grid(53.3, 7.7, 21.1, 5, true, true), null));
        dm.perform(new FogCommand.PaintFogArea(
                scene, true, List.of(new Point(30, 20), new Point(1200, 300), new Point(200, 700))));
        dm.perform(new SceneCommand.ShowScene(scene));
        return scene;
    }

    private List<String> everyTile(String scene, String key) throws Exception {
        List<String> tiles = new ArrayList<>();
        for (int i = 0; i < 5 * 6 * 4; i++) {
            var response = box.get("/api/tiles/%s/%d/%d/%d".formatted(scene, i / 24, i % 6, i / 6 % 4), key);
            if (response.statusCode() == 200) {
                assertThat(response.headers().firstValue("Cache-Control")).hasValue("no-store");
                tiles.add(Base64.getEncoder().encodeToString(response.body()));
            }
        }
        return tiles;
    }

    @Test
    void mapsThatDifferOnlyUnderTheFogGiveAGuestTheSameBytesAtEveryZoom() throws Exception {
        Pictures.Painter ground = (x, y) -> x * 31 + y * 7919;
        String plain = liveMap(ground);
        List<String> seen = everyTile(plain, null);
        Fog fog = box.daemon.loop().world().state(Tabletop.class).scene(plain).fog();
        String marked = liveMap((x, y) -> fog.revealsAll(x, y, x + 1, y + 1) ? ground.rgb(x, y) : 0xff00ff);
        assertThat(seen).hasSize(15 + 6 + 2 + 1).isEqualTo(everyTile(marked, null));
        assertThat(Set.copyOf(seen)).hasSizeGreaterThan(15);
        assertThat(everyTile(marked, box.dmKey)).isNotEqualTo(everyTile(plain, box.dmKey));
    }

    @Test
    void anOldTileUrlGivesNothingThatIsHiddenNow() throws Exception {
        String scene = liveMap((x, y) -> 0xffffff);
        String url = "/api/tiles/" + scene + "/0/1/1";
        assertThat(red(url)).isGreaterThan(240);
        dm.perform(new FogCommand.FillFog(scene, false));
        assertThat(red(url)).isLessThan(20);
        dm.perform(new FogCommand.FillFog(scene, true));
        dm.perform(new SceneCommand.SetBlackout(true));
        assertThat(everyTile(scene, box.tableKey)).isEmpty();
        dm.perform(new SceneCommand.SetBlackout(false));
        dm.perform(new SceneCommand.ShowScene(dm.perform(new SceneCommand.AddBlankScene("Next", "", 5, 5))));
        assertThat(box.get(url, null).body())
                .isEqualTo(box.get("/api/tiles/nothing/0/1/1", null).body());
    }

    @Test
    void aPortraitIsServedOnlyWhileItsTokenIsInView() throws Exception {
        String scene = liveMap((x, y) -> 0);
        String portrait = upload("/api/portraits", "media", (x, y) -> x);
        var look = new Look("Spy", Look.Kind.ENEMY, "#aa0000", "ogre", portrait, Look.Size.MEDIUM);
        String spy = dm.perform(
                new TokenCommand.AddTokens(scene, look, new Stats(0, 0, 0, 0), new Point(300, 300), 1, false));
        assertThat(List.of(
                        status("portraits", portrait, null),
                        status("handouts", portrait, null),
                        status("thumbnails", portrait, null)))
                .containsExactly(200, 404, 403);
        dm.perform(new TokenCommand.MarkTokens(scene, List.of(spy), true, null, null));
        assertThat(status("portraits", portrait, null)).isEqualTo(404);
    }

    @Test
    void aPrivateImageIsServedOnlyToItsPlayer() throws Exception {
        List<Hero> heroes =
                box.daemon.loop().world().state(Tabletop.class).campaign().roster();
        List<String> keys = List.of(TestTable.keyOf("ann"), TestTable.keyOf("bob"));
        for (int i = 0; i < 2; i++) {
            Remote phone = box.open("player", keys.get(i));
            phone.perform(new LobbyCommand.EnsureSeat("Someone"));
            phone.perform(new PartyCommand.ClaimHero(heroes.get(i).id()));
        }
        String image = upload("/api/handouts", "media", (x, y) -> y);
        String handout = dm.perform(new HandoutCommand.AddHandout("", "", image));
        assertThat(status("handouts", image, keys.get(0))).isEqualTo(404);
        dm.perform(new HandoutCommand.SendHandout(handout, heroes.get(0).id()));
        assertThat(List.of(
                        status("handouts", image, keys.get(0)),
                        status("handouts", image, keys.get(1)),
                        status("handouts", image, box.tableKey)))
                .containsExactly(200, 404, 404);
    }

    private int status(String kind, String media, String key) throws Exception {
        return box.get("/api/" + kind + "/" + media, key).statusCode();
    }

    private int red(String url) throws Exception {
        return (ImageIO.read(new ByteArrayInputStream(box.get(url, null).body()))
                                .getRGB(50, 50)
                        >> 16)
                & 255;
    }
}
