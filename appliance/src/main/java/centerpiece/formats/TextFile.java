package centerpiece.formats;

import centerpiece.game.Refusal;
import centerpiece.game.Words;
import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.charset.Charset;
import java.util.regex.Pattern;
import org.mozilla.universalchardet.ReaderFactory;

/** A roster or a deck as text, in whatever encoding it was saved. */
public final class TextFile {
    public static final int MAX_BYTES = 4 << 20;

    private static final Pattern CODE_FENCE = Pattern.compile("(?m)^```[a-z]*$");

    /** PDF and RTF may be all text, but not text that a person wrote. */
    private static final Pattern DOCUMENT = Pattern.compile("%PDF-|\\{\\\\rtf");

    private TextFile() {}

    public static String read(byte[] bytes) {
        requireWithinLimit(bytes.length);
        var text = new StringWriter();
        try (Reader reader = ReaderFactory.createBufferedReader(bytes, Charset.forName("windows-1252"))) {
            reader.transferTo(text);
        } catch (IOException | IllegalArgumentException e) {
            throw Refusal.invalid("The file's encoding cannot be read. Save it as UTF-8.");
        }
        if (text.getBuffer().indexOf("\0") >= 0
                || DOCUMENT.matcher(text.getBuffer()).lookingAt()) {
            FileFormat format = FileFormat.of(bytes);
            throw format.refusal(
                    Words.of("This is not a text file."),
                    Words.of(
                            format.mayBeWorkbook()
                                    ? "From a spreadsheet, save it as CSV."
                                    : "A roster or a deck must be plain text, CSV or JSON."));
        }
        // A list that is copied out of a chat comes with these lines round it. Line numbers stay as they were.
        return CODE_FENCE.matcher(text.getBuffer()).replaceAll("");
    }

    public static void requireWithinLimit(long size) {
        if (size > MAX_BYTES) {
            throw Refusal.tooLarge("A roster or a deck may be up to {0} MB.", MAX_BYTES >> 20);
        }
    }
}
