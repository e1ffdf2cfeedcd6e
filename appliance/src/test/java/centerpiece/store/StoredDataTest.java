package centerpiece.store;

import static org.assertj.core.api.Assertions.assertThat;

import centerpiece.cli.Remote;
import centerpiece.game.Copies;
import centerpiece.game.Words;
import centerpiece.table.lobby.LobbyCommand;
import centerpiece.tabletop.action.ActionCommand;
import centerpiece.tabletop.campaign.CampaignCommand;
import centerpiece.tabletop.combat.Combat;
import centerpiece.tabletop.combat.CombatCommand;
import centerpiece.tabletop.history.HistoryCommand;
import centerpiece.tabletop.scene.SceneCommand;
import centerpiece.tabletop.sight.SightCommand;
import centerpiece.testing.TestDaemon;
import centerpiece.web.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * What a released Centerpiece stored must open, whole, in every later one. The fixtures were written by that release and
 * are never edited: a database, a backup and a campaign file with every kind of row, the views that the release showed
 * for them, and the rows of a random night.
 */
class StoredDataTest {
    private static final Path STORED = Path.of("src/test/resources/stored");

    /** With sight on, the fog that is shown also reaches up to slanting walls, so it is compared with sight off. */
    private static final String FOG = "fog/.*";

    @TempDir
    Path root;

    static IntStream releasedFormats() {
        return IntStream.of(1, 2);
    }

    private static Path fixture(int format, String ending) {
        return STORED.resolve("format-" + format + "." + ending);
    }

    @ParameterizedTest
    @MethodSource("releasedFormats")
    void aDatabaseShowsWhatItShowedBefore(int format) throws Exception {
        Files.copy(fixture(format, "db"), new DataFolder(root).database());
        for (int start = 0; start < 2; start++) {
            try (var box = new TestDaemon(root)) {
                showsEverything(box, format);
            }
        }
        assertThat(new LocalBackups(new DataFolder(root)).newestFirst())
                .anyMatch(backup -> backup.root().toString().endsWith("-migration"));
    }

    @ParameterizedTest
    @MethodSource("releasedFormats")
    void aBackupRestoresAndSoDoesTheBackupOfThat(int format) throws Exception {
        byte[] backup = Files.readAllBytes(fixture(format, "backup"));
        for (String folder : List.of("one", "other")) {
            try (var box = new TestDaemon(root.resolve(folder))) {
                assertThat(box.post("/api/dm/restore", box.dmKey, backup).statusCode())
                        .isEqualTo(200);
                showsEverything(box, format);
                backup = box.get("/api/dm/backup", box.dmKey).body();
            }
        }
    }

    @ParameterizedTest
    @MethodSource("releasedFormats")
    void aCampaignFileImportsAndSoDoesItsExport(int format) throws Exception {
        byte[] file = Files.readAllBytes(fixture(format, "campaign"));
        try (var box = new TestDaemon(root)) {
            Remote dm = box.dm();
            dm.perform(new LobbyCommand.SwitchGame("tabletop"));
            for (int copy = 0; copy < 2; copy++) {
                String id = TestDaemon.json(box.post("/api/campaigns", box.dmKey, file))
                        .path("campaign")
                        .stringValue();
                // The projector, the mixer, the panel and the seats belong to the box, and do not travel.
                showsCampaign(dm, id, views(format).at("/dm/first"), "mat|mixer|controls|anchor/live|hero/.*\\.seat");
                file = box.get("/api/campaigns/" + id, box.dmKey).body();
            }
            assertThat(dm.at("health").path("notice").isNull()).isTrue();
        }
    }

    @ParameterizedTest
    @MethodSource("releasedFormats")
    void theOtherGamesRowsAreSavedAgainAsTheyWere(int format) throws Exception {
        var data = new DataFolder(root);
        List<String[]> rows = Files.readAllLines(fixture(format, "rows")).stream()
                .map(line -> line.split(" ", 3))
                .toList();
        SqliteStore.ofRows(data.database(), format, old -> rows.forEach(row -> old.put(row[0], row[1], row[2])))
                .close();
        try (var box = new TestDaemon(root)) {
            Remote dm = box.dm();
            dm.perform(new LobbyCommand.SwitchGame(dm.at("lobby").path("game").stringValue(null)));
            assertThat(dm.at("health").path("notice").isNull())
                    .as("opened without recovery")
                    .isTrue();
            assertThat(dm.view().keySet())
                    .filteredOn(key -> key.startsWith("secret/"))
                    .hasSameSizeAs(rows.stream()
                            .filter(row -> row[1].startsWith(
                                    "token/" + dm.at("board/desk").path("scene").asString()))
                            .toList());
        }
        try (var now = SqliteStore.open(data.database(), () -> {})) {
            Map<String, String> saved = new HashMap<>();
            for (String[] row : Copies.minus(rows, row -> row[0].matches("tabletop|campaign/.*"))) {
                now.eachCommitted(row[0], saved::put);
                isWithin(
                        Json.MAPPER.readTree(row[2]), withEnglish(Json.MAPPER.readTree(saved.get(row[1]))), row[1], "");
            }
        }
    }

