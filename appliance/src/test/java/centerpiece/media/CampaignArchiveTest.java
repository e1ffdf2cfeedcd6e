package centerpiece.media;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import centerpiece.cli.Remote;
import centerpiece.game.Actor;
import centerpiece.game.Copies;
import centerpiece.game.Role;
import centerpiece.store.Archive;
import centerpiece.store.Disk;
import centerpiece.table.lobby.LobbyCommand;
import centerpiece.tabletop.Features;
import centerpiece.tabletop.campaign.CampaignCommand;
import centerpiece.tabletop.campaign.CampaignEntry;
import centerpiece.tabletop.combat.CombatCommand;
import centerpiece.tabletop.fog.FogCommand;
import centerpiece.tabletop.mark.MarkCommand;
import centerpiece.tabletop.mark.Template;
import centerpiece.tabletop.mat.MatCommand;
import centerpiece.tabletop.party.PartyCommand;
import centerpiece.tabletop.roll.DiceCommand;
import centerpiece.tabletop.room.RoomCommand;
import centerpiece.tabletop.scene.SceneCommand;
import centerpiece.tabletop.sight.SightCommand;
import centerpiece.tabletop.sound.SoundCommand;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Controls;
import centerpiece.tabletop.state.Grid;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.storage.RowKey;
import centerpiece.tabletop.storage.Storage;
import centerpiece.tabletop.token.TokenCommand;
import centerpiece.tabletop.trap.Trap;
import centerpiece.tabletop.trap.TrapCommand;
import centerpiece.tabletop.visibility.Wall;
import centerpiece.tabletop.wall.WallCommand;
import centerpiece.testing.TestDaemon;
import centerpiece.testing.TestScreen;
import centerpiece.testing.TestTable;
import centerpiece.web.Json;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.random.RandomGenerator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

class CampaignArchiveTest {
    private static final byte[] WAV = ("RIFF1234WAVE" + "x".repeat(500)).getBytes(UTF_8);
    private static final List<String> HOSTILE = List.of(
            "null",
            "[]",
            "{}",
            "\"\"",
            "\"../x\"",
            "true",
            "0",
            "-1",
            "0.001",
            "1e300",
            "1e999",
            "999999",
            "2147483647");

    @TempDir
    static Path folder;

    private static Campaign original;
    private static byte[] archive;
    private static byte[] backup;
    private static TestDaemon other;

    @BeforeAll
    static void exportACampaignWithOneOfEverything() throws Exception {
        try (var box = new TestDaemon(folder.resolve("one"))) {
            Remote dm = box.dm();
            String scene = TestDaemon.json(
                            box.post("/api/scenes?name=Map", box.dmKey, Pictures.png(640, 320, (x, y) -> x * y)))
                    .path("scene")
                    .asString();
            String sound = TestDaemon.json(box.post("/api/sounds?name=Rain", box.dmKey, WAV))
                    .path("sound")
                    .asString();
            List<Point> line = List.of(new Point(10, 10), new Point(300, 200));
            Stream.of(
                            new SceneCommand.SetGrid(scene, new Grid(53.3, 7.7, 21.1, 5, true, true), null),
                            new SoundCommand.SetAmbience(scene, sound),
                            new MatCommand.PanMat(scene, line.getLast()),
                            new MarkCommand.Draw(scene, "#000000", 0.1, line),
                            new MarkCommand.PlaceTemplate(scene, Template.Shape.CONE, line.getFirst(), line.getLast()),
                            new WallCommand.AddWalls(scene, Wall.Sort.DOOR, line),
                            new SightCommand.SetSight(scene, true, 60, null),
                            new RoomCommand.SaveRoom(
                                    scene, null, "Crypt", "Dust", Copies.plus(line, new Point(5, 200))),
                            new TrapCommand.SaveTrap(
                                    scene, null, "Pit", Trap.Peril.PIT, line.getFirst(), line.getLast()),
                            new TokenCommand.AddParty(scene, line.getLast()),
                            new CombatCommand.CallInitiative(scene),
                            new DiceCommand.RollDice("2d6", false, null),
                            new SceneCommand.ShowScene(scene),
                            new PartyCommand.SaveHero(null, "Žofie", "Bard"))
                    .forEach(command -> box.daemon.loop().perform(new Actor(Role.DM, "test", null, null), command));
            dm.perform(new CampaignCommand.RenameCampaign(Controls.FIRST_CAMPAIGN, "Thursdays"));
            original = state(box).campaign();
            archive = box.get("/api/campaigns/first", box.dmKey).body();
            backup = box.get("/api/dm/backup", box.dmKey).body();
        }
        other = new TestDaemon(folder.resolve("other"));
    }

