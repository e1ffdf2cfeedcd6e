package centerpiece.tabletop.dice;

import static java.util.Objects.requireNonNullElse;

import centerpiece.game.Refusal;
import centerpiece.game.Require;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Reads a formula in any case and spacing. A space never joins two numbers: {@code 2d6 3} is refused. */
final class FormulaReader {
    private static final int MAX_LENGTH = 100;
    private static final int MAX_SIDES = 1000;
    private static final int MAX_NUMBER = 99_999;
    private static final Pattern SPACE_OUTSIDE_NUMBERS = Pattern.compile("(?<!\\d) | (?!\\d)");

    private final String text;
    private int at;

    FormulaReader(String typed) {
        // Phones' keyboards offer full-width digits, and dashes for a minus.
        String plain = Normalizer.normalize(Require.line("The formula", typed, MAX_LENGTH), Normalizer.Form.NFKC)
                .toLowerCase(Locale.ROOT)
                .replaceAll("[\u2212\u2013\u2014]", "-");
        text = SPACE_OUTSIDE_NUMBERS.matcher(plain).replaceAll("");
    }

    Formula read() {
        List<Formula.Term> terms = new ArrayList<>();
        int modifier = 0;
        while (at < text.length()) {
            boolean first = at == 0;
            boolean plus = take("+");
            boolean minus = take("-");
            if (!first && !plus && !minus) {
                throw puzzled();
            }
            int count = text.startsWith("d", at) ? 1 : number();
            if (take("d")) {
                terms.add(dice(minus, count));
            } else {
                modifier += minus ? -count : count;
            }
        }
        if (terms.isEmpty()) {
            throw Refusal.invalid("There are no dice in that. Try 2d6+3.");
        }
        if (terms.stream().mapToInt(Formula.Term::count).sum() > Formula.MAX_DICE) {
            throw Refusal.invalid("That is over " + Formula.MAX_DICE + " dice.");
        }
        return new Formula(List.copyOf(terms), modifier, text);
    }

    private Formula.Term dice(boolean minus, int count) {
        if (count == 0) {
            throw Refusal.invalid("Roll at least one die.");
        }
        int sides = take("%") ? 100 : Require.between("A die's sides", number(), 1, MAX_SIDES);
        boolean explodes = false;
        Faces reroll = null;
        Formula.Choice choice = null;
        while (true) {
            if (!explodes && take("!")) {
                explodes = true;
            } else if (reroll == null && take("ro")) {
                reroll = faces();
            } else if (choice == null
                    && (text.startsWith("k", at) || text.startsWith("dh", at) || text.startsWith("dl", at))) {
                choice = choice(count);
            } else {
                break;
            }
        }
        if (explodes && sides == 1) {
            throw Refusal.invalid("A one-sided die would explode for ever.");
        }
        Faces again = requireNonNullElse(reroll, new Faces(1, 0));
        return new Formula.Term(minus, count, sides, explodes, again.from(), again.to(), choice);
    }

    private record Faces(int from, int to) {}

    private Faces faces() {
        if (take("<")) {
            return new Faces(1, take("=") ? number() : number() - 1);
        }
        if (take(">")) {
            return new Faces(take("=") ? number() : number() + 1, MAX_SIDES);
        }
        take("=");
        int face = number();
        return new Faces(face, face);
    }

    private Formula.Choice choice(int dice) {
        boolean keep = text.charAt(at++) == 'k';
        boolean highest = take("h") || !take("l");
        int count = atDigit() ? number() : 1;
        if (count < 1 || count > (keep ? dice : dice - 1)) {
            throw Refusal.invalid("You cannot " + (keep ? "keep " : "drop ") + count + " of " + dice
                    + (dice == 1 ? " die." : " dice."));
        }
        return new Formula.Choice(keep, highest, count);
    }

    private int number() {
        if (!atDigit()) {
            throw puzzled();
        }
        int value = 0;
        while (atDigit()) {
            value = value * 10 + text.charAt(at++) - '0';
            if (value > MAX_NUMBER) {
                throw Refusal.invalid("A number in the formula is over " + MAX_NUMBER + ".");
            }
        }
        return value;
    }

    private boolean atDigit() {
        return at < text.length() && text.charAt(at) >= '0' && text.charAt(at) <= '9';
    }

    private boolean take(String word) {
        boolean found = text.startsWith(word, at);
        at += found ? word.length() : 0;
        return found;
    }

    private Refusal puzzled() {
        String problem = at == text.length()
                ? "The formula stops short."
                : "The formula goes wrong at \"" + text.substring(at).strip() + "\".";
        return Refusal.invalid(problem + " Try 2d6+3 or 2d20kh1.");
    }
}
