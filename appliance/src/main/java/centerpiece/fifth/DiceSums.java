package centerpiece.fifth;

import static java.util.Objects.requireNonNullElse;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Writes formulas that are sums of dice and numbers. */
public final class DiceSums {
    /** Possessive, since Java matches any other repeated group by recursion, and a long sum would overflow the stack. */
    private static final Pattern SUM = Pattern.compile("\\d{1,4}(d\\d{1,4})?(?:\\+\\d{1,3}d\\d{1,4}|[+-]\\d{1,4})*+");

    private static final Pattern TERM = Pattern.compile("([+-]?\\d+)(?:d(\\d+))?");
    private static final Pattern DICE = Pattern.compile("(?i)(\\d{0,3})d(?=\\d)");

    private DiceSums() {}

    /** "+3", "-1", or nothing for 0. */
    public static String signed(int number) {
        return number == 0 ? "" : number > 0 ? "+" + number : Integer.toString(number);
    }

    /** 8d6+1d6+2-1 becomes 9d6+1. Anything that is not a plain sum stays as it is. */
    public static String tidy(String formula) {
        if (!SUM.matcher(formula).matches()) {
            return formula;
        }
        Map<String, Integer> counts = new LinkedHashMap<>();
        TERM.matcher(formula)
                .results()
                .forEach(term -> counts.merge(
                        term.group(2) == null ? "" : "d" + term.group(2),
                        Integer.parseInt(term.group(1)),
                        Integer::sum));
        int flat = requireNonNullElse(counts.remove(""), 0);
        return counts.isEmpty()
                ? Integer.toString(Math.max(0, flat))
                : counts.entrySet().stream()
                                .map(dice -> dice.getValue() + dice.getKey())
                                .collect(Collectors.joining("+"))
                        + signed(flat);
    }

    /** For a critical hit: twice the dice, and the same numbers. */
    public static String doubled(String formula) {
        return DICE.matcher(formula)
                .replaceAll(dice -> (dice.group(1).isEmpty() ? 2 : 2 * Integer.parseInt(dice.group(1))) + "d");
    }
}