    @AfterAll
    static void stop() {
        other.close();
    }

    private static Tabletop state(TestDaemon box) {
        return box.daemon.loop().world().state(Tabletop.class);
    }

    private static Campaign stored(String id) {
        return Features.STORAGE
                .read(other.daemon.loop().stored(RowKey.ownerOf(id)))
                .campaign();
    }

    /** The cause of its refusal, once it is seen to have changed nothing; or null, once it is seen to play. */
    private static String attempt(byte[] file) throws Exception {
        Tabletop before = state(other);
        List<Path> media = Disk.list(other.data.media());
        var response = other.post("/api/campaigns", other.dmKey, file);
        if (response.statusCode() == 200) {
            play(TestDaemon.json(response).path("campaign").asString());
            return null;
        }
        assertThat(response.statusCode()).isBetween(400, 499);
        assertThat(state(other)).isSameAs(before);
        assertThat(Disk.list(other.data.media())).isEqualTo(media);
        return TestDaemon.json(response).path("message").asString();
    }

    private static void play(String id) {
        var table = new TestTable();
        TestScreen dm = table.dm();
        Campaign campaign = stored(id);
        dm.ok(new CampaignCommand.OpenCampaign(table.adopt("Fuzzed", campaign)));
        dm.ok(new LobbyCommand.SwitchGame("tabletop"));
        campaign.scenes().forEach((scene, unused) -> {
            dm.ok(new SceneCommand.OpenScene(scene));
            dm.ok(new SceneCommand.ShowScene(scene));
            dm.ok(new FogCommand.FillFog(scene, true));
            table.restart();
            assertThat(dm.view).containsKeys("board/live", "board/desk");
        });
        other.daemon.loop().perform(new Actor(Role.DM, "test", null, null), new CampaignCommand.RemoveCampaign(id));
        other.daemon.loop().perform(new Actor(Role.DM, "test", null, null), new CampaignCommand.DiscardCampaign(id));
    }

    /** With right digests, as someone's own tool might make it. */
    private static byte[] repacked(BiConsumer<ObjectNode, Path> change) throws IOException {
        Path work = Files.createTempDirectory(folder, "repack");
        Archive.unpack("campaign", Files.write(folder.resolve("archive"), archive), work);
        JsonNode file = Json.MAPPER.readTree(work.resolve("campaign.json"));
        change.accept((ObjectNode) file.path("rows"), work.resolve("media"));
        Json.MAPPER.writeValue(work.resolve("campaign.json"), file);
        var bytes = new ByteArrayOutputStream();
        Archive.pack("campaign", work, bytes);
        Disk.deleteTree(work);
        return bytes.toByteArray();
    }

    @Test
    void anotherBoxGetsEveryRowAndFileAndKeepsItsOwn() throws Exception {
        Campaign own = state(other).campaign();
        String id = TestDaemon.json(other.post("/api/campaigns", other.dmKey, archive))
                .path("campaign")
                .asString();
        assertThat(stored(id)).isEqualTo(original);
        assertThat(state(other).require(CampaignEntry.KIND, id).name()).isEqualTo("Thursdays");
        assertThat(state(other).campaign()).isSameAs(own);
        assertThat(Storage.media(original).keySet())
                .hasSize(4)
                .allMatch(name -> Files.exists(other.data.media().resolve(name)));
    }

