package centerpiece.media;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SoundFileTest {
    @TempDir
    Path folder;

    private String type(String start) throws IOException {
        return SoundFile.type(
                Files.writeString(folder.resolve("file"), start + "U".repeat(100), StandardCharsets.ISO_8859_1));
    }

    @Test
    void eachFormatIsKnownByItsStart() throws IOException {
        assertThat(type("RIFF1234WAVEfmt ")).isEqualTo("audio/wav");
        assertThat(type("OggS" + "\0".repeat(24) + "\1vorbis")).isEqualTo("audio/ogg");
        assertThat(type("OggS" + "\0".repeat(24) + "OpusHead")).isEqualTo("audio/ogg");
        assertThat(type("\0\0\0\40ftypM4A ")).isEqualTo("audio/mp4");
        assertThat(type("fLaC")).isEqualTo("audio/flac");
        assertThat(type("\032\105\337\243....webm....A_OPUS")).isEqualTo("audio/webm");
        assertThat(type("\377\361")).isEqualTo("audio/aac");
        assertThat(type("\377\373")).isEqualTo("audio/mpeg");
    }

    @Test
    void aLongTagAndItsPaddingArePassedOver() throws IOException {
        assertThat(type("ID3\4\0\0\0\1\0\0" + "x".repeat(1 << 14) + "\0\0\0\377\373"))
                .isEqualTo("audio/mpeg");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "RIFF1234WEBP",
                "\0\0\0\40ftypheic",
                "\377\330\377",
                "\377\376t\0",
                "ID3\4\0\0\177\177\177\177"
            })
    void otherFilesAreRefused(String start) {
        assertThatThrownBy(() -> type(start)).hasMessageContaining("not an MP3");
    }
}
