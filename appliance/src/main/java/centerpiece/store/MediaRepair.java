package centerpiece.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Finds pictures and sounds that are missing or damaged, and puts back those that an automatic backup has whole. */
public record MediaRepair(DataFolder data) {
    private static final int MAX_NAMED = 5;

    /**
     * Links the whole ones into a folder that is to be packed.
     *
     * @param uses what each is for, by its name
     * @return the same for those that are lost
     */
    public Map<String, String> linkInto(Path folder, Map<String, String> uses) throws IOException {
        Map<String, String> lost = mend(uses);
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
    public Map<String, String> mend(Map<String, String> uses) throws IOException {
        Map<String, String> lost = new TreeMap<>();
        for (Map.Entry<String, String> use : uses.entrySet()) {
            if (!isWhole(data.media().resolve(use.getKey())) && !takeFromABackup(use.getKey())) {
                lost.put(use.getKey(), use.getValue());
            }
        }
        return lost;
    }

    /** A sentence for the DM, such as "The backup has everything but the map of Inn, which is damaged or missing." */
    public static Optional<String> describe(String whole, Map<String, String> lost) {
        String names = lost.values().stream().limit(MAX_NAMED).collect(Collectors.joining("; "));
        String more = lost.size() > MAX_NAMED ? " and " + (lost.size() - MAX_NAMED) + " more" : "";
        return Optional.of(whole + " has everything but " + names + more + ", which "
                        + (lost.size() == 1 ? "is" : "are") + " damaged or missing.")
                .filter(sentence -> !lost.isEmpty());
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
