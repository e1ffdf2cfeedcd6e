package centerpiece.dice;

import centerpiece.game.Refusal;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A formula's text, read from left to right. Spaces are skipped, but never join two numbers. */
final class FormulaText {
    private static final int MAX_NUMBER = 99_999;
    private static final Pattern NUMBER = token("\\d+");

    private final String text;
    private final StringBuilder notation = new StringBuilder();
    private int at;

    FormulaText(String text) {
        this.text = text;
    }

    static Pattern token(String regex) {
        return Pattern.compile(" ?(?:" + regex + ")", Pattern.CASE_INSENSITIVE);
    }

    boolean isAt(Pattern token) {
        return matcher(token).lookingAt();
    }

    /** Passes over words that are no part of the notation. */
    @Nullable
    Matcher skip(Pattern token) {
        Matcher found = matcher(token);
        if (!found.lookingAt()) {
            return null;
        }
        at = found.end();
        return found;
    }

    boolean take(Pattern token) {
        Matcher found = skip(token);
        if (found != null) {
            write(found.group());
        }
        return found != null;
    }

    /** Takes a token that has several spellings, and notes the usual one. */
    boolean take(Pattern token, String spelling) {
        boolean found = skip(token) != null;
        if (found) {
            write(spelling);
        }
        return found;
    }

    boolean isAtNumber() {
        return isAt(NUMBER);
    }

    int takeNumber() {
        Matcher found = skip(NUMBER);
        if (found == null) {
            throw puzzled();
        }
        if (Double.parseDouble(found.group()) > MAX_NUMBER) {
            throw Refusal.invalid("A number in the formula is over {0}.", MAX_NUMBER);
        }
        write(found.group());
        return Integer.parseInt(found.group().strip());
    }

    private void write(String part) {
        notation.append(part.replace(" ", "").toLowerCase(Locale.ROOT));
    }

    /** What has been taken, without spaces and labels. */
    String notation() {
        return notation.toString();
    }

    boolean isDone() {
        return text.substring(at).isBlank();
    }

    Refusal puzzled() {
        return isDone()
                ? Refusal.invalid("The formula stops short. Try 2d6+3 or 2d20kh1.")
                : Refusal.invalid(
                        "The formula goes wrong at \"{0}\". Try 2d6+3 or 2d20kh1.",
                        text.substring(at).strip());
    }

    private Matcher matcher(Pattern token) {
        return token.matcher(text).region(at, text.length()).useTransparentBounds(true);
    }
}
