package centerpiece.formats;

import centerpiece.game.Refusal;
import centerpiece.game.Words;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import org.apache.tika.metadata.Metadata;
import org.apache.tika.mime.MimeTypeException;
import org.apache.tika.mime.MimeTypes;

/** What a file is by its content, since its name can say anything. It lets a refusal name what was brought. */
public record FileFormat(String mediaType) {
    public static FileFormat of(Path file) throws IOException {
        try (InputStream in = new BufferedInputStream(Files.newInputStream(file))) {
            return of(in);
        }
    }

    static FileFormat of(byte[] content) {
        try {
            return of(new ByteArrayInputStream(content));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static FileFormat of(InputStream in) throws IOException {
        return new FileFormat(MimeTypes.getDefaultMimeTypes()
                .detect(in, new Metadata())
                .getBaseType()
                .toString());
    }

    public boolean isPdf() {
        return mediaType.equals("application/pdf");
    }

    /** A zip or an Office file, which is what a spreadsheet program saves. */
    boolean mayBeWorkbook() {
        return mediaType.matches(".*(zip|ooxml|msoffice|excel|spreadsheet).*");
    }

    /** A refusal that begins with the format, or with {@code unknown} if the content does not tell. */
    public Refusal refusal(Words unknown, Words advice) {
        return Refusal.invalid(Words.sentences(sentence().orElse(unknown), advice));
    }

    public Optional<Words> sentence() {
        return name().map(name -> Words.of("That file's format is {0}.", name));
    }

    private Optional<Words> name() {
        if (mediaType.matches(".*(ooxml|msoffice)")) {
            return Optional.of(Words.verbatim("Microsoft Office"));
        }
        if (mediaType.equals(MimeTypes.PLAIN_TEXT)) {
            return Optional.of(Words.of("plain text"));
        }
        try {
            return Optional.of(
                            MimeTypes.getDefaultMimeTypes().forName(mediaType).getExtension())
                    .filter(extension -> !extension.isEmpty() && !mediaType.equals(MimeTypes.OCTET_STREAM))
                    .map(extension -> Words.verbatim(extension.substring(1).toUpperCase(Locale.ROOT)));
        } catch (MimeTypeException e) {
            throw new IllegalStateException("Tika does not know a type that it detected", e);
        }
    }
}