    @Test
    void aFightOfFormat2PlaysOn() throws Exception {
        Files.copy(fixture(2, "db"), new DataFolder(root).database());
        try (var box = new TestDaemon(root)) {
            Remote dm = box.dm();
            String scene = dm.at("board/live").path("scene").asString();
            dm.perform(new SceneCommand.OpenScene(scene));
            JsonNode hit = dm.view().values().stream()
                    .filter(view -> view.path("name").asString("").equals("Longsword"))
                    .findFirst()
                    .orElseThrow();
            dm.perform(new ActionCommand.ApplyResult(scene, hit.path("id").asString(), null));
            assertThat(dm.at("secret/" + hit.at("/rows/0/target/token").asString())
                            .at("/stats/hp")
                            .asInt())
                    .isEqualTo(10 - 7);
            String caster = "brpvrlc8ay";
            String held = "caqa1l5wop";
            assertThat(dm.at("token/desk/" + held).toString()).containsIgnoringCase("paralyzed");
            JsonNode tally = dm.at("tally/" + caster);
            for (int turn = 0; turn < 8; turn++) {
                dm.perform(new CombatCommand.NextTurn(
                        scene, Json.bind(dm.at("combat/desk").path("turn"), Combat.Turn.class)));
            }
            assertThat(dm.at("tally/" + caster))
                    .as("its spent slot and its spell")
                    .isEqualTo(tally);
            assertThat(dm.at("token/desk/" + held).toString()).containsIgnoringCase("paralyzed");
            dm.perform(new ActionCommand.EditTally(null, caster, null, null, null, ""));
            assertThat(dm.at("token/desk/" + held).toString()).doesNotContainIgnoringCase("paralyzed");
        }
    }

    private static JsonNode views(int format) {
        return Json.MAPPER.readTree(fixture(format, "views.json"));
    }

    private static void showsEverything(TestDaemon box, int format) throws IOException {
        Remote dm = box.dm();
        assertThat(dm.at("health").path("notice").isNull())
                .as("opened without recovery or loss")
                .isTrue();
        Remote phone = box.open("player", "key-of-ann-0123456789abcdef");
        JsonNode shown = views(format).path("phone");
        shown.forEachEntry((key, view) -> isWithin(view, phone.at(key), key, FOG));
        dm.perform(new SightCommand.SetSight(
                phone.at("board/live").path("scene").stringValue(), false, null, List.of("on")));
        phone.sync();
        hasTheFogOf(shown, phone);
        dm.perform(new HistoryCommand.Undo());
        for (var campaign : views(format).path("dm").properties()) {
            showsCampaign(dm, campaign.getKey(), campaign.getValue(), "");
        }
    }

    private static void showsCampaign(Remote dm, String id, JsonNode scenes, String except) throws IOException {
        dm.perform(new CampaignCommand.OpenCampaign(id));
        for (var scene : scenes.properties()) {
            dm.perform(new SceneCommand.OpenScene(scene.getKey()));
            scene.getValue().forEachEntry((key, view) -> isWithin(view, dm.at(key), key, except + "|" + FOG));
            assertThat(dm.view().keySet())
                    .filteredOn(key -> key.matches("(token|wall|room|trap|drawing|handout|monster)/.*"))
                    .isSubsetOf(scene.getValue().propertyNames());
        }
        List<String> withSight = Copies.minus(
                List.copyOf(scenes.propertyNames()),
                scene -> !scenes.path(scene).at("/sight/sight/on").asBoolean());
        for (String scene : withSight) {
            dm.perform(new SightCommand.SetSight(scene, false, null, List.of("on")));
        }
        for (var scene : scenes.properties()) {
            dm.perform(new SceneCommand.OpenScene(scene.getKey()));
            hasTheFogOf(scene.getValue(), dm);
        }
        for (int i = 0; i < withSight.size(); i++) {
            dm.perform(new HistoryCommand.Undo());
        }
    }

    private static void hasTheFogOf(JsonNode old, Remote now) {
        Map<String, JsonNode> stored = new TreeMap<>();
        old.forEachEntry(stored::put);
        Map<String, JsonNode> shown = now.view();
        List.of(stored, shown).forEach(view -> view.keySet().removeIf(key -> !key.matches(FOG)));
        assertThat(shown).isNotEmpty().isEqualTo(stored);
    }

    /** Replies were stored with their English as a message, where they now have words. */
    private static JsonNode withEnglish(JsonNode row) {
        for (JsonNode reply : row.findValues("reply")) {
            ((ObjectNode) reply)
                    .put(
                            "message",
                            reply.path("words").isObject()
                                    ? Json.bind(reply.path("words"), Words.class)
                                            .english()
                                    : null);
        }
        return row;
    }

    /** A later version may add fields. */
    private static void isWithin(JsonNode old, JsonNode now, String path, String except) {
        if (path.matches(except)) {
            return;
        }
        if (old.isObject()) {
            assertThat(now.isObject()).as(path).isTrue();
            old.forEachEntry((name, value) -> isWithin(value, now.path(name), path + "." + name, except));
        } else if (old.isArray()) {
            assertThat(now.size()).as(path).isEqualTo(old.size());
            IntStream.range(0, old.size()).forEach(i -> isWithin(old.get(i), now.get(i), path + "." + i, except));
        } else if (old.isNumber()) {
            assertThat(now.doubleValue()).as(path).isEqualTo(old.doubleValue());
        } else {
            assertThat(now).as(path).isEqualTo(old);
        }
    }
}
