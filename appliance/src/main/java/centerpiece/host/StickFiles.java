package centerpiece.host;

import centerpiece.game.Refusal;
import centerpiece.store.Archive;
import centerpiece.store.Disk;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.IntConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The backups at the top of a USB stick. They are numbered, because the Pi's clock may be years off, and never deleted. */
public record StickFiles(UsbStick stick) {
    private static final String ENDING = ".centerpiece";
    private static final String DRAFT = "centerpiece-unfinished-backup";
    private static final Pattern NUMBERED = Pattern.compile("box-backup-(\\d{1,8})\\b.*");
    private static final int SYNC_BYTES = 8 << 20;

    public record Saved(String name, long bytes) {}

    /** Downloaded backups that someone copied here come after the box's own. A Mac's hidden files are left out. */
    public List<Saved> newestFirst() throws IOException {
        List<Saved> found = new ArrayList<>();
        for (Path file : Disk.list(stick.folder()).reversed()) {
            String name = String.valueOf(file.getFileName());
            if (name.endsWith(ENDING) && !name.startsWith(".") && Files.isRegularFile(file)) {
                found.add(new Saved(name, Files.size(file)));
            }
        }
        return found;
    }

    public Path named(String name) throws IOException {
        if (newestFirst().stream().noneMatch(saved -> saved.name().equals(name))) {
            throw Refusal.missing("backup on the USB stick");
        }
        return stick.folder().resolve(name);
    }

    /** Packs a folder into a new file, which has a backup's name only once it is whole. Returns that name. */
    public String add(String kind, Path folder, @Nullable String date, IntConsumer percent) throws IOException {
        Path draft = stick.folder().resolve(DRAFT);
        Files.deleteIfExists(draft);
        long size = 0;
        for (Path file : Archive.files(folder)) {
            size += Files.size(file);
        }
        requireRoom(size);
        String name =
                String.format(Locale.ROOT, "box-backup-%03d%s%s", nextNumber(), date == null ? "" : "-" + date, ENDING);
        try {
            try (var channel = FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                Archive.pack(kind, folder, new Synced(channel, size, percent));
            }
            Disk.publish(draft, stick.folder().resolve(name));
        } finally {
            Files.deleteIfExists(draft);
        }
        return name;
    }

    private void requireRoom(long size) throws IOException {
        long free = Files.getFileStore(stick.folder()).getUsableSpace();
        if (size > stick.largestFile()) {
            throw Refusal.tooLarge("The backup is over 4 GB, which needs a stick that is formatted as exFAT.");
        }
        if (size > free) {
            throw Refusal.tooLarge(
                    "The backup needs {0} MB, and the USB stick has {1} MB free.",
                    Math.ceilDiv(size, 1 << 20), free >> 20);
        }
    }

    private int nextNumber() throws IOException {
        return 1
                + newestFirst().stream()
                        .map(saved -> NUMBERED.matcher(saved.name()))
                        .filter(Matcher::matches)
                        .mapToInt(name -> Integer.parseInt(name.group(1)))
                        .max()
                        .orElse(0);
    }

    /** Syncs as it goes, so that the progress is the stick's and not the memory's. */
    private static final class Synced extends FilterOutputStream {
        private final FileChannel channel;
        private final long size;
        private final IntConsumer percent;
        private long synced;

        Synced(FileChannel channel, long size, IntConsumer percent) {
            super(Channels.newOutputStream(channel));
            this.channel = channel;
            this.size = size;
            this.percent = percent;
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            out.write(bytes, offset, length);
            if (channel.position() - synced >= SYNC_BYTES) {
                channel.force(false);
                synced = channel.position();
                percent.accept((int) Math.min(99, 100 * synced / size));
            }
        }
    }
}
