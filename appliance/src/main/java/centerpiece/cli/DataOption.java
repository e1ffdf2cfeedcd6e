package centerpiece.cli;

import centerpiece.store.DataFolder;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

public final class DataOption {
    @CommandLine.Option(
            names = "--data",
            paramLabel = "DIR",
            description = "The data folder (default: centerpiece in the user's data folder).")
    private @Nullable Path chosen;

    public DataFolder folder() {
        return new DataFolder((chosen == null ? usual() : chosen).toAbsolutePath());
    }

    private static Path usual() {
        String set = System.getenv("CENTERPIECE_DATA");
        if (set != null && !set.isEmpty()) {
            return Path.of(set);
        }
        String xdg = System.getenv("XDG_DATA_HOME");
        if (xdg != null && !xdg.isEmpty()) {
            return Path.of(xdg, "centerpiece");
        }
        String home = Objects.requireNonNullElse(System.getenv("HOME"), System.getProperty("user.home"));
        return Path.of(
                home,
                System.getProperty("os.name").startsWith("Mac") ? "Library/Application Support" : ".local/share",
                "centerpiece");
    }
}
