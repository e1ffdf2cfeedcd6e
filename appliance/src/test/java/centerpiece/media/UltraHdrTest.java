package centerpiece.media;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import centerpiece.cli.Main;
import centerpiece.testing.Scripts;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@EnabledOnOs(OS.LINUX)
class UltraHdrTest {
    @TempDir
    Path root;

    /** Debian's libvips is older, so its answer is changed to that of 8.18. */
    @Test
    void aPhotoThatLibvipsGivesToUhdrloadIsRead() throws IOException {
        Path photo = root.resolve("photo.jpg");
        ImageIO.write(new BufferedImage(640, 480, BufferedImage.TYPE_INT_RGB), "jpg", photo.toFile());
        var scripts = new Scripts(root);
        scripts.standIn("vipsheader", "set -o pipefail; PATH=${PATH#*:} vipsheader \"$@\" | sed s/jpegload/uhdrload/");
        var check = new ProcessBuilder(
                System.getProperty("java.home") + "/bin/java",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "check",
                photo.toString());
        check.environment().putAll(scripts.environment);
        assertThat(check.redirectErrorStream(true).start().getInputStream())
                .asString(UTF_8)
                .contains("640")
                .doesNotContain("damaged");
    }
}
