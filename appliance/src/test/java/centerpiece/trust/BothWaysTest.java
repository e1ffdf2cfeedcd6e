package centerpiece.trust;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import centerpiece.cli.Remote;
import centerpiece.game.Allowed;
import centerpiece.game.Copies;
import centerpiece.game.Role;
import centerpiece.table.lobby.LobbyCommand;
import centerpiece.tabletop.party.PartyCommand;
import centerpiece.tabletop.scene.SceneCommand;
import centerpiece.testing.TestDaemon;
import centerpiece.web.Json;
import centerpiece.web.Secrets;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The other trust suites use a link in memory. This holds both real ones to the same permissions and the same traffic. */
@Timeout(180)
class BothWaysTest {
    enum Way {
        SOCKET,
        EVENTS
    }

    private interface Sender {
        void send(String text) throws Exception;
    }

    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final Party model = new Party(new SplittableRandom(1));
    private final String phoneKey = Secrets.newKey();
    private TestDaemon box;

    private final class Screen {
        final BlockingQueue<String> heard = new LinkedBlockingQueue<>();
        final Sender sender;

        Screen(Way way, String screen, String key) throws Exception {
            if (way == Way.SOCKET) {
                Remote remote = box.open(screen, key);
                remote.listen(heard::add);
                sender = remote::sendText;
                return;
            }
            var stream = HttpRequest.newBuilder(box.uri("/events"))
                    .header("Accept", "text/event-stream")
                    .build();
            Iterator<String> events = http.send(stream, HttpResponse.BodyHandlers.ofLines())
                    .body()
                    .filter(line -> line.startsWith("data: "))
                    .map(line -> line.substring(6))
                    .iterator();
            String pass = events.next();
            sender = text -> box.send(
                    HttpRequest.newBuilder(box.uri("/events"))
                            .header("X-Pass", pass)
                            .POST(HttpRequest.BodyPublishers.ofString(text)),
                    null);
            sender.send(Json.MAPPER
                    .createObjectNode()
                    .put("action", "hello")
                    .put("screen", screen)
                    .put("key", key)
                    .toString());
            Thread.ofVirtual()
                    .uncaughtExceptionHandler((thread, closed) -> {})
                    .start(() -> events.forEachRemaining(this::take));
            until("\"snapshot\"");
        }

        private void take(String text) {
            heard.add(text);
            if (text.startsWith("{\"type\":\"beat\"")) {
                assertThatCode(() -> sender.send("{\"action\":\"beat\"}")).doesNotThrowAnyException();
            }
        }

        /** All but beats, up to the first message that holds these words, without their numbers. */
        List<String> until(String words) throws InterruptedException {
            List<String> all = new ArrayList<>();
            while (all.isEmpty() || !all.getLast().contains(words)) {
                all.add(heard.take().replaceFirst("\"seq\":\\d+", ""));
            }
            return Copies.minus(all, text -> text.startsWith("{\"type\":\"beat\""));
        }
    }

    @BeforeEach
    void start(@TempDir Path folder) throws Exception {
        box = new TestDaemon(folder);
        box.open("player", phoneKey).perform(new LobbyCommand.TakeSeat("Ann"));
    }

    @AfterEach
    void stop() {
        http.shutdownNow();
        box.close();
    }

    @ParameterizedTest
    @EnumSource(Way.class)
    void everyCommandIsRefusedToEveryRoleThatMayNotSendIt(Way way) throws Exception {
        Map<Role, Screen> screens = Map.of(
                Role.GUEST, new Screen(way, "dm", Secrets.newKey()),
                Role.PLAYER, new Screen(way, "player", phoneKey),
                Role.PROJECTOR, new Screen(way, "projector", null),
                Role.TABLE, new Screen(way, "table", box.tableKey),
                Role.DM, new Screen(way, "dm", box.dmKey));
        var messages = new RandomMessages(new SplittableRandom(1), List.of(model.dm));
        for (String action : model.table.actions().all().keySet()) {
            for (var screen : screens.entrySet()) {
                if (!List.of(model.type(action).getAnnotation(Allowed.class).value())
                        .contains(screen.getKey())) {
                    screen.getValue()
                            .sender
                            .send(messages.message(action, model.type(action)).toString());
                    assertThat(screen.getValue().until("\"reply\"").getLast())
                            .as("%s from %s", action, screen.getKey())
                            .contains("not allowed");
                }
            }
        }
    }

    @Test
    void aNightSendsEachOutsiderTheSameOverEither() throws Exception {
        Remote dm = box.dm();
        dm.perform(new LobbyCommand.SwitchGame("tabletop"));
        String hero = dm.view().keySet().stream()
                .filter(key -> key.startsWith("hero/"))
                .findFirst()
                .orElseThrow()
                .substring(5);
        box.open("player", phoneKey).perform(new PartyCommand.ClaimHero(hero));
        List<Screen> outsiders = new ArrayList<>();
        for (Way way : Way.values()) {
            outsiders.addAll(List.of(
                    new Screen(way, "player", phoneKey),
                    new Screen(way, "player", null),
                    new Screen(way, "projector", null)));
        }
        dm.perform(new LobbyCommand.AddSeat("The beginning"));
        var script = new SplittableRandom(1);
        var messages = new RandomMessages(script, List.of(model.dm));
        List<String> actions = Copies.minus(
                model.actions("tabletop"),
                action -> !model.senders(action).contains(model.dm)
                        || action.matches(".*(campaign|remove-scene|blackout).*"));
        for (int step = 0; step < 400; step++) {
            model.dm.view.clear();
            model.dm.view.putAll(dm.view());
            String action = RandomMessages.pick(script, actions);
            dm.sendText(messages.message(action, model.type(action)).toString());
            dm.perform(new SceneCommand.FreezePanel(false));
        }
        dm.perform(new LobbyCommand.AddSeat("The end"));
        List<List<String>> traffic = new ArrayList<>();
        for (Screen outsider : outsiders) {
            outsider.until("The beginning");
            traffic.add(outsider.until("The end"));
        }
        assertThat(traffic.subList(3, 6)).isEqualTo(traffic.subList(0, 3)).allMatch(heard -> heard.size() > 10);
    }
}
