package centerpiece.trust;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import centerpiece.cli.Calls;
import centerpiece.cli.Remote;
import centerpiece.cli.bench.Child;
import centerpiece.tabletop.move.MoveCommand;
import centerpiece.tabletop.scene.SceneCommand;
import centerpiece.tabletop.state.Look;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.state.Stats;
import centerpiece.tabletop.token.TokenCommand;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.http.HttpRequest;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.random.RandomGenerator;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** A real daemon, killed at random while tokens move and maps import. The long form is {@code -Dkills=200}. */
class CrashTest {
    @TempDir
    Path folder;

    private final RandomGenerator chance = new SplittableRandom(Integer.getInteger("seed", 1));
    private final Set<String> importedScenes = ConcurrentHashMap.newKeySet();
    private String scene;
    private String token;
    private volatile int acknowledged;

    @Test
    void nothingAcknowledgedIsLost() throws Exception {
        int imports = 0;
        int kills = Integer.getInteger("kills", 4);
        for (int kill = 0; kill <= kills; kill++) {
            try (var daemon = Child.daemon(
                            folder, List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Xmx256m"), folder);
                    Remote dm = Remote.open(daemon.base(), "dm", daemon.key("DM"));
                    ExecutorService workers = Executors.newFixedThreadPool(2)) {
                imports += importedScenes.size();
                check(daemon, dm, "after kill " + kill);
                if (kill == kills) {
                    break;
                }
                var moves = new CountDownLatch(chance.nextInt(1, 250));
                long pictures = chance.nextLong();
                // Every other kill waits for an import, or on a busy machine none would ever be acknowledged.
                var imported = new CountDownLatch(kill % 2);
                Future<?> importing =
                        workers.submit(() -> importMaps(daemon, new SplittableRandom(pictures), imported));
                assertThat(imported.await(2, TimeUnit.MINUTES)).isTrue();
                Future<?> moving = workers.submit(() -> move(dm, moves));
                assertThat(moves.await(2, TimeUnit.MINUTES)).isTrue();
                LockSupport.parkNanos(chance.nextInt(3_000_000));
                daemon.close();
                for (Future<?> worker : List.of(moving, importing)) {
                    assertThatThrownBy(worker::get).hasCauseInstanceOf(IOException.class);
                }
            }
        }
        System.out.println(
                kills + " kills, " + acknowledged + " moves and " + imports + " imports acknowledged, none lost.");
    }

    private void check(Child daemon, Remote dm, String when) throws IOException {
        assertThat(dm.at("health").path("notice").isNull())
                .as("no damage %s", when)
                .isTrue();
        if (scene == null) {
            scene = dm.perform(new SceneCommand.AddBlankScene("Field", "", 10, 10));
            var look = new Look("Runner", Look.Kind.ENEMY, "#aa0000", "ogre", null, Look.Size.MEDIUM);
            token = dm.perform(new TokenCommand.AddTokens(scene, look, new Stats(0, 0, 0, 0), place(0), 1, false));
        }
        dm.perform(new SceneCommand.OpenScene(scene));
        JsonNode at = dm.at("place/desk/" + token);
        assertThat(new Point(at.path("x").doubleValue(), at.path("y").doubleValue()))
                .as(when)
                .isIn(place(acknowledged), place(acknowledged + 1));
        assertThat(dm.view().keySet())
                .as(when)
                .containsAll(importedScenes.stream().map(id -> "scene/" + id).toList());
        // One that was saved and not yet acknowledged must be whole too.
        for (var entry : dm.view().entrySet()) {
            if (entry.getKey().startsWith("scene/")
                    && entry.getValue().toString().contains("Imported")) {
                String id = entry.getValue().path("id").stringValue();
                try (InputStream tile =
                        Calls.send(daemon.base().resolve("/api/tiles/" + id + "/0/0/0"), daemon.key("DM"), null)) {
                    assertThat(ImageIO.read(tile)).isNotNull();
                }
                dm.perform(new SceneCommand.RemoveScene(id));
            }
        }
        importedScenes.clear();
    }

    private static Point place(int move) {
        int row = move / 10 % 10;
        return new Point(move % 10 * 100 + 50, row * 100 + 50);
    }

    private Void move(Remote dm, CountDownLatch moves) throws IOException {
        while (true) {
            int next = acknowledged + 1;
            dm.perform(new MoveCommand.MoveTokens(scene, List.of(new MoveCommand.Move(token, List.of(place(next))))));
            acknowledged = next;
            moves.countDown();
        }
    }

    private Void importMaps(Child daemon, RandomGenerator pictures, CountDownLatch imported) throws IOException {
        while (true) {
            var image = new BufferedImage(600, 400, BufferedImage.TYPE_INT_RGB);
            image.setRGB(0, 0, 100, 1, pictures.ints(100).toArray(), 0, 100);
            var png = new ByteArrayOutputStream();
            ImageIO.write(image, "png", png);
            var body = HttpRequest.BodyPublishers.ofByteArray(png.toByteArray());
            importedScenes.add(Calls.json(daemon.base().resolve("/api/scenes?name=Imported"), daemon.key("DM"), body)
                    .path("scene")
                    .stringValue());
            imported.countDown();
        }
    }
}
