package centerpiece.trust;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import centerpiece.cli.GameSetup;
import centerpiece.cli.Games;
import centerpiece.game.Copies;
import centerpiece.game.Refusal;
import centerpiece.game.Revisable;
import centerpiece.table.Reply;
import centerpiece.table.lobby.LobbyCommand;
import centerpiece.testing.TestScreen;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tools.jackson.core.JsonPointer;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Sends every command with one of its values blown up as far as a message allows. None may fail or break a view, and the
 * slowest for each is written to {@code target/slowest-commands.txt}. The long form is {@code -Dtries=400}.
 */
class SlowCommandsTest {
    private static final int TRIES = Integer.getInteger("tries", 8);
    private static final List<String> REPEATED =
            List.of("+0", "1d6+", "(", " ", "a ", "a\n", "\n", "-", "9", ", 1", "é\u0301", "\u0301\u0323", "🎲");

    private record Slowest(double ms, String action, String message) {}

    private final RandomGenerator chance = new SplittableRandom(Integer.getInteger("seed", 1));
    private final Map<String, Slowest> slowest = new HashMap<>();

    @Test
    void noValueOfAnySizeBreaksACommand() throws IOException {
        PrintStream err = System.err;
        var log = new ByteArrayOutputStream();
        System.setErr(new PrintStream(log, true, UTF_8));
        try {
            for (int round = 0; round < TRIES; round += 4) {
                Games.ALL.forEach(this::play);
            }
        } finally {
            System.setErr(err);
        }
        assertThat(log.toString(UTF_8)).doesNotContain("ERROR");
        Files.write(
                Path.of("target/slowest-commands.txt"),
                slowest.values().stream()
                        .sorted(Comparator.comparingDouble(Slowest::ms).reversed())
                        .map(one -> "%8.1f ms  %s  %s".formatted(one.ms, one.action, one.message))
                        .toList());
    }

    private void play(GameSetup setup) {
        var party = new Party(chance);
        var messages = new RandomMessages(chance, List.of(party.dm, party.panel));
        String game = setup.game().name();
        party.dm.ok(new LobbyCommand.SwitchGame(setup.switchable() ? game : null));
        List<String> actions = new ArrayList<>(party.actions(game));
        actions.addAll(setup.switchable() ? List.of() : party.actions("table"));
        Collections.shuffle(actions, chance);
        for (String action :
                Copies.minus(actions, one -> one.matches("(open|remove)-campaign|remove-scene|log-out-dm"))) {
            for (int tries = 0; tries < 4; tries++) {
                TestScreen sender = RandomMessages.pick(chance, party.senders(action));
                messages.fixed.put(
                        "hero",
                        sender.at("own-hero")
                                .path("id")
                                .asString(party.dm.all("hero/").stream()
                                        .findFirst()
                                        .map(hero -> hero.path("id").asString())
                                        .orElse("")));
                Supplier<ObjectNode> another = () -> messages.message(action, party.type(action));
                ObjectNode message = blownUp(another.get(), another);
                if (Revisable.class.isAssignableFrom(party.type(action)) && chance.nextBoolean()) {
                    message.set("was", blownUp(message.deepCopy(), another));
                }
                party.table.advance(1000);
                long start = System.nanoTime();
                Reply reply = sender.send(message);
                double ms = (System.nanoTime() - start) / 1e6;
                String text = message.toString();
                assertThat(reply == null ? null : reply.refusal()).as(text).isNotEqualTo(Refusal.Reason.FAULT);
                slowest.merge(
                        action,
                        new Slowest(
                                ms,
                                action,
                                text.length() + " characters: "
                                        + text.substring(0, Math.min(200, text.length()))
                                                .replaceAll("[^ -~]", "?")),
                        (one, other) -> one.ms > other.ms ? one : other);
            }
        }
    }

    /** One text or list in it, at any depth, becomes long, or one number large. */
    private ObjectNode blownUp(ObjectNode message, Supplier<ObjectNode> another) {
        List<String> paths = new ArrayList<>();
        addPaths("", message, paths);
        if (paths.isEmpty()) {
            return message;
        }
        JsonPointer path = JsonPointer.compile(RandomMessages.pick(chance, paths));
        JsonNode old = message.at(path);
        int length = RandomMessages.pick(chance, List.of(90, 1900, 3900, 9900, 30_000, 55_000));
        JsonNode large;
        if (old instanceof ArrayNode list) {
            List<JsonNode> entries = new ArrayList<>(list.valueStream().toList());
            IntStream.range(0, 20).forEach(i -> another.get().at(path).forEach(entries::add));
            for (int size = 0;
                    size < length && !entries.isEmpty();
                    size += list.get(list.size() - 1).toString().length() + 1) {
                list.add(RandomMessages.pick(chance, entries));
            }
            large = list;
        } else if (old.isString()) {
            String piece = RandomMessages.pick(chance, REPEATED);
            large = message.stringNode(old.asString() + piece.repeat(length / piece.length()));
        } else {
            large = message.numberNode(
                    RandomMessages.pick(chance, List.of(100, 400, 1000, 9999, 999_999, Integer.MAX_VALUE)));
        }
        ((ObjectNode) message.at(path.head())).set(path.last().getMatchingProperty(), large);
        return message;
    }

    private static void addPaths(String path, JsonNode node, List<String> paths) {
        node.forEachEntry((name, value) -> {
            if (!name.matches("action|scene") && (value.isString() || value.isArray() || value.isNumber())) {
                paths.add(path + "/" + name);
            }
            addPaths(path + "/" + name + (value.isArray() ? "/0" : ""), value.isArray() ? value.path(0) : value, paths);
        });
    }
}
