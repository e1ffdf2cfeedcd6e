package centerpiece.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import centerpiece.table.lobby.LobbyCommand;
import centerpiece.testing.TestDaemon;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** The link's second way: server-sent events down, and posts up. */
@Timeout(120)
class EventStreamTest {
    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private TestDaemon box;

    private final class Line {
        final Iterator<String> events = http.send(stream().build(), HttpResponse.BodyHandlers.ofLines())
                .body()
                .filter(line -> line.startsWith("data: "))
                .map(line -> line.substring(6))
                .iterator();
        final String pass = events.next();

        Line() throws Exception {}

        int post(String body) throws Exception {
            return box.send(posting(body).header("X-Pass", pass), null).statusCode();
        }

        JsonNode next(String type) {
            JsonNode message;
            do {
                message = Json.MAPPER.readTree(events.next());
            } while (!message.path("type").asString().equals(type));
            return message;
        }

        JsonNode hello(String screen, String key) throws Exception {
            post(Json.MAPPER
                    .createObjectNode()
                    .put("action", "hello")
                    .put("screen", screen)
                    .put("key", key)
                    .toString());
            return next("snapshot").path("view");
        }
    }

    @BeforeEach
    void start(@TempDir Path folder) throws Exception {
        box = new TestDaemon(folder);
    }

    @AfterEach
    void stop() {
        http.shutdownNow();
        box.close();
    }

    private HttpRequest.Builder stream() {
        return HttpRequest.newBuilder(box.uri("/events")).header("Accept", "text/event-stream");
    }

    private HttpRequest.Builder posting(String body) {
        return HttpRequest.newBuilder(box.uri("/events")).POST(HttpRequest.BodyPublishers.ofString(body));
    }

    @Test
    void eachScreenIsSentWhatItsSocketWouldBe() throws Exception {
        box.dm().perform(new LobbyCommand.SwitchGame("tabletop"));
        for (var screen : Map.of("dm", box.dmKey, "table", box.tableKey, "player", Secrets.newKey())
                .entrySet()) {
            var socket = box.open(screen.getKey(), screen.getValue());
            assertThat(new Line().hello(screen.getKey(), screen.getValue()).propertyNames())
                    .containsExactlyInAnyOrderElementsOf(socket.view().keySet());
        }
    }

    @Test
    void aPostsMessagesAreTakenInOrderWithTheRightsOfItsOwnStream() throws Exception {
        var dm = new Line();
        var guest = new Line();
        dm.hello("dm", box.dmKey);
        guest.hello("player", null);
        String commands = """
      {"action":"switch-game","game":"pov","ref":1}
      {"action":"add-campaign","name":"Žofie 🎲","ref":2}""";
        guest.post(commands);
        assertThat(List.of(guest.next("reply"), guest.next("reply")))
                .allMatch(reply -> reply.path("reason").asString().equals("FORBIDDEN"));
        dm.post(commands);
        assertThat(List.of(dm.next("reply"), dm.next("reply")))
                .extracting(reply -> reply.path("ref").asInt() + " " + reply.path("ok"))
                .containsExactly("1 true", "2 true");
        assertThat(box.dm().view().toString()).contains("Žofie 🎲");
    }

    @Test
    void anotherSiteAWrongPassAndAHugeMessageAreRefused() throws Exception {
        var line = new Line();
        assertThat(box.send(stream().header("Origin", "http://elsewhere.example"), null)
                        .statusCode())
                .isEqualTo(403);
        assertThat(box.send(
                                posting("{}").header("X-Pass", line.pass).header("Origin", "http://elsewhere.example"),
                                null)
                        .statusCode())
                .isEqualTo(403);
        assertThat(box.send(posting("{}").header("X-Pass", Secrets.newKey()), null)
                        .statusCode())
                .isEqualTo(409);
        assertThat(box.send(posting("{}"), null).statusCode()).isEqualTo(409);
        line.post("{\"action\":\"" + "x".repeat(Conversation.MAX_MESSAGE_CHARS) + "\"}");
        assertThat(line.next("reply").path("reason").asString()).isEqualTo("TOO_LARGE");
    }

    @Test
    void aScreenThatIsTurnedAwayIsToldWhyBeforeItsStreamEnds() throws Exception {
        for (int attempt = 0; attempt < 20; attempt++) {
            var line = new Line();
            line.post("{\"action\":\"hello\",\"screen\":\"table\"}");
            assertThat(line.next("reply").path("message").asString()).isEqualTo("This screen needs the table key.");
        }
    }

    @Test
    void aFloodEndsTheStream() throws Exception {
        var line = new Line();
        line.hello("player", null);
        line.post("{\"action\":\"request-sync\"}\n".repeat(1000));
        List<String> rest = new ArrayList<>();
        // The stream may end cleanly or be cut.
        var unused = catchThrowable(() -> line.events.forEachRemaining(rest::add));
        assertThat(rest).hasSizeLessThan(100);
    }
}
