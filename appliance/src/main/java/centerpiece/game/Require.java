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

    public static String line(@Wording String what, String text, int maxLength) {
        return line(Words.of(what), text, maxLength);
    }

    public static String line(Words what, String text, int maxLength) {
        String line = lineOrEmpty(what, text, maxLength);
        if (line.isEmpty()) {
            throw Refusal.invalid("{0} is empty.", what);
        }
        return line;
    }

    public static String lineOrEmpty(Words what, String text, int maxLength) {
        return atMost(what, tidy(text), maxLength);
    }

    public static String lineOrEmpty(@Wording String what, String text, int maxLength) {
        return lineOrEmpty(Words.of(what), text, maxLength);
    }

    public static String atMost(@Wording String what, String text, int maxLength) {
        return atMost(Words.of(what), text, maxLength);
    }

    public static String atMost(Words what, String text, int maxLength) {
        // The store would write half a surrogate pair as a question mark.
        if (text.codePoints().anyMatch(point -> Character.getType(point) == Character.SURROGATE)) {
            throw Refusal.invalid("{0} holds a broken character.", what);
        }
        if (text.codePointCount(0, text.length()) > maxLength) {
            throw Refusal.invalid("{0} is longer than {1} characters.", what, maxLength);
        }
        return text;
    }

    public static int between(@Wording String what, int value, int min, int max) {
        return between(Words.of(what), value, min, max);
    }

    public static int between(Words what, int value, int min, int max) {
        if (value < min || value > max) {
            throw Refusal.invalid("{0} must be from {1} to {2}.", what, min, max);
        }
        return value;
    }

    public static double between(@Wording String what, double value, double min, double max) {
        if (!(value >= min && value <= max)) {
            throw Refusal.invalid("{0} must be from {1} to {2}.", Words.of(what), min, max);
        }
        return value;
    }

    public static String colour(@Wording String what, String text) {
        if (!COLOUR.matcher(text).matches()) {
            throw Refusal.invalid("{0} must be a colour such as #33ff99.", Words.of(what));
        }
        return text.toLowerCase(Locale.ROOT);
    }
}
