package centerpiece.media;

import centerpiece.store.Disk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;

/** Which cached pyramids to give up so that they do not fill the card. They are lossless, and far larger than a JPEG. */
final class Pyramids {
    /** Whatever their size: the live scene, the one on the desk and the one just made. */
    private static final int ALWAYS_KEPT = 3;

    private final Path cache;
    private final long maxBytes;
    private final AtomicLong uses = new AtomicLong();
    /** Counted, because the Pi's clock may be years off. One that was not used since the start has no entry. */
    private final Map<Path, Long> lastUse = new ConcurrentHashMap<>();

    Pyramids(Path cache, long maxBytes) {
        this.cache = cache;
        this.maxBytes = maxBytes;
    }

    void used(Path pyramid) {
        lastUse.put(pyramid, uses.incrementAndGet());
    }

    /** Those that no longer fit once the ones used more lately are counted. */
    List<Path> overLimit() throws IOException {
        Map<Path, Long> order = Map.copyOf(lastUse);
        List<Path> latestFirst = Disk.list(cache).stream()
                .filter(Files::isDirectory)
                .sorted(Comparator.comparingLong(pyramid -> -order.getOrDefault(pyramid, 0L)))
                .toList();
        long bytes = 0;
        for (int kept = 0; kept < latestFirst.size(); kept++) {
            try (Stream<Path> files = Files.walk(latestFirst.get(kept))) {
                bytes += files.mapToLong(file -> file.toFile().length()).sum();
            }
            if (bytes > maxBytes && kept >= ALWAYS_KEPT) {
                return latestFirst.subList(kept, latestFirst.size());
            }
        }
        return List.of();
    }
}
