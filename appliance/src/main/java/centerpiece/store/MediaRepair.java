package centerpiece.store;

import centerpiece.game.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Finds pictures and sounds that are missing or damaged, and puts back those that an automatic backup has whole. */
public record MediaRepair(DataFolder data) {
    private static final int MAX_NAMED = 5;

    /**
     * Links the whole ones into a folder that is to be packed.
     *
     * @param uses what each is for, by its name
     * @return the same for those that are lost
     */
    public Map<String, Words> linkInto(Path folder, Map<String, Words> uses) throws IOException {
        Map<String, Words> lost = mend(uses);
        Path media = Files.createDirectories(folder.resolve("media"));
        for (String name : uses.keySet()) {
            if (!lost.containsKey(name)) {
                Files.createSymbolicLink(
                        media.resolve(name), data.media().resolve(name).toAbsolutePath());
            }
        }
        return lost;
    }

    /** Returns those that could not be mended. */
    public Map<String, Words> mend(Map<String, Words> uses) throws IOException {
        Map<String, Words> lost = new TreeMap<>();
        for (Map.Entry<String, Words> use : uses.entrySet()) {
            if (!isWhole(data.media().resolve(use.getKey())) && !takeFromABackup(use.getKey())) {
                lost.put(use.getKey(), use.getValue());
            }
        }
        return lost;
    }

    /** A sentence for the DM, such as "The backup has everything but the map of Inn, which is damaged or missing." */
    public static Optional<Words> describe(Words whole, Map<String, Words> lost) {
        if (lost.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(Words.of(
                lost.size() == 1
                        ? "{0} has everything but {1}, which is damaged or missing."
                        : lost.size() > MAX_NAMED
                                ? "{0} has everything but {1} and {2} more, which are damaged or missing."
                                : "{0} has everything but {1}, which are damaged or missing.",
                whole,
                Words.joined("; ", lost.values().stream().limit(MAX_NAMED).toList()),
                Math.max(0, lost.size() - MAX_NAMED)));
    }

    private boolean takeFromABackup(String name) throws IOException {
        for (DataFolder backup : new LocalBackups(data).newestFirst()) {
            if (isWhole(backup.media().resolve(name))) {
                Files.deleteIfExists(data.media().resolve(name));
                Files.createLink(data.media().resolve(name), backup.media().resolve(name));
                Disk.sync(data.media());
                return true;
            }
        }
        return false;
    }

    private static boolean isWhole(Path file) {
        try {
            return Sha256.of(Files.newInputStream(file)).equals(String.valueOf(file.getFileName()));
        } catch (IOException missingOrUnreadable) {
            return false;
        }
    }
}
