package centerpiece.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import centerpiece.dice.Formula;
import centerpiece.formats.monsters.MonsterFile;
import centerpiece.game.Refusal;
import centerpiece.reference.Reference;
import centerpiece.tabletop.plan.Plan;
import centerpiece.tabletop.plan.Survey;
import centerpiece.web.Json;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Every reader either reads a damaged input or refuses it. The slowest input of each is reported and kept in {@code
 * target/fuzz}. With {@code -Dfuzz.seconds}, each is tried for that long at full size, breeding from the slowest so far.
 * {@code -Dfuzz.readers} is a pattern for their names.
 */
class ReadersFuzzTest {
    private static final long SECONDS = Long.getLong("fuzz.seconds", 0);
    private static final long SEED = Long.getLong("fuzz.seed", 22);
    private static final int SHORT_LENGTH = 20_000;
    private static final int MEGABYTE = 1 << 20;

    interface Reading {
        void read(String text) throws IOException;
    }

    interface Breeding {
        String next(String slowest, RandomGenerator chance);
    }

    /** @param tries in the short form */
    record Reader(String name, int tries, Reading reading, Breeding breeding) {
        @Override
        public String toString() {
            return name;
        }
    }

    private static Reader ofText(String name, int limit, Reading reading, String... samples) {
        int longest = SECONDS > 0 ? limit : Math.min(limit, SHORT_LENGTH);
        return new Reader(name, 200, reading, (slowest, chance) -> {
            // The short form must not depend on what was slow, or a failure could not be had again.
            String text = SECONDS > 0 && !slowest.isEmpty() && chance.nextInt(4) == 0
                    ? slowest
                    : samples[chance.nextInt(samples.length)];
            for (int changes = chance.nextInt(5); changes > 0; changes--) {
                text = Mutations.of(text, longest, chance);
            }
            return text;
        });
    }

    static Stream<Reader> readers() {
        return Stream.of(
                        ofText("roster", MEGABYTE, text -> RosterFile.read(bytes(text)), FuzzSamples.ROSTERS),
                        ofText("deck", TextFile.MAX_BYTES, text -> DeckFile.read(bytes(text)), FuzzSamples.DECKS),
                        ofText("kind-of-text", TextFile.MAX_BYTES, TextKind::of, FuzzSamples.all()),
                        ofText(
                                "stat-blocks",
                                TextFile.MAX_BYTES,
                                text -> MonsterFile.read(TextFile.read(bytes(text)), Reference.spells()),
                                FuzzSamples.STAT_BLOCKS),
                        ofText(
                                "settings",
                                TextFile.MAX_BYTES,
                                text -> SettingsFile.read(bytes(text), FuzzSamples.WIFI, new SplittableRandom(1)),
                                FuzzSamples.SETTINGS),
                        ofText(
                                "uvtt",
                                TextFile.MAX_BYTES,
                                text -> UvttFile.read(
                                                new ByteArrayInputStream(bytes(text)), OutputStream.nullOutputStream())
                                        .on(1000, 1000),
                                FuzzSamples.UVTT),
                        ofText("watabou", MEGABYTE, text -> Survey.of(WatabouFile.read(text)), FuzzSamples.WATABOU),
                        ofText("map-name", 255, text -> MapName.grid(text, 1540, 2100), "Inn [22x30] 70ppi.png"),
                        ofText(
                                "dice",
                                120,
                                text -> Formula.parse(text).roll(new SplittableRandom(1)),
                                FuzzSamples.DICE),
                        new Reader(
                                "plan",
                                40,
                                text -> Survey.of(Json.bind(Json.object(text), Plan.class)),
                                (slowest, chance) -> Json.MAPPER.writeValueAsString(
                                        RandomPlans.next(SECONDS > 0 ? Plan.MAX_STROKES : 40, chance))))
                .filter(reader -> reader.name().matches(System.getProperty("fuzz.readers", ".*")));
    }

    @ParameterizedTest
    @MethodSource("readers")
    void readsOrRefuses(Reader reader) throws IOException {
        var chance = new SplittableRandom(SEED);
        Path folder = Files.createDirectories(Path.of("target/fuzz"));
        List<String> crashes = new ArrayList<>();
        String slowest = "";
        long longest = 0;
        int read = 0;
        int tries = 0;
        long end = System.nanoTime() + SECONDS * 1_000_000_000;
        for (; SECONDS > 0 ? System.nanoTime() < end : tries < reader.tries(); tries++) {
            String text = reader.breeding().next(slowest, chance);
            long start = processorNanos();
            try {
                reader.reading().read(text);
                read++;
            } catch (Refusal expected) {
                assertThat(expected.text()).isNotBlank();
            } catch (RuntimeException | StackOverflowError crash) {
                Path kept = Files.write(folder.resolve(reader + "-crash-" + crashes.size() % 10), bytes(text));
                crashes.add(kept + ": " + crash
                        + Stream.of(crash.getStackTrace())
                                .filter(at -> at.getClassName().startsWith("centerpiece"))
                                .limit(3)
                                .toList());
            }
            long took = processorNanos() - start;
            // The first tries pay for loading the reader.
            if (tries >= 3 && took > longest) {
                longest = took;
                slowest = text;
            }
        }
        System.out.printf(
                "%s: %d tried, %d read; the slowest took %d ms and has %d characters: %s%n",
                reader,
                tries,
                read,
                longest / 1_000_000,
                slowest.length(),
                Files.write(folder.resolve(reader + "-slowest"), bytes(slowest)));
        assertThat(crashes).isEmpty();
        assertThat(read).as("inputs that got past the first checks").isPositive();
    }

    /** This thread's own, so that a busy machine does not pick the slowest. */
    private static long processorNanos() {
        return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    }

    private static byte[] bytes(String text) {
        return text.getBytes(UTF_8);
    }
}
