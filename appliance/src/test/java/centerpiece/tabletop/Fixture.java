package centerpiece.tabletop;

import centerpiece.table.lobby.LobbyCommand;
import centerpiece.tabletop.fog.FogCommand;
import centerpiece.tabletop.move.MoveCommand;
import centerpiece.tabletop.party.PartyCommand;
import centerpiece.tabletop.scene.SceneCommand;
import centerpiece.tabletop.sheet.SheetCommand;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Look;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Stats;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.token.TokenCommand;
import centerpiece.testing.TestScreen;
import centerpiece.testing.TestTable;
import java.util.List;
import tools.jackson.databind.JsonNode;

/** A live, fogged 20 by 10 grid of 100-pixel squares, with the left half revealed and the party at its left. */
abstract class Fixture {
    final TestTable table = new TestTable();
    final TestScreen dm = table.dm();
    final TestScreen guest = table.guest();
    final TestScreen panel = table.panel();
    final String scene = dm.ok(new SceneCommand.AddBlankScene("Secret lair", "", 20, 10));
    final String fighter = hero("Brannoch");
    final String wizard = hero("Ysolde");
    final TestScreen ann = playing("Ann", fighter);
    final TestScreen bob = playing("Bob", wizard);

    Fixture() {
        dm.ok(new LobbyCommand.SwitchGame("tabletop"));
        for (JsonNode hero : dm.all("hero/")) {
            dm.ok(new SheetCommand.SetHeroStats(hero.path("id").asString(), 20, 20, 14, 0));
        }
        dm.ok(new FogCommand.FillFog(scene, false));
        paint(true, 0, 0, 10, 10);
        dm.ok(new TokenCommand.AddParty(scene, cell(2, 5)));
        dm.ok(new SceneCommand.ShowScene(scene));
    }

    static Point cell(int col, int row) {
        return new Point(col * 100 + 50, row * 100 + 50);
    }

    final String hero(String name) {
        return dm.all("hero/").stream()
                .filter(hero -> hero.path("name").asString().equals(name))
                .findFirst()
                .orElseThrow()
                .path("id")
                .asString();
    }

    final TestScreen playing(String seat, String hero) {
        TestScreen phone = table.phone(seat);
        phone.ok(new PartyCommand.ClaimHero(hero));
        return phone;
    }

    final void paint(boolean reveal, int left, int top, int right, int bottom) {
        dm.ok(new FogCommand.PaintFogArea(
                scene,
                reveal,
                List.of(
                        new Point(left * 100, top * 100),
                        new Point(right * 100, top * 100),
                        new Point(right * 100, bottom * 100),
                        new Point(left * 100, bottom * 100))));
    }

    TokenCommand.AddTokens enemies(String name, Point at, int count, Look.Size size) {
        return new TokenCommand.AddTokens(
                scene,
                new Look(name, Look.Kind.ENEMY, "#aa0000", "ogre", null, size),
                new Stats(4321, 4321, 13, 0),
                at,
                count,
                false);
    }

    String enemy(String name, Point at) {
        return dm.ok(enemies(name, at, 1, Look.Size.MEDIUM));
    }

    void hide(String token, boolean hidden) {
        dm.ok(new TokenCommand.MarkTokens(scene, List.of(token), hidden, null, null));
    }

    void hurt(String token, int hp) {
        dm.ok(new TokenCommand.EditStats(scene, List.of(token), hp, null, null, null));
    }

    MoveCommand.MovePlayerToken walk(String token, Point to) {
        return new MoveCommand.MovePlayerToken(scene, token, List.of(to));
    }

    MoveCommand.MoveTokens carry(String token, Point to) {
        return new MoveCommand.MoveTokens(scene, List.of(new MoveCommand.Move(token, List.of(to))));
    }

    MoveCommand.DragTokens drag(String token, Point to) {
        return new MoveCommand.DragTokens(scene, carry(token, to).moves());
    }

    static Point place(TestScreen screen, String token) {
        JsonNode place = screen.at("place/live/" + token);
        return place.isMissingNode()
                ? null
                : new Point(place.path("x").asDouble(), place.path("y").asDouble());
    }

    static String label(TestScreen screen, String token) {
        return screen.at("token/live/" + token).path("label").asString("");
    }

    Campaign campaign() {
        return table.world().state(Tabletop.class).campaign();
    }

    Scene state() {
        return table.world().state(Tabletop.class).scene(scene);
    }
}
