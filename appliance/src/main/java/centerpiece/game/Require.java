package centerpiece.game;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;

/** Checks on what people type. Each returns the value to keep, or throws a refusal that names the field. */
public final class Require {
    private static final Pattern BLANKS = Pattern.compile("[\\p{Cc}\\p{Z}\\uFEFF\\u200B]+");
    private static final Pattern COLOUR = Pattern.compile("#[0-9a-fA-F]{6}");

    /** Composing a pile of accents on one letter takes the square of its height. */
    private static final Pattern PILE = Pattern.compile("(?<!\\p{M})\\p{M}{128}");

    private Require() {}

    /** One tidy line: composed, with single spaces, and none at the ends. */
    public static String tidy(String text) {
        if (PILE.matcher(text).find()) {
            throw Refusal.invalid("That has too many accents on one letter.");
        }
        return BLANKS.matcher(Normalizer.normalize(text, Normalizer.Form.NFC))
                .replaceAll(" ")
                .strip();
    }

    public static String line(String what, String text, int maxLength) {
        String line = lineOrEmpty(what, text, maxLength);
        if (line.isEmpty()) {
            throw Refusal.invalid(what + " is empty.");
        }
        return line;
    }

    public static String lineOrEmpty(String what, String text, int maxLength) {
        return atMost(what, tidy(text), maxLength);
    }

    public static String atMost(String what, String text, int maxLength) {
        // The store would write half a surrogate pair as a question mark.
        if (text.codePoints().anyMatch(point -> Character.getType(point) == Character.SURROGATE)) {
            throw Refusal.invalid(what + " holds a broken character.");
        }
        if (text.codePointCount(0, text.length()) > maxLength) {
            throw Refusal.invalid(what + " is longer than " + maxLength + " characters.");
        }
        return text;
    }

    public static int between(String what, int value, int min, int max) {
        if (value < min || value > max) {
            throw Refusal.invalid(what + " must be from " + min + " to " + max + ".");
        }
        return value;
    }

    public static double between(String what, double value, double min, double max) {
        if (!(value >= min && value <= max)) {
            throw Refusal.invalid(what + " must be from " + min + " to " + max + ".");
        }
        return value;
    }

    public static String colour(String what, String text) {
        if (!COLOUR.matcher(text).matches()) {
            throw Refusal.invalid(what + " must be a colour such as #33ff99.");
        }
        return text.toLowerCase(Locale.ROOT);
    }
}
