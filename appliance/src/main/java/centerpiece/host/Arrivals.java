package centerpiece.host;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.LongSupplier;

/** Tells which devices are on the hotspot and have opened no page, as when mobile data or a VPN takes their traffic. */
final class Arrivals {
    static final long PATIENCE_MS = 20_000;

    private final Path neighbours;
    private final LongSupplier clock;
    private final Set<String> visitors = ConcurrentHashMap.newKeySet();
    /** By hardware address, and kept after it leaves: a phone that sleeps and comes back is not lost. */
    private final Set<String> arrived = new HashSet<>();

    private final Map<String, Long> joinedAt = new HashMap<>();
    private boolean looked;

    Arrivals(Path root, LongSupplier clock) {
        this.neighbours = root.resolve("proc/net/arp");
        this.clock = clock;
    }

    /** Any thread may call it. */
    void noteVisit(String address) {
        if (visitors.size() < 1000) {
            visitors.add(address);
        }
    }

    /** Takes the hardware addresses of those who are on the hotspot now. */
    int strays(List<String> stations) throws IOException {
        if (!looked) {
            // They joined before this daemon started, and may well have played under the last.
            arrived.addAll(stations);
            looked = true;
        }
        Set<String> heard = Set.copyOf(visitors);
        if (!heard.isEmpty() && Files.exists(neighbours)) {
            for (String line : Files.readAllLines(neighbours)) {
                String[] columns = line.split(" +", -1);
                if (columns.length > 3 && heard.contains(columns[0])) {
                    arrived.add(columns[3]);
                }
            }
        }
        // An address may go to another device later.
        visitors.removeAll(heard);
        long now = clock.getAsLong();
        stations.forEach(station -> joinedAt.putIfAbsent(station, now));
        joinedAt.keySet().removeIf(station -> arrived.contains(station) || !stations.contains(station));
        return (int) joinedAt.values().stream()
                .filter(since -> now - since >= PATIENCE_MS)
                .count();
    }
}
