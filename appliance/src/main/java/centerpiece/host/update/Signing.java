package centerpiece.host.update;

import static java.nio.charset.StandardCharsets.US_ASCII;

import centerpiece.game.Refusal;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.Signature;
import java.security.SignatureException;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * An Ed25519 signature as a jar's zip comment, which is the last bytes of the file. It covers every byte before it, and is
 * found without reading the file as a zip. To Java, and to a box that checks nothing, the jar is as it was.
 */
public final class Signing {
    private static final String LABEL = "centerpiece-ed25519:";
    /** Nothing but hex, so that the comment cannot hold a second end of the zip. */
    private static final Pattern COMMENT = Pattern.compile(LABEL + "([0-9a-f]{128})");

    private static final int COMMENT_BYTES = LABEL.length() + 128;
    /** A zip ends with a record of this size and signature, whose last two bytes count the comment's. */
    private static final int END_BYTES = 22;

    private static final int END_SIGNATURE = 0x504b0506;

    private Signing() {}

    public static void sign(Path jar, PrivateKey key, Path signed) throws IOException {
        Files.copy(jar, signed, StandardCopyOption.REPLACE_EXISTING);
        try (var file = new RandomAccessFile(signed.toFile(), "rw")) {
            long length = file.length();
            file.seek(Math.max(0, length - END_BYTES));
            if (length < END_BYTES || file.readInt() != END_SIGNATURE) {
                throw Refusal.invalid("{0} is not a jar, or is signed already.", jar);
            }
            file.seek(length - 2);
            file.writeShort(Short.reverseBytes((short) COMMENT_BYTES));
            Signature signer = Signature.getInstance(KeyFiles.ALGORITHM);
            signer.initSign(key);
            signer.update(message(file, length));
            file.write((LABEL + HexFormat.of().formatHex(signer.sign())).getBytes(US_ASCII));
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Refuses a file that none of the keys has signed. */
    public static void require(Path jar, List<PublicKey> keys) throws IOException {
        try (var file = new RandomAccessFile(jar.toFile(), "r")) {
            long length = Math.max(0, file.length() - COMMENT_BYTES);
            byte[] comment = new byte[(int) (file.length() - length)];
            file.seek(length);
            file.readFully(comment);
            Matcher found = COMMENT.matcher(new String(comment, US_ASCII));
            if (!found.matches()) {
                throw Refusal.invalid(
                        "That file is not signed, or is cut short. This box takes only signed updates: download the .jar again from where you got Centerpiece.");
            }
            byte[] message = message(file, length);
            for (PublicKey key : keys) {
                if (matches(key, message, HexFormat.of().parseHex(found.group(1)))) {
                    return;
                }
            }
            throw Refusal.invalid(
                    "That file was not signed by this box's makers, or has been changed since. Download it again from where you got Centerpiece.");
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }

    private static boolean matches(PublicKey key, byte[] message, byte[] signature) throws GeneralSecurityException {
        Signature checker = Signature.getInstance(KeyFiles.ALGORITHM);
        checker.initVerify(key);
        checker.update(message);
        try {
            return checker.verify(signature);
        } catch (SignatureException notAPoint) {
            return false;
        }
    }

    /** The SHA-512 of the label and the file's first bytes, since Ed25519 holds all that it signs in memory. */
    private static byte[] message(RandomAccessFile file, long length) throws IOException, GeneralSecurityException {
        MessageDigest digest = MessageDigest.getInstance("SHA-512");
        digest.update(LABEL.getBytes(US_ASCII));
        byte[] buffer = new byte[1 << 16];
        file.seek(0);
        for (long left = length; left > 0; left -= buffer.length) {
            int count = (int) Math.min(left, buffer.length);
            file.readFully(buffer, 0, count);
            digest.update(buffer, 0, count);
        }
        return digest.digest();
    }
}
