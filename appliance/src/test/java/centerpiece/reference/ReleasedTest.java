package centerpiece.reference;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

class ReleasedTest {
    private static List<String> lines() {
        return Reference.seed(Released.FILE).lines().toList();
    }

    @Test
    void everyReleasedCreatureIsStillInTheBestiary() {
        assertThat(Bestiary.list().stream().map(Bestiary.Listed::id))
                .containsAll(lines().stream()
                        .filter(line -> !line.startsWith("#"))
                        .map(line -> line.split(" ", 2)[0])
                        .toList());
    }

    @Test
    void todaysCreaturesNeedNoCorrection() {
        assertThat(Released.corrections(Bestiary.list().stream().map(one -> Reference.creature(one.id()))))
                .isEmpty();
    }

    @Test
    @EnabledIfSystemProperty(named = "released.update", matches = ".*")
    void recordThisRelease() throws IOException {
        Stream<String> today =
                Bestiary.list().stream().map(one -> one.id() + " " + Released.digest(Reference.creature(one.id())));
        Files.write(
                Path.of("../seeds", Released.FILE),
                Stream.concat(lines().stream(), today).distinct().sorted().toList());
    }
}
