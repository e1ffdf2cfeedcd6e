package centerpiece.store;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.LongSupplier;

/** Keeps the daemon able to start and save on a full card, so that the DM can download a backup and delete things. */
public final class CardSpace {
    private static final int RESERVE_BYTES = 4 << 20;

    /** With less than this, SQLite may be unable to open its log. */
    private static final long FULL_BYTES = 512 << 10;

    private final DataFolder data;
    private final LongSupplier free;

    public CardSpace(DataFolder data) {
        this(data, data.root().toFile()::getUsableSpace);
    }

    CardSpace(DataFolder data, LongSupplier free) {
        this.data = data;
        this.free = free;
    }

    /** Whether there is so little room that the reserve is spent, or could not be made. */
    public boolean isNearlyFull() {
        return !Files.exists(data.reserve()) && free.getAsLong() < 3L * RESERVE_BYTES;
    }

    /** Gives up the reserve when the card is full, then the tiles, which can be made again, then older backups. */
    public void makeRoom() throws IOException {
        List<Path> spare = new ArrayList<>(List.of(data.reserve()));
        spare.addAll(Disk.list(data.cache()));
        new LocalBackups(data)
                .newestFirst().stream().skip(1).toList().reversed().forEach(backup -> spare.add(backup.root()));
        for (Path path : spare) {
            if (free.getAsLong() < FULL_BYTES) {
                Disk.deleteTree(path);
            }
        }
    }

    public void keepReserve() throws IOException {
        if (!Files.exists(data.reserve()) && !isNearlyFull()) {
            try (OutputStream out = Files.newOutputStream(data.reserve())) {
                byte[] block = new byte[1 << 16];
                for (int written = 0; written < RESERVE_BYTES; written += block.length) {
                    out.write(block);
                }
            }
        }
    }

    /** On a nearly full card, a deleted picture must leave the automatic backups too, or deleting it frees nothing. */
    public void dropDeletedMedia(Set<String> wanted) throws IOException {
        for (DataFolder backup : new LocalBackups(data).newestFirst()) {
            for (Path file : Disk.list(backup.media())) {
                if (!wanted.contains(String.valueOf(file.getFileName()))) {
                    Files.deleteIfExists(file);
                }
            }
        }
    }
}
