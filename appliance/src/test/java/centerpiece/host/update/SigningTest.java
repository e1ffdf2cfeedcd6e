package centerpiece.host.update;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import centerpiece.game.Refusal;
import centerpiece.store.DataFolder;
import centerpiece.store.LocalBackups;
import centerpiece.testing.Jars;
import centerpiece.testing.TestDaemon;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SigningTest {
    @TempDir
    Path root;

    private DataFolder data;
    private Path keys;
    private byte[] plain;

    @BeforeEach
    void makeABox() throws IOException {
        new TestDaemon(root.resolve("data")).close();
        data = new DataFolder(root.resolve("data"));
        Jars.installPackage(root, "1.0.0");
        keys = Files.createDirectory(root.resolve("usr/share/centerpiece/keys"));
        plain = Jars.release("2.0.0", "1.0.0");
    }

    /** Signs with a new key, whose public half goes into that folder. */
    private byte[] signed(String maker, Path folder) throws IOException {
        KeyFiles.make(root.resolve(maker + ".key"), folder.resolve(maker + ".pem"));
        Path signed = root.resolve("signed.jar");
        Signing.sign(
                Files.write(root.resolve("plain.jar"), plain),
                KeyFiles.privateKey(root.resolve(maker + ".key")),
                signed);
        return Files.readAllBytes(signed);
    }

    private Updater start() throws IOException {
        return new Updater(data, new LocalBackups(data), root, new Version(1, 0, 0));
    }

    private String offer(byte[] file) throws IOException {
        return start().offer(Files.write(data.spool().resolve("upload"), file)).version();
    }

    private void assertRefused(byte[] file, String cause) {
        assertThatThrownBy(() -> offer(file)).isInstanceOf(Refusal.class).hasMessageContaining(cause);
    }

    @Test
    void anyOfThePackagesKeysWillDoAndNoOther() throws IOException {
        for (byte[] file : List.of(signed("old", keys), signed("new", keys))) {
            assertThat(offer(file)).isEqualTo("2.0.0");
        }
        assertThat(start().status().signedOnly()).isTrue();
        assertRefused(signed("forger", root), "not signed by this box's makers");
        assertRefused(plain, "is not signed");
    }

    @Test
    void noByteCanBeChangedAddedOrLeftOff() throws IOException {
        byte[] good = signed("ours", keys);
        for (int at = 0; at < good.length; at++) {
            byte[] bad = good.clone();
            bad[at] ^= 1;
            assertRefused(bad, "not signed");
        }
        assertRefused(Arrays.copyOf(good, good.length + 1), "not signed");
        assertRefused(Arrays.copyOf(good, good.length - 1), "not signed");
        assertRefused(Arrays.copyOfRange(good, 1, good.length), "not signed");
    }

    @Test
    void nothingIsReadOfAFileUntilItsSignatureHolds() throws IOException {
        signed("ours", keys);
        for (byte[] unfit : List.of(new byte[0], "no zip".getBytes(UTF_8), Jars.release("0.0.1", "9.0.0"))) {
            assertRefused(unfit, "is not signed");
        }
    }

    @Test
    void aBoxWithNoKeyTakesBothKindsAndKnowsThatItCannotTell() throws IOException {
        assertThat(offer(plain)).isEqualTo("2.0.0");
        assertThat(offer(signed("anyone", root))).isEqualTo("2.0.0");
        assertThat(start().status().signedOnly()).isFalse();
    }

    @Test
    void aDamagedKeyLetsNothingIn() throws IOException {
        Files.writeString(keys.resolve("ours.pem"), "");
        assertRefused(plain, "no update can be checked");
    }

    @Test
    void aKeyIsPrivateAndNeverWrittenOver() throws IOException {
        signed("ours", keys);
        assertThat(Files.getPosixFilePermissions(root.resolve("ours.key")))
                .allMatch(may -> may.name().startsWith("OWNER"));
        assertThatThrownBy(() -> signed("ours", root)).hasMessageContaining("exists already");
    }

    @ParameterizedTest
    @CsvSource({
        "ours.key, missing/ours.pem, There is no folder",
        "missing/ours.key, ours.pem, There is no folder",
        "project/ours.key, project/systemd/keys/ours.pem, inside the project",
        "project/systemd/keys/ours.pem, ours.key, inside the project",
        "link/ours.key, ours.pem, inside the project",
        "ours.key, project/systemd/keys/ours.pub, ends in .pem",
        "ours.pem, ./ours.pem, a name of its own"
    })
    void aSlipInMakingKeysLeavesNeitherHalf(String privateName, String publicName, String cause) throws IOException {
        Files.createSymbolicLink(root.resolve("link"), Files.createDirectories(root.resolve("project/systemd/keys")));
        assertThatThrownBy(() -> KeyFiles.make(root.resolve(privateName), root.resolve(publicName)))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining(cause);
        assertThat(root.resolve(privateName)).doesNotExist();
        assertThat(root.resolve(publicName)).doesNotExist();
    }
}
