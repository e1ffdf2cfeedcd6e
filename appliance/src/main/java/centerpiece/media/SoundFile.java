package centerpiece.media;

import centerpiece.formats.FileFormat;
import centerpiece.game.Refusal;
import centerpiece.game.Words;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Pattern;

/** Tells a recording from other files by how it starts. Browsers do the decoding. */
public final class SoundFile {
    public static final long MAX_BYTES = 100L << 20;
    private static final int HEAD_BYTES = 4096;

    /** Matched against a file's first bytes, read as Latin-1. MP3 and AAC frames may follow some padding. */
    private static final Map<String, Pattern> STARTS = Map.of(
            "audio/wav", Pattern.compile("(?s)RIFF.{4}WAVE.{24}"),
            "audio/ogg", Pattern.compile("(?s)OggS.{23,300}(\\x01vorbis|OpusHead|\\x7fFLAC|fishead)"),
            "audio/flac", Pattern.compile("(?s)fLaC.{38}"),
            "audio/webm", Pattern.compile("(?s)\\x1a\\x45\\xdf\\xa3.{1,40}webm.*A_(OPUS|VORBIS)"),
            "audio/mp4", Pattern.compile("(?s).{4}ftyp(M4[AB] |mp4[12]|iso[m2-6]|dash|3gp[4-6])"),
            "audio/aac", Pattern.compile("(?s)\\x00*\\xff[\\xf0\\xf1\\xf8\\xf9].{5}"),
            // Layer III alone: Layer I's mark is also how UTF-16 text starts.
            "audio/mpeg", Pattern.compile("(?s)\\x00*\\xff[\\xe2\\xe3\\xf2\\xf3\\xfa\\xfb].{20}"));

    private SoundFile() {}

    /** The media type, or a refusal. */
    public static String type(Path file) throws IOException {
        try (FileChannel channel = FileChannel.open(file)) {
            String head = head(channel, 0);
            // An ID3 tag gives its own length in four bytes of seven bits, and may hold a large cover picture.
            long start = 0;
            for (int tags = 0; tags < 4 && head.startsWith("ID3") && head.length() >= 10; tags++) {
                start += 10 + head.substring(6, 10).chars().reduce(0, (size, next) -> size << 7 | (next & 0x7f));
                head = head(channel, start);
            }
            for (var kind : STARTS.entrySet()) {
                if (kind.getValue().matcher(head).lookingAt()) {
                    return kind.getKey();
                }
            }
        }
        Words wrong = Words.of("It is not an MP3, AAC, Ogg, WAV, FLAC or WebM recording, or it is damaged.");
        throw Refusal.invalid(FileFormat.of(file)
                .sentence()
                .map(format -> Words.sentences(format, wrong))
                .orElse(wrong));
    }

    private static String head(FileChannel channel, long from) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(HEAD_BYTES);
        channel.read(bytes, from);
        return StandardCharsets.ISO_8859_1.decode(bytes.flip()).toString();
    }
}
