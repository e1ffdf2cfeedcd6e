package centerpiece.store;

import centerpiece.game.Refusal;
import centerpiece.game.Wording;
import centerpiece.game.Words;
import java.io.BufferedOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.security.DigestInputStream;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A folder as one file: a zip with a list of its files' sizes and digests. Backups and campaigns travel in it. */
public final class Archive {
    public static final long MAX_BYTES = 8L << 30;
    static final int MAX_FILES = 20_000;

    private static final String LIST = "centerpiece.json";
    private static final int MAX_LIST_BYTES = 8 << 20;
    private static final Pattern NAME = Pattern.compile("(?!media$)[a-z][a-z.]{0,40}");
    private static final Pattern MEDIA = Pattern.compile("media/[0-9a-f]{64}");
    private static final JsonMapper JSON = JsonMapper.builder().build();

    record Item(String name, long size, String sha256) {}

    record Contents(String kind, int format, List<Item> files) {}

    private Archive() {}

    /** Takes the files in the folder and in its media folder. {@code kind} says what it is, such as "backup". */
    public static void pack(String kind, Path folder, OutputStream out) throws IOException {
        var zip = new ZipOutputStream(new BufferedOutputStream(out, 1 << 16));
        List<Item> items = new ArrayList<>();
        for (Path file : files(folder)) {
            String name = folder.relativize(file).toString();
            // Pictures and sounds are compressed already.
            zip.setLevel(name.startsWith("media/") ? Deflater.NO_COMPRESSION : Deflater.BEST_SPEED);
            zip.putNextEntry(new ZipEntry(name));
            var digesting = new DigestOutputStream(zip, Sha256.start());
            long size = Files.copy(file, digesting);
            items.add(new Item(
                    name,
                    size,
                    HexFormat.of().formatHex(digesting.getMessageDigest().digest())));
        }
        zip.putNextEntry(new ZipEntry(LIST));
        zip.write(JSON.writeValueAsBytes(new Contents(kind, SqliteStore.FORMAT, items)));
        zip.finish();
        zip.flush();
    }

    public static List<Path> files(Path folder) throws IOException {
        return Stream.concat(Disk.list(folder).stream(), Disk.list(folder.resolve("media")).stream())
                .filter(Files::isRegularFile)
                .toList();
    }

    /**
     * Fills an empty folder with checked and synced files, or refuses with the cause. A picture that was damaged before it was
     * packed is left out. Returns the format that the files are in.
     */
    public static int unpack(@Wording String kind, Path archive, Path folder) throws IOException {
        Files.createDirectories(folder.resolve("media"));
        try (var zip = new ZipFile(archive.toFile())) {
            Contents contents = list(kind, zip);
            List<Item> items = contents.files();
            long total = items.stream().mapToLong(Item::size).sum();
            if (total > MAX_BYTES || total > Files.getFileStore(folder).getUsableSpace()) {
                throw Refusal.tooLarge(
                        "That {0} needs {1} MB, which is more than the box has room for.", Words.of(kind), total >> 20);
            }
            for (Item item : items) {
                if (!extract(zip, item, folder.resolve(item.name()))) {
                    throw Refusal.invalid(
                            "That {0} is damaged: {1} is missing or has changed.", Words.of(kind), item.name());
                }
                if (item.name().startsWith("media/") && !item.name().equals("media/" + item.sha256())) {
                    Files.delete(folder.resolve(item.name()));
                }
            }
            return contents.format();
        } catch (ZipException | EOFException | JacksonException | IllegalArgumentException e) {
            throw Refusal.invalid("That is not a Centerpiece {0}, or it is damaged or cut short.", Words.of(kind));
        }
    }

    private static Contents list(@Wording String kind, ZipFile zip) throws IOException {
        ZipEntry entry = zip.getEntry(LIST);
        if (entry == null) {
            throw Refusal.invalid("That is a zip file, but not a Centerpiece {0}.", Words.of(kind));
        }
        JsonNode contents = JSON.readTree(zip.getInputStream(entry).readNBytes(MAX_LIST_BYTES));
        String found = contents.path("kind").stringValue("");
        if (!found.equals(kind)) {
            throw found.matches("[a-z]{1,20}")
                    ? Refusal.invalid("That is a {0}, not a {1}.", found, Words.of(kind))
                    : Refusal.invalid("That is not a Centerpiece {0}.", Words.of(kind));
        }
        if (contents.path("format").asInt(0) > SqliteStore.FORMAT) {
            throw Refusal.invalid("That {0} is from a newer Centerpiece. Upgrade this box first.", Words.of(kind));
        }
        if (contents.path("files").size() > MAX_FILES) {
            throw Refusal.tooLarge("That {0} has over {1} files.", Words.of(kind), MAX_FILES);
        }
        Map<String, Item> items = new LinkedHashMap<>();
        for (JsonNode file : contents.path("files")) {
            var item = new Item(
                    file.path("name").stringValue(""),
                    file.path("size").asLong(-1),
                    file.path("sha256").stringValue(""));
            boolean named = NAME.matcher(item.name()).matches()
                    || MEDIA.matcher(item.name()).matches();
            boolean sound = named && item.size() >= 0 && item.size() <= MAX_BYTES;
            if (!sound || items.put(item.name(), item) != null) {
                throw Refusal.invalid("That {0} is damaged: its list of files cannot be right.", Words.of(kind));
            }
        }
        return new Contents(kind, Math.max(1, contents.path("format").asInt(1)), List.copyOf(items.values()));
    }

    /** Writes no more than the stated size, whatever the entry inflates to. */
    private static boolean extract(ZipFile zip, Item item, Path target) throws IOException {
        ZipEntry entry = zip.getEntry(item.name());
        if (entry == null) {
            return false;
        }
        MessageDigest digest = Sha256.start();
        try (var in = Channels.newChannel(new DigestInputStream(zip.getInputStream(entry), digest));
                var out = FileChannel.open(target, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
            out.transferFrom(in, 0, item.size());
            out.force(true);
        }
        return HexFormat.of().formatHex(digest.digest()).equals(item.sha256());
    }
}
