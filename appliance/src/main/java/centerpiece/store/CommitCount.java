package centerpiece.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.Locale;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The file {@link DataFolder#commitCount}. It is written after each commit and not synced, so it can only lag behind. */
final class CommitCount {
    private static final Logger LOG = LoggerFactory.getLogger(CommitCount.class);

    private CommitCount() {}

    /** 0 if it is missing or unreadable, which claims nothing. */
    static long read(DataFolder data) throws IOException {
        String text = Files.exists(data.commitCount()) ? new String(Files.readAllBytes(data.commitCount()), UTF_8) : "";
        return text.matches("0\\d{17}\n") ? Long.parseLong(text.strip()) : 0;
    }

    /** In place and always of one length, so that a full card does not stop it. */
    static void write(DataFolder data, long commits) {
        try {
            Files.writeString(
                    data.commitCount(),
                    String.format(Locale.ROOT, "%018d\n", commits),
                    StandardOpenOption.CREATE,
                    StandardOpenOption.WRITE);
        } catch (IOException e) {
            LOG.warn("The count of commits was not written: {}", e.toString());
        }
    }
}
