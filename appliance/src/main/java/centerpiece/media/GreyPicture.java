package centerpiece.media;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A picture's brightness, small enough to search. */
final class GreyPicture {
    private static final int MAX_SIDE = 3000;
    private static final Pattern HEADER = Pattern.compile("P5\\s+(?:#.*\\s+)*(\\d+)\\s+(\\d+)\\s+(\\d+)\\s");

    final int width;
    final int height;
    private final byte[] file;
    private final int start;
    private final int bytesAPixel;

    private GreyPicture(byte[] file) throws IOException {
        Matcher header = HEADER.matcher(new String(file, 0, Math.min(file.length, 200), ISO_8859_1));
        if (!header.lookingAt()) {
            throw new IOException("libvips did not write a grey picture");
        }
        this.file = file;
        width = Integer.parseInt(header.group(1));
        height = Integer.parseInt(header.group(2));
        bytesAPixel = Integer.parseInt(header.group(3)) > 255 ? 2 : 1;
        start = header.end();
    }

    static GreyPicture of(Path image, Path folder) throws IOException {
        Path grey = folder.resolve("grey.pgm");
        Vips.shrink(image, grey + "[background=255,strip]", MAX_SIDE);
        return new GreyPicture(Files.readAllBytes(grey));
    }

    /** From 0 to 255. */
    int at(int x, int y) {
        return file[start + (y * width + x) * bytesAPixel] & 0xff;
    }
}
