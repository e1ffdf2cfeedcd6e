package centerpiece.tabletop.light;

import java.util.Arrays;
import java.util.Base64;
import java.util.function.IntFunction;
import java.util.function.ToIntFunction;
import java.util.zip.Deflater;

/**
 * A small picture over part of a scene's lattice, with a byte to a sample.
 *
 * @param left in samples, like {@code top}
 * @param step the side of a sample, in specks
 * @param data Base64 of a zlib stream. Each byte is its sample, less those to its left and above, plus the one above left.
 */
public record Raster(int left, int top, int cols, int rows, int step, String data) {
    /** Samples over the whole lattice, row by row. */
    static Raster of(byte[] samples, int across, int step) {
        int left = across;
        int right = 0;
        int top = -1;
        int bottom = 0;
        for (int row = 0, i = 0; i < samples.length; row++) {
            for (int col = 0; col < across; col++, i++) {
                if (samples[i] != 0) {
                    left = col < left ? col : left;
                    right = col < right ? right : col + 1;
                    top = top < 0 ? row : top;
                    bottom = row + 1;
                }
            }
        }
        if (top < 0) {
            return new Raster(0, 0, 0, 0, step, "");
        }
        byte[] differences = new byte[(right - left) * (bottom - top)];
        for (int row = top, out = 0; row < bottom; row++) {
            int before = 0;
            for (int i = row * across + left; i < row * across + right; i++) {
                int rise = samples[i] - (row == top ? 0 : samples[i - across]);
                differences[out++] = (byte) (rise - before);
                before = rise;
            }
        }
        return new Raster(
                left, top, right - left, bottom - top, step, Base64.getEncoder().encodeToString(deflated(differences)));
    }

    /** The finest, from this step up, whose data is no longer than this. */
    static <T> T finest(int firstStep, int maxLength, IntFunction<T> atStep, ToIntFunction<T> length) {
        for (int step = firstStep; ; ) {
            T picture = atStep.apply(step);
            int found = length.applyAsInt(picture);
            if (found <= maxLength) {
                return picture;
            }
            step *= found > 4 * maxLength ? 4 : 2;
        }
    }

    private static byte[] deflated(byte[] bytes) {
        var deflater = new Deflater();
        try {
            deflater.setInput(bytes);
            deflater.finish();
            byte[] out = new byte[bytes.length + bytes.length / 100 + 64];
            return Arrays.copyOf(out, deflater.deflate(out));
        } finally {
            deflater.end();
        }
    }
}
