package centerpiece.media;

import centerpiece.game.Refusal;
import centerpiece.store.DataFolder;
import centerpiece.store.Disk;
import centerpiece.store.Sha256;
import centerpiece.store.WorkFolder;
import centerpiece.tabletop.state.Media;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;

/** Originals, named by their content, and the renditions cached beside them. vips runs for one image at a time. */
public final class MediaStore {
    /** An upload is stored a little before a row names it. */
    private static final Duration GRACE = Duration.ofHours(1);
    /** So that requests waiting on vips never take all of the web server's threads. */
    private static final int MAX_WAITING = 12;

    private static final long MAX_PYRAMID_BYTES = 4L << 30;

    public record Stored(String media, int width, int height) {}

    public record StoredMap(Stored image, FoundGrid found) {}

    private interface UploadWork<T> {
        T run(Vips.Size size, String name) throws IOException;
    }

    private interface Work<T> {
        T run() throws IOException;
    }

    private final DataFolder data;
    private final Pyramids pyramids;
    private final ReentrantLock workbench = new ReentrantLock(true);

    public MediaStore(DataFolder data) {
        this(data, MAX_PYRAMID_BYTES);
    }

    MediaStore(DataFolder data, long maxPyramidBytes) {
        this.data = data;
        this.pyramids = new Pyramids(data.cache(), maxPyramidBytes);
    }

    /** Takes a spooled upload, which is gone afterwards either way. Making the rendition proves that it decodes. */
    public Stored add(Path upload, Rendition use) throws IOException {
        return take(upload, (size, name) -> store(upload, size, name, use));
    }

    /** Like {@link #add}, and looks for the map's grid while its tiles are made. {@code title} is the name that it came under. */
    public StoredMap addMap(Path upload, String title) throws IOException {
        return take(upload, (size, name) -> {
            try (var work = WorkFolder.in(data)) {
                GreyPicture grey = GreyPicture.of(upload, work.path());
                var grid = CompletableFuture.supplyAsync(() -> FoundGrid.in(grey, size, title));
                return new StoredMap(store(upload, size, name, Rendition.TILES), grid.join());
            }
        });
    }

    /** Takes a file that is checked already, and needs no rendition yet. */
    public void keep(Path file, String name) throws IOException {
        inTurn(() -> publish(file, name));
    }

    /** Stores an image that ships in the jar. */
    public void install(String name, Supplier<byte[]> content) throws IOException {
        if (!Files.exists(data.media().resolve(name))) {
            Disk.publish(
                    Files.write(data.spool().resolve(name), content.get()),
                    data.media().resolve(name));
        }
    }

    /** The cached rendition, made now if it is not there. */
    public Path rendition(String name, Rendition use) throws IOException {
        Path original = data.media().resolve(name);
        if (!Media.isName(name) || !Files.exists(original)) {
            throw Refusal.missing("image");
        }
        if (use == Rendition.TILES) {
            pyramids.used(cached(name, use));
        }
        return Files.exists(cached(name, use)) ? cached(name, use) : inTurn(() -> render(original, name, use));
    }

    /** Makes a damaged pyramid again. Every screen meets the damage at once, so each first looks whether it is still there. */
    Path mend(Tile tile) throws IOException {
        return inTurn(() -> {
            Path pyramid = cached(tile.media(), Rendition.TILES);
            try {
                tile.read(pyramid);
            } catch (IOException stillDamaged) {
                drop(pyramid);
            }
            return render(data.media().resolve(tile.media()), tile.media(), Rendition.TILES);
        });
    }

    /** Deletes old originals that are not wanted, and renditions that are outdated or whose originals are gone. */
    public void sweep(Supplier<Set<String>> wanted) throws IOException {
        if (!workbench.tryLock()) {
            return;
        }
        try {
            Set<String> names = wanted.get();
            Instant old = Instant.now().minus(GRACE);
            for (Path original : Disk.list(data.media())) {
                String name = original.getFileName().toString();
                if (Media.isName(name)
                        && !names.contains(name)
                        && Files.getLastModifiedTime(original).toInstant().isBefore(old)) {
                    Files.delete(original);
                }
            }
            for (Path rendition : Disk.list(data.cache())) {
                String name = rendition.getFileName().toString().replaceFirst("\\..*", "");
                boolean current = Arrays.stream(Rendition.values())
                        .anyMatch(use -> cached(name, use).equals(rendition));
                if (Media.isName(name) && !(current && Files.exists(data.media().resolve(name)))) {
                    drop(rendition);
                }
            }
        } finally {
            workbench.unlock();
        }
    }

    private <T> T take(Path upload, UploadWork<T> work) throws IOException {
        try {
            Vips.Size size = Vips.measure(upload);
            String name = Sha256.of(Files.newInputStream(upload));
            return inTurn(() -> work.run(size, name));
        } finally {
            Files.deleteIfExists(upload);
        }
    }

    private Stored store(Path upload, Vips.Size size, String name, Rendition use) throws IOException {
        render(upload, name, use);
        return new Stored(publish(upload, name), size.width(), size.height());
    }

    private String publish(Path file, String name) throws IOException {
        Files.setLastModifiedTime(file, FileTime.from(Instant.now()));
        Disk.publish(file, data.media().resolve(name));
        return name;
    }

    private Path cached(String name, Rendition use) {
        return data.cache().resolve(name + "." + use.suffix);
    }

    private Path render(Path original, String name, Rendition use) throws IOException {
        Path target = cached(name, use);
        if (!Files.exists(target)) {
            try (var work = WorkFolder.in(data)) {
                Files.createDirectories(data.cache());
                Disk.publish(use.make(original, work.path()), target);
            }
            if (use == Rendition.TILES) {
                pyramids.used(target);
                for (Path stale : pyramids.overLimit()) {
                    drop(stale);
                }
            }
        }
        return target;
    }

    /** By way of the spool, so that half a pyramid is never left under its name. */
    private void drop(Path rendition) throws IOException {
        if (Files.exists(rendition)) {
            try (var bin = WorkFolder.in(data)) {
                Files.move(rendition, bin.resolve("old"), StandardCopyOption.ATOMIC_MOVE);
            }
        }
    }

    private <T> T inTurn(Work<T> work) throws IOException {
        if (workbench.getQueueLength() >= MAX_WAITING) {
            throw Refusal.notNow("The box is busy with other images. Try again in a moment.");
        }
        workbench.lock();
        try {
            return work.run();
        } finally {
            workbench.unlock();
        }
    }
}
