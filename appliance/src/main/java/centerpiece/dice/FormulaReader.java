package centerpiece.dice;

import static centerpiece.dice.FormulaText.token;

import centerpiece.dice.FormulaPart.Constant;
import centerpiece.dice.FormulaPart.Operation;
import centerpiece.dice.FormulaPart.Operator;
import centerpiece.game.Refusal;
import centerpiece.game.Require;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a formula as players type it, or paste it from a stat block or another dice roller. */
final class FormulaReader {
    private static final int MAX_LENGTH = 100;
    private static final int MAX_SIDES = 1000;

    /** The letters before it are notation, and not the start of a word such as "damage" or "radiant". */
    private static final String NO_WORD = "(?=\\P{L}|$|ro?[\\d<>=]|min\\d|x\\d)";

    private static final Pattern COMMAND = token("[/!](gm|b)?r(oll)?(?= |\\d|d\\d)|roll ");
    private static final Pattern PLUS = token("\\+|plus ");
    private static final Pattern MINUS = token("-");
    private static final Pattern TIMES = token("[*×]|x(?= ?[\\d(])");
    private static final Pattern OVER = token("[/÷]");
    private static final Pattern OPEN = token("\\(");
    private static final Pattern CLOSE = token("\\)");
    private static final Pattern AVERAGE = token("(\\d+) ?(?=\\((?!\\p{L}{2}))");
    /** W is for Würfel. */
    private static final Pattern DIE = token("[dw](?!\\p{L})");

    private static final Pattern PERCENT = token("%");
    private static final Pattern EXPLODE = token("!");
    private static final Pattern MINIMUM = token("min?(?= ?\\d)");
    private static final Pattern REROLL_ONCE = token("r ?o(?= ?[\\d<>=])");
    private static final Pattern REROLL = token("r(?= ?[\\d<>=])");
    private static final Pattern BELOW = token("<");
    private static final Pattern ABOVE = token(">");
    private static final Pattern EQUAL = token("=");
    private static final Pattern KEEP_HIGHEST = token("k( ?h)?" + NO_WORD);
    private static final Pattern KEEP_LOWEST = token("k ?l" + NO_WORD);
    private static final Pattern DROP_HIGHEST = token("d ?h" + NO_WORD);
    /** A bare d must touch the dice, because "8d6 d4" is two kinds of dice with a sign left out. */
    private static final Pattern DROP_LOWEST = token("d ?l" + NO_WORD + "|(?<! )d(?=\\d)");

    private static final String WORD = "(?!plus )\\p{L}[\\p{L}\\p{M}'’]*+(?:-\\p{L}{2,}+)*+(?![\\d%])";
    /** In brackets, after a #, or words set apart by a space. Bare words hold no number, which might be meant to count. */
    private static final Pattern LABEL = token("\\[([^\\]]*)]|#(.*)|\\((\\p{L}{2}[^\\d()]*)\\)"
            + "|(?<![^ )\\]])(?![a-z] |[a-z]$|ro$|min$)(" + WORD + "(?:,? " + WORD + ")*)[.:,]?");

    private static final String OUTSIDE_LABELS = "(?![^\\[]*])";
    private static final Pattern ADVANTAGE = token("(with )?(?<!\\p{L})adv(antage)?(?!\\p{L})" + OUTSIDE_LABELS);
    private static final Pattern DISADVANTAGE =
            token("(with )?(?<!\\p{L})dis(adv(antage)?)?(?!\\p{L})" + OUTSIDE_LABELS);

    private final FormulaText text;
    private final List<String> labels = new ArrayList<>();
    private final boolean advantage;
    /** Advantage or disadvantage that has not yet met its d20. The two cancel out. */
    private boolean secondTwenty;

    FormulaReader(String typed) {
        // Phones' keyboards offer full-width digits, and dashes for a minus.
        String plain = Normalizer.normalize(Require.line("The formula", typed, MAX_LENGTH), Normalizer.Form.NFKC)
                .replaceAll("[\u2212\u2013\u2014]", "-")
                .replace("\u2264", "<=")
                .replace("\u2265", ">=");
        int remark = (plain + "#").indexOf('#');
        String formula = plain.substring(0, remark);
        advantage = ADVANTAGE.matcher(formula).find();
        secondTwenty = advantage != DISADVANTAGE.matcher(formula).find();
        formula =
                DISADVANTAGE.matcher(ADVANTAGE.matcher(formula).replaceAll(" ")).replaceAll(" ");
        text = new FormulaText(Require.tidy(formula.replaceAll("\\( *\\)", "") + plain.substring(remark)));
    }

