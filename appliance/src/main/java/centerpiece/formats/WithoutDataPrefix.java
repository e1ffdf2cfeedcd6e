package centerpiece.formats;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** JSON with {@code data:image/png;base64,} cut from the start of its strings, so that they stream as plain Base64. */
final class WithoutDataPrefix extends FilterInputStream {
    private static final Pattern PREFIX = Pattern.compile("data:[^\",]*;base64,");
    private static final int MAX_PREFIX = 100;

    WithoutDataPrefix(InputStream json) {
        super(new BufferedInputStream(json));
    }

    @Override
    public int read() throws IOException {
        int next = in.read();
        if (next == '"') {
            skipPrefix();
        }
        return next;
    }

    @Override
    public int read(byte[] bytes, int from, int wanted) throws IOException {
        in.mark(wanted);
        int count = in.read(bytes, from, wanted);
        for (int read = 1; read <= count; read++) {
            if (bytes[from + read - 1] == '"' && (read == count || bytes[from + read] == 'd')) {
                in.reset();
                in.skipNBytes(read);
                skipPrefix();
                return read;
            }
        }
        return count;
    }

    private void skipPrefix() throws IOException {
        in.mark(MAX_PREFIX);
        Matcher prefix = PREFIX.matcher(new String(in.readNBytes(MAX_PREFIX), ISO_8859_1));
        in.reset();
        in.skipNBytes(prefix.lookingAt() ? prefix.end() : 0);
    }
}
