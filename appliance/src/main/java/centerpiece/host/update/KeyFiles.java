package centerpiece.host.update;

import static java.nio.charset.StandardCharsets.US_ASCII;

import centerpiece.game.Refusal;
import centerpiece.store.Disk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.Key;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;

/** The keys that sign updates, as the PEM files that OpenSSL also reads and writes. */
public final class KeyFiles {
    static final String ALGORITHM = "Ed25519";

    private KeyFiles() {}

    public static void make(Path privateFile, Path publicFile) throws IOException {
        for (Path file : List.of(privateFile, publicFile)) {
            if (Files.exists(file)) {
                throw Refusal.invalid("{0} exists already, and a key is never written over.", file);
            }
            if (!Files.isDirectory(folderOf(file))) {
                throw Refusal.invalid("There is no folder {0}.", folderOf(file));
            }
        }
        for (Path folder = folderOf(privateFile).toRealPath(); folder != null; folder = folder.getParent()) {
            if (Files.isDirectory(folder.resolve("systemd/keys"))) {
                throw Refusal.invalid(
                        "{0} is inside the project, where a private key could be committed. Name the private key first, somewhere else.",
                        privateFile);
            }
        }
        if (!isPublicName(publicFile)
                || publicFile
                        .toAbsolutePath()
                        .normalize()
                        .equals(privateFile.toAbsolutePath().normalize())) {
            throw Refusal.invalid("The public key needs a name of its own that ends in .pem, or no box would read it.");
        }
        try {
            KeyPair pair = KeyPairGenerator.getInstance(ALGORITHM).generateKeyPair();
            Disk.write(privateFile.toAbsolutePath(), pem("PRIVATE", pair.getPrivate()), "rw-------");
            Disk.write(publicFile.toAbsolutePath(), pem("PUBLIC", pair.getPublic()), "rw-r--r--");
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }

    public static PrivateKey privateKey(Path file) throws IOException {
        try {
            return KeyFactory.getInstance(ALGORITHM).generatePrivate(new PKCS8EncodedKeySpec(contents(file)));
        } catch (GeneralSecurityException | IllegalArgumentException e) {
            throw Refusal.invalid("{0} is not an Ed25519 private key.", file);
        }
    }

    /** A damaged one is refused, and not skipped, which could leave a box that takes anything. */
    public static List<PublicKey> publicKeys(Path folder) throws IOException {
        List<PublicKey> keys = new ArrayList<>();
        for (Path file : in(folder)) {
            try {
                keys.add(KeyFactory.getInstance(ALGORITHM).generatePublic(new X509EncodedKeySpec(contents(file))));
            } catch (GeneralSecurityException | IllegalArgumentException e) {
                throw Refusal.invalid("{0} is not an Ed25519 public key, so no update can be checked.", file);
            }
        }
        return keys;
    }

    static List<Path> in(Path folder) throws IOException {
        return Disk.list(folder).stream().filter(KeyFiles::isPublicName).toList();
    }

    private static boolean isPublicName(Path file) {
        return file.toString().endsWith(".pem");
    }

    private static Path folderOf(Path file) {
        return file.toAbsolutePath().resolveSibling("");
    }

    private static byte[] contents(Path file) throws IOException {
        return Base64.getDecoder()
                .decode(new String(Files.readAllBytes(file), US_ASCII).replaceAll("-----[A-Z ]+-----|\\s", ""));
    }

    private static String pem(String kind, Key key) {
        String text = Base64.getEncoder().encodeToString(key.getEncoded());
        return "-----BEGIN " + kind + " KEY-----\n" + text + "\n-----END " + kind + " KEY-----\n";
    }
}
