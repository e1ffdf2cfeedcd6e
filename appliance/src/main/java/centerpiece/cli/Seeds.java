package centerpiece.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** The files of seeds/, from inside the jar. */
public final class Seeds {
    public static final String STARTER_MAP = "adventure/map.webp";
    static final String STARTER_CAVES = "adventure/caves.webp";

    private Seeds() {}

    public static byte[] read(String name) {
        try (InputStream in = requireNonNull(Seeds.class.getResourceAsStream("/seeds/" + name), name)) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
