package centerpiece.trust;

import centerpiece.game.Allowed;
import centerpiece.game.Command;
import centerpiece.game.Role;
import centerpiece.table.lobby.LobbyCommand;
import centerpiece.tabletop.mat.Extent;
import centerpiece.tabletop.mat.MatCommand;
import centerpiece.tabletop.move.MoveCommand;
import centerpiece.tabletop.party.PartyCommand;
import centerpiece.tabletop.scene.SceneCommand;
import centerpiece.tabletop.sound.SoundCommand;
import centerpiece.tabletop.state.Point;
import centerpiece.testing.TestScreen;
import centerpiece.testing.TestTable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;
import tools.jackson.databind.JsonNode;

/** A table in the middle of a night: every kind of screen, the starter adventure on show, and three phones playing. */
final class Party {
    final TestTable table;
    final TestScreen dm;
    final TestScreen panel;
    final List<TestScreen> phones = new ArrayList<>();
    final List<String> heroes = new ArrayList<>();
    final Map<Role, List<TestScreen>> byRole = new EnumMap<>(Role.class);
    final List<TestScreen> screens;

    Party(RandomGenerator chance) {
        table = new TestTable(chance);
        dm = table.dm();
        panel = table.panel();
        for (JsonNode hero : dm.all("hero/").subList(0, 3)) {
            phones.add(table.phone("Phone " + phones.size()));
            heroes.add(hero.path("id").stringValue());
            phones.getLast().ok(new PartyCommand.ClaimHero(heroes.getLast()));
        }
        dm.ok(new LobbyCommand.SwitchGame("tabletop"));
        table.perform(new SoundCommand.AddSound("Rain", "a".repeat(64), true)).orThrow();
        panel.ok(new MatCommand.OfferScreen("pass", true, new Extent(1280, 800, 1509)));
        dm.ok(new SceneCommand.ShowScene(dm.at("board/desk").path("scene").stringValue()));
        // Nobody's character waits by the north door, since random moves seldom end beside one.
        dm.ok(new MoveCommand.MoveTokens(
                liveScene(),
                List.of(new MoveCommand.Move(
                        dm.all("hero/").getLast().path("id").stringValue(), List.of(place(5.5, 11.5))))));
        byRole.putAll(Map.of(
                Role.DM, List.of(dm),
                Role.TABLE, List.of(panel),
                Role.PLAYER, phones,
                Role.SPARE_TABLE, List.of(table.spareTable()),
                Role.PROJECTOR, List.of(table.projector()),
                Role.GUEST, List.of(table.open("player", TestTable.keyOf("guest")), table.guest())));
        screens = byRole.values().stream().flatMap(List::stream).toList();
    }

    /** A place in the starter adventure, from squares. */
    static Point place(double col, double row) {
        return new Point(col * 96, row * 96);
    }

    String liveScene() {
        return dm.at("board/live").path("scene").stringValue();
    }

    Class<? extends Command> type(String action) {
        return table.actions().all().get(action);
    }

    /** The actions of one package that some screen may send. */
    List<String> actions(String inPackage) {
        return table.actions().all().keySet().stream()
                .filter(action -> (type(action).getPackageName() + ".").startsWith("centerpiece." + inPackage + "."))
                .filter(action -> !senders(action).isEmpty())
                .toList();
    }

    List<TestScreen> senders(String action) {
        return Arrays.stream(type(action).getAnnotation(Allowed.class).value())
                .flatMap(role -> byRole.getOrDefault(role, List.of()).stream())
                .toList();
    }
}
