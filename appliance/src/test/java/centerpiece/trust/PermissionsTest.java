package centerpiece.trust;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import centerpiece.game.Refusal;
import centerpiece.game.Role;
import centerpiece.table.Reply;
import centerpiece.table.World;
import centerpiece.table.lobby.LobbyCommand;
import centerpiece.testing.TestDaemon;
import centerpiece.testing.TestTable;
import centerpiece.web.Json;
import centerpiece.web.Secrets;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.node.ObjectNode;

/** Holds every command and route, sent by every role, against permissions.txt. */
class PermissionsTest {
    private static final String NOT_ALLOWED = "This screen is not allowed to do that.";

    private static Map<String, Set<Role>> written(boolean routes) throws IOException {
        Map<String, Set<Role>> table = new TreeMap<>();
        Set<Role> roles = Set.of();
        for (String line : Files.readAllLines(Path.of("src/test/resources/permissions.txt"))) {
            if (line.startsWith("[")) {
                roles = Arrays.stream(line.replaceAll("[\\[\\]]", "").split(" ", -1))
                        .map(Role::valueOf)
                        .collect(Collectors.toSet());
            } else if (!line.isBlank() && !line.startsWith("#") && line.contains("/") == routes) {
                assertThat(table.put(line, roles))
                        .as("%s is listed twice", line)
                        .isNull();
            }
        }
        return table;
    }

    @Test
    void eachCommandIsOpenToItsListedRolesAlone() throws IOException {
        Map<String, Set<Role>> written = written(false);
        assertThat(written.keySet())
                .as("the commands in permissions.txt")
                .containsExactlyInAnyOrderElementsOf(
                        new TestTable().actions().all().keySet());
        written.forEach((action, allowed) -> {
            Set<Role> taken = EnumSet.noneOf(Role.class);
            var party = new Party(new SplittableRandom(1));
            ObjectNode message =
                    new RandomMessages(new SplittableRandom(1), List.of(party.dm)).message(action, party.type(action));
            // Those who may not come first, because a command that is taken can change who is who.
            for (Role role : party.byRole.keySet().stream()
                    .sorted(Comparator.comparing(allowed::contains))
                    .toList()) {
                World before = party.table.world();
                Reply reply = party.byRole.get(role).getFirst().send(message.deepCopy());
                assertThat(reply.refusal()).as(action).isNotEqualTo(Refusal.Reason.MALFORMED);
                if (NOT_ALLOWED.equals(reply.message())) {
                    assertThat(party.table.world()).isSameAs(before);
                } else {
                    taken.add(role);
                }
            }
            if (!NOT_ALLOWED.equals(
                    party.table.perform(Json.bind(message, party.type(action))).message())) {
                taken.add(Role.DAEMON);
            }
            assertThat(taken).as(action).isEqualTo(allowed);
        });
    }

    @Test
    void eachRouteIsOpenToItsListedRolesAlone(@TempDir Path folder) throws Exception {
        Map<String, Set<Role>> written = written(true);
        try (var box = new TestDaemon(folder)) {
            assertThat(written.keySet())
                    .as("the routes in permissions.txt")
                    .containsExactlyInAnyOrderElementsOf(box.daemon.routes().stream()
                            .map(route -> route.method() + " " + route.path())
                            .toList());
            String phone = Secrets.newKey();
            box.open("player", phone).perform(new LobbyCommand.TakeSeat("Ann"));
            String spare = TestDaemon.json(box.post("/api/dm/spare-table", box.dmKey, ""))
                    .path("key")
                    .stringValue();
            for (var route : written.entrySet()) {
                // A projector shows no key, so over HTTP it is a guest.
                var keys = Map.of(
                        Role.GUEST,
                        Secrets.newKey(),
                        Role.PLAYER,
                        phone,
                        Role.SPARE_TABLE,
                        spare,
                        Role.TABLE,
                        box.tableKey,
                        Role.DM,
                        box.daemon.links().dmKey());
                Set<Role> taken = EnumSet.noneOf(Role.class);
                for (var key : keys.entrySet()) {
                    if (isTaken(box, route.getKey(), key.getValue())) {
                        taken.add(key.getKey());
                    }
                }
                assertThat(taken).as(route.getKey()).isEqualTo(route.getValue());
                assertThat(isTaken(box, route.getKey(), null))
                        .as("%s with no key", route.getKey())
                        .isEqualTo(taken.contains(Role.GUEST));
            }
        }
    }

    private static boolean isTaken(TestDaemon box, String route, String key) throws Exception {
        String path = route.substring(route.indexOf(' ') + 1).replaceAll("\\{\\w+}", "0");
        HttpResponse<byte[]> answer = route.startsWith("GET") ? box.get(path, key) : box.post(path, key, "");
        assertThat(answer.statusCode()).as(route).isLessThan(500);
        return !new String(answer.body(), UTF_8).contains(NOT_ALLOWED);
    }
}
