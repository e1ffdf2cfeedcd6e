package centerpiece.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import centerpiece.game.Refusal;
import centerpiece.store.Sha256;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.Base64;
import java.util.regex.Pattern;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.PBEKeySpec;

/** Keys are long and random, so a plain digest protects them. PINs are short, so they get a slow, salted hash. */
public final class Secrets {
    private static final SecureRandom RANDOM = new SecureRandom();
    private static final Pattern KEY = Pattern.compile("[\\w-]{22,128}");
    private static final int PIN_ROUNDS = 210_000;

    private Secrets() {}

    public static String newKey() {
        return random(16);
    }

    public static String newConnectionId() {
        return random(9);
    }

    private static String random(int byteCount) {
        byte[] bytes = new byte[byteCount];
        RANDOM.nextBytes(bytes);
        return text(bytes);
    }

    public static String digest(String key) {
        if (!KEY.matcher(key).matches()) {
            throw Refusal.forbidden("A key is 22 to 128 random letters and digits.");
        }
        return text(Sha256.start().digest(key.getBytes(UTF_8)));
    }

    public static String hashPin(String pin) {
        return hashPin(pin, PIN_ROUNDS, newKey());
    }

    public static boolean pinMatches(String pin, String hash) {
        String[] parts = hash.split(":", -1);
        String guess = hashPin(pin, Integer.parseInt(parts[0]), parts[1]);
        return MessageDigest.isEqual(guess.getBytes(UTF_8), hash.getBytes(UTF_8));
    }

    private static String hashPin(String pin, int rounds, String salt) {
        try {
            var spec = new PBEKeySpec(pin.toCharArray(), salt.getBytes(UTF_8), rounds, 256);
            return rounds + ":" + salt + ":"
                    + text(SecretKeyFactory.getInstance("PBKDF2WithHmacSHA512")
                            .generateSecret(spec)
                            .getEncoded());
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }

    private static String text(byte[] bytes) {
        return Base64.getUrlEncoder().withoutPadding().encodeToString(bytes);
    }
}
