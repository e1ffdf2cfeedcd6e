package centerpiece.host.update;

import static org.assertj.core.api.Assertions.assertThat;

import centerpiece.store.SqliteStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** A box refuses an update of its own version, so two builds that store different formats must not share one. */
class VersionTest {
    private static final Pattern RELEASED =
            Pattern.compile("(?m)^## (\\S+)\\n\\n(?:It stores data in format (\\d+)\\.)?");

    private record Build(Version version, int format) {
        boolean mayFollow(Build released) {
            return version.isAfter(released.version) ? format >= released.format : equals(released);
        }
    }

    private static Version built() throws IOException {
        String pom = Files.readString(Path.of("../pom.xml"));
        return Version.parse(pom.split("</?version>", 3)[1]).orElseThrow();
    }

    /** Newest first. The heading of a version that is still in the making goes on with "(unreleased)". */
    private static List<Build> released() throws IOException {
        return RELEASED.matcher(Files.readString(Path.of("../CHANGELOG.md")))
                .results()
                .map(entry -> {
                    assertThat(entry.group(2))
                            .as("the format that the changelog gives for %s", entry.group(1))
                            .isNotNull();
                    return new Build(Version.parse(entry.group(1)).orElseThrow(), Integer.parseInt(entry.group(2)));
                })
                .toList();
    }

    @Test
    void theFormatRisesOnlyWithTheVersion() throws IOException {
        var build = new Build(built(), SqliteStore.FORMAT);
        assertThat(released()).isNotEmpty().allMatch(build::mayFollow, "may be followed by " + build);
    }

    @Test
    void aNewFormatUnderAReleasedVersionIsCaught() throws IOException {
        Build last = released().getFirst();
        assertThat(new Build(last.version(), last.format() + 1).mayFollow(last)).isFalse();
    }

    @Test
    void theChangelogBeginsWithTheVersionThatIsBuilt() throws IOException {
        assertThat(Files.readString(Path.of("../CHANGELOG.md"))).startsWith("# Changelog\n\n## " + built());
    }
}
