package centerpiece.trust;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** Writes the fullest of some simulated nights as a fixture: {@code mvn -pl appliance test -Dtest=FixtureMaker -Dfixture=NAME}. */
class FixtureMaker {
    @Test
    void write() throws IOException {
        Map<String, String> rows = LongStream.range(0, 100)
                .mapToObj(seed -> new SimulatedNight(seed, 0, new HashSet<>()).play())
                .max(Comparator.comparingInt(FixtureMaker::variety))
                .orElseThrow();
        Path file = Path.of("src/test/resources/stored", requireNonNull(System.getProperty("fixture")) + ".rows");
        Files.createDirectories(file.getParent());
        Files.write(
                file,
                rows.entrySet().stream()
                        .map(row -> row.getKey() + " " + row.getValue())
                        .toList(),
                StandardOpenOption.CREATE_NEW);
        assertThat(file).isNotEmptyFile();
    }

    /** How many kinds of row, and of field with something in it. */
    private static int variety(Map<String, String> rows) {
        Set<String> kinds = new HashSet<>();
        rows.forEach((key, json) -> Pattern.compile("\"([a-zA-Z]+)\":(?!null|\\[]|\\{})")
                .matcher(json)
                .results()
                .forEach(field -> kinds.add(key.replaceAll("/.*", "") + field.group(1))));
        return kinds.size();
    }
}
