package centerpiece.media;

import static java.nio.charset.StandardCharsets.UTF_8;

import centerpiece.formats.FileFormat;
import centerpiece.game.Refusal;
import centerpiece.game.Words;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** libvips as a child process, so that a hostile or huge image can fail only itself. */
public final class Vips {
    public static final long MAX_PIXELS = 200_000_000;
    public static final long MAX_BYTES = 300L << 20;
    private static final int MAX_SIDE = 100_000;
    private static final long PATIENCE_MINUTES = 10;
    private static final int KILLED = 128;
    /** 3 GB, in a shell because Java cannot limit a child. */
    private static final String LIMITED = "ulimit -d 3145728 2>/dev/null; exec nice \"$@\"";

    /** From libvips 8.18, it is uhdrload that takes the Ultra HDR JPEGs of Android phones. */
    private static final Set<String> LOADERS =
            Set.of("jpegload", "uhdrload", "pngload", "webpload", "heifload", "gifload", "tiffload");

    private static final Set<String> READ_IN_STRIPS = Set.of("jpegload", "pngload", "tiffload");
    private static final Pattern SUMMARY =
            Pattern.compile(": (\\d+)x(\\d+) \\w+, \\d+ bands?, [\\w-]+, (\\w+)$", Pattern.MULTILINE);
    private static final Pattern SIDEWAYS = Pattern.compile("orientation: [5-8]");
    private static final Pattern ACCEPTED = Pattern.compile("image/(jpeg|png|webp|avif|hei[cf](-sequence)?|gif|tiff)");

    /** In pixels, as displayed. */
    public record Size(int width, int height) {}

    private record Result(int status, String output) {}

    private Vips() {}

    public static boolean reads(FileFormat format) {
        return ACCEPTED.matcher(format.mediaType()).matches();
    }

    /** Reads only the header. Refuses, with the cause, what could not be imported. */
    public static Size measure(Path image) throws IOException {
        if (Files.size(image) > MAX_BYTES) {
            throw Refusal.tooLarge("That is larger than the limit of {0} MB.", MAX_BYTES >> 20);
        }
        String file = image.toAbsolutePath().toString();
        // All fields at once, since each start of vips is a noticeable part of an import.
        String fields = run("vipsheader", "--all", file).output();
        Matcher summary = SUMMARY.matcher(fields);
        if (!summary.find() || !LOADERS.contains(summary.group(3))) {
            throw notAnImage(FileFormat.of(image));
        }
        int width = Integer.parseInt(summary.group(1));
        int height = Integer.parseInt(summary.group(2));
        if ((long) width * height > MAX_PIXELS || Math.max(width, height) > MAX_SIDE) {
            throw Refusal.tooLarge(
                    "That image is {0} by {1} pixels. The limit is {2} megapixels, and {3} pixels a side.",
                    width, height, MAX_PIXELS / 1_000_000, MAX_SIDE);
        }
        if (!READ_IN_STRIPS.contains(summary.group(3)) || fields.contains("\ninterlaced: ")) {
            FreeMemory.requireRoomForWhole((long) width * height, FreeMemory.bytes());
        }
        // Asked again by name, because a comment in the file could hold the same words.
        boolean sideways = SIDEWAYS.matcher(fields).find()
                && run("vipsheader", "-f", "orientation", file).output().strip().matches("[5-8]");
        return sideways ? new Size(height, width) : new Size(width, height);
    }

    /** Like {@link #measure}, and also decodes the image, so that a file cut short is refused. */
    public static Size check(Path image) throws IOException {
        Size size = measure(image);
        require(run("vips", "avg", image.toAbsolutePath() + "[access=sequential,fail-on=truncated]"));
        return size;
    }

    /** Writes an image upright, in sRGB and no larger than {@code side}. The target's suffix and options pick the format. */
    static void convert(Path image, String target, int side) throws IOException {
        // Without a profile an image is in sRGB already, and converting it shifts its colours. Naming an import profile
        // instead would make vips refuse grey images.
        boolean hasProfile = run(
                                "vipsheader",
                                "-f",
                                "icc-profile-data",
                                image.toAbsolutePath().toString())
                        .status()
                == 0;
        shrink(image, target, side, hasProfile ? List.of("--export-profile", "srgb") : List.of());
    }

    static void convert(Path image, String target) throws IOException {
        convert(image, target, MAX_SIDE);
    }

    /** Like {@link #convert}, for where the exact colours do not matter. */
    static void shrink(Path image, String target, int side) throws IOException {
        shrink(image, target, side, List.of());
    }

    private static void shrink(Path image, String target, int side, List<String> options) throws IOException {
        String file = image.toAbsolutePath() + "[fail-on=truncated]";
        List<String> command = new ArrayList<>(List.of(
                "vips", "thumbnail", file, target, String.valueOf(side), "--size", "down", "--fail-on", "truncated"));
        command.addAll(options);
        require(run(command.toArray(String[]::new)));
    }

    private static Refusal notAnImage(FileFormat format) {
        if (reads(format)) {
            return Refusal.invalid("That image is damaged or cut short.");
        }
        return format.refusal(
                Words.of("That is not an image."),
                Words.of(
                        format.isPdf()
                                ? "Export the page as a PNG or JPEG, or take a screenshot of it."
                                : "A picture must be a JPEG, PNG, WebP, AVIF, HEIC, GIF or TIFF."));
    }

    private static void require(Result result) throws IOException {
        String output = result.output().toLowerCase(Locale.ROOT);
        if (result.status() == 0) {
            return;
        }
        if (result.status() > KILLED || output.contains("out of memory")) {
            throw Refusal.tooLarge("The box ran out of memory on that image. Save it smaller, or as a JPEG.");
        }
        if (output.contains("no space left")) {
            throw new IOException("the card is full");
        }
        throw Refusal.invalid("That image is damaged or cut short.");
    }

    private static Result run(String... command) throws IOException {
        var builder = new ProcessBuilder(Stream.concat(Stream.of("sh", "-c", LIMITED, "sh"), Stream.of(command))
                .toList());
        builder.environment()
                .putAll(Map.of(
                        "VIPS_BLOCK_UNTRUSTED", "1", "VIPS_WARNING", "0", "VIPS_CONCURRENCY", "2", "LC_ALL", "C"));
        Process process = builder.redirectErrorStream(true).start();
        // By its handle, since Process.destroy would also close the output while it is still being read.
        var exit = process.onExit()
                .completeOnTimeout(process, PATIENCE_MINUTES, TimeUnit.MINUTES)
                .thenAccept(ended -> ended.toHandle().destroyForcibly());
        try (InputStream out = process.getInputStream()) {
            String output = new String(out.readAllBytes(), UTF_8);
            int status = process.waitFor();
            if (status == 127) {
                throw new IOException("libvips is not installed");
            }
            return new Result(status, output);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IOException("interrupted", e);
        } finally {
            exit.cancel(false);
            process.destroyForcibly();
        }
    }
}