    Formula read() {
        String edge = !secondTwenty ? "" : advantage ? " adv" : " dis";
        text.skip(COMMAND);
        labels();
        FormulaPart whole = text.isDone() ? new Constant(0) : sum();
        if (!text.isDone()) {
            throw text.puzzled();
        }
        if (whole.diceCount() == 0) {
            throw Refusal.invalid("There are no dice in that. Try 2d6+3.");
        }
        if (whole.diceCount() > Formula.MAX_DICE) {
            throw Refusal.invalid("That is over {0} dice.", Formula.MAX_DICE);
        }
        if (secondTwenty) {
            throw Refusal.invalid("Advantage and disadvantage need a single d20, as in d20+5 adv.");
        }
        return new Formula(
                whole,
                text.notation().replaceFirst("^\\(([^()]*)\\)$", "$1") + edge,
                labels.isEmpty() ? null : String.join(", ", labels));
    }

    private FormulaPart sum() {
        text.take(PLUS, "+");
        FormulaPart sum = text.take(MINUS) ? new Operation(new Constant(0), Operator.MINUS, product()) : product();
        while (text.isAt(PLUS) || text.isAt(MINUS)) {
            text.take(PLUS, "+");
            sum = new Operation(sum, text.take(MINUS) ? Operator.MINUS : Operator.PLUS, product());
        }
        return sum;
    }

    private FormulaPart product() {
        FormulaPart product = labelled(factor());
        while (true) {
            if (text.take(TIMES, "×")) {
                product = new Operation(product, Operator.TIMES, labelled(factor()));
            } else if (text.take(OVER, "/")) {
                int divisor = text.takeNumber();
                if (divisor == 0) {
                    throw Refusal.invalid("Nothing can be divided by 0.");
                }
                product = labelled(new Operation(product, Operator.OVER, new Constant(divisor)));
            } else {
                return product;
            }
        }
    }

    private FormulaPart factor() {
        Matcher average = text.skip(AVERAGE);
        if (text.take(OPEN)) {
            FormulaPart inner = sum();
            if (!text.take(CLOSE)) {
                throw text.puzzled();
            }
            // A stat block prints the average first. Any other number there is probably meant to multiply.
            if (average != null && Math.abs(Double.parseDouble(average.group(1)) - inner.average()) > 1.5) {
                throw Refusal.invalid(
                        "{0} is not the average of the dice after it. To multiply, write {0}*(…).", average.group(1));
            }
            return inner;
        }
        if (text.isAt(DIE)) {
            return dice(1);
        }
        int number = text.takeNumber();
        return text.isAt(DIE) ? dice(number) : new Constant(number);
    }

    private FormulaPart dice(int count) {
        text.take(DIE, "d");
        int sides = text.take(PERCENT) ? 100 : Require.between("A die's sides", text.takeNumber(), 1, MAX_SIDES);
        boolean explodes = false;
        int least = 0;
        FormulaDice.Reroll reroll = null;
        FormulaDice.Choice choice = null;
        while (true) {
            if (!explodes && text.take(EXPLODE)) {
                explodes = true;
            } else if (least == 0 && text.take(MINIMUM)) {
                least = text.takeNumber();
            } else if (reroll == null && text.take(REROLL_ONCE)) {
                reroll = reroll(true);
            } else if (reroll == null && text.take(REROLL)) {
                reroll = reroll(false);
            } else if (choice == null && text.take(KEEP_LOWEST)) {
                choice = choice(true, false);
            } else if (choice == null && text.take(KEEP_HIGHEST)) {
                choice = choice(true, true);
            } else if (choice == null && text.take(DROP_HIGHEST)) {
                choice = choice(false, true);
            } else if (choice == null && text.take(DROP_LOWEST)) {
                choice = choice(false, false);
            } else {
                break;
            }
        }
        if (secondTwenty && count == 1 && sides == 20 && choice == null) {
            secondTwenty = false;
            return new FormulaDice(2, sides, explodes, least, reroll, new FormulaDice.Choice(true, advantage, 1));
        }
        return new FormulaDice(count, sides, explodes, least, reroll, choice);
    }

    private FormulaDice.Reroll reroll(boolean once) {
        if (text.take(BELOW)) {
            return new FormulaDice.Reroll(1, text.take(EQUAL) ? text.takeNumber() : text.takeNumber() - 1, once);
        }
        if (text.take(ABOVE)) {
            return new FormulaDice.Reroll(
                    text.take(EQUAL) ? text.takeNumber() : text.takeNumber() + 1, MAX_SIDES, once);
        }
        text.take(EQUAL);
        int face = text.takeNumber();
        return new FormulaDice.Reroll(face, face, once);
    }

    private FormulaDice.Choice choice(boolean keep, boolean highest) {
        return new FormulaDice.Choice(keep, highest, text.isAtNumber() ? text.takeNumber() : 1);
    }

    private FormulaPart labelled(FormulaPart part) {
        labels();
        return part;
    }

    private void labels() {
        for (Matcher label = text.skip(LABEL); label != null; label = text.skip(LABEL)) {
            for (int form = 1; form <= label.groupCount(); form++) {
                if (label.group(form) != null && !label.group(form).isBlank()) {
                    labels.add(label.group(form).strip());
                }
            }
        }
    }
}