    @Test
    void foreignAndIncompleteFilesAreRefusedByTheirCause() throws Exception {
        assertThat(attempt(backup)).isEqualTo("That is a backup, not a campaign.");
        assertThat(attempt(WAV)).contains("not a Centerpiece campaign");
        assertThat(attempt(Arrays.copyOf(archive, archive.length / 2))).contains("cut short");
        assertThat(attempt(repacked((rows, media) -> rows.put("weather/x", "{}"))))
                .contains("does not know");
        assertThat(attempt(repacked((rows, media) -> rows.remove("campaign")))).contains("holds no campaign");
        assertThat(attempt(repacked((rows, media) -> rows.propertyNames().stream()
                        .filter(key -> key.startsWith("character/"))
                        .toList()
                        .forEach(key -> rows.put(key, rows.path(key).asString().replace("Ysolde", "brannoch"))))))
                .containsIgnoringCase("already a character named brannoch");
    }

    @Test
    void aFileThatLacksAPictureOrSoundIsTakenAndTheDmIsToldWhich(@TempDir Path fresh) throws Exception {
        byte[] file = repacked((rows, media) -> Storage.media(original)
                .keySet()
                .forEach(name -> media.resolve(name).toFile().delete()));
        try (var box = new TestDaemon(fresh)) {
            assertThat(box.post("/api/campaigns", box.dmKey, file).statusCode()).isEqualTo(200);
            assertThat(box.dm().at("health").path("notice").asString()).contains("the map of Map", "the sound Rain");
        }
    }

    @Test
    void aTokenNumberThatWouldFillTheHeapIsRefused() throws Exception {
        assertThat(attempt(repacked((rows, media) -> rows.propertyNames().stream()
                        .filter(key -> key.startsWith("token/"))
                        .toList()
                        .forEach(key -> rows.put(
                                key,
                                rows.path(key).asString().replaceFirst("\"number\":\\d+", "\"number\":2147483646"))))))
                .contains("one of its tokens");
    }

    @Test
    void flippedBytesAreRefusedOrHarmless() throws Exception {
        var chance = new SplittableRandom(1);
        int refused = 0;
        for (int i = 0; i < 20; i++) {
            byte[] file = archive.clone();
            int near = chance.nextInt(3000);
            file[i % 2 == 0 ? near : file.length - 1 - near / 5] ^= (byte) (1 << chance.nextInt(8));
            refused += attempt(file) == null ? 0 : 1;
        }
        assertThat(refused).isGreaterThan(10);
    }

    @Test
    void hostileRowsAreRefusedOrPlayable() throws Exception {
        int rounds = Integer.getInteger("nights", 80) / 2;
        int refused = 0;
        for (int seed = 0; seed < rounds; seed++) {
            var chance = new SplittableRandom(seed);
            byte[] file = repacked((rows, media) -> spoil(rows, chance));
            try {
                refused += attempt(file) == null ? 0 : 1;
            } catch (AssertionError failure) {
                throw new AssertionError("seed " + seed, failure);
            }
        }
        assertThat(refused).isBetween(rounds / 2, rounds - 1);
    }

    /** Each kind of row is as likely as any other, however many there are of it. */
    private static void spoil(ObjectNode rows, RandomGenerator chance) {
        List<List<String>> kinds = List.copyOf(rows.propertyNames().stream()
                .collect(Collectors.groupingBy(key -> key.replaceFirst("/.*", ""), TreeMap::new, Collectors.toList()))
                .values());
        List<String> keys = kinds.get(chance.nextInt(kinds.size()));
        String key = keys.get(chance.nextInt(keys.size()));
        String json = rows.path(key).asString();
        var values = Pattern.compile("(?<=:)(\"[^\"]*\"|[\\w.-]+)")
                .matcher(json)
                .results()
                .toList();
        var value = values.get(chance.nextInt(values.size()));
        rows.put(
                key,
                json.substring(0, value.start())
                        + HOSTILE.get(chance.nextInt(HOSTILE.size()))
                        + json.substring(value.end()));
    }
}
