package centerpiece.formats;

import java.util.List;
import java.util.random.RandomGenerator;

/** Damages a text at random. Most changes repeat a part of it, since that is what shows a reader to be worse than linear. */
final class Mutations {
    private static final List<String> ODD = List.of(
            " ",
            "\n",
            "\"",
            "'",
            ",",
            ";",
            "\t",
            "(",
            ")",
            "[",
            "]",
            "{",
            "}",
            "*",
            "-",
            "+",
            "#",
            ">",
            "\\",
            ":",
            ".",
            "\u0000",
            "\u0301\u0316",
            "\ud800",
            "\ufdfa",
            "null",
            "0",
            "-1",
            "1e308",
            "2147483648",
            "99999",
            "d",
            "a");

    private Mutations() {}

    static String of(String text, int longest, RandomGenerator chance) {
        int from = chance.nextInt(text.length() + 1);
        int to = Math.min(text.length(), from + upTo(text.length(), chance));
        String odd = ODD.get(chance.nextInt(ODD.size()));
        String changed = switch (chance.nextInt(8)) {
            case 0 -> text.substring(0, from) + text.substring(to);
            case 1 -> text.substring(0, from) + odd + text.substring(Math.min(to, from + 3));
            case 2 -> repeating(text, from, odd, longest, chance);
            case 3 -> repeating(text, from, text.substring(from, to), longest, chance);
            case 4 -> repeating(text, 0, text, longest, chance);
            case 5 -> repeatingBetween("\n", text, from, longest, chance);
            case 6 -> repeatingBetween(" ", text, from, longest, chance);
            default -> repeatingBetween(text.contains(",{") ? ",{" : ",", text, from, longest, chance);
        };
        return changed.substring(0, Math.min(longest, changed.length()));
    }

    /** From 1, with each order of magnitude as likely as the next. */
    static int upTo(int most, RandomGenerator chance) {
        return (int) Math.pow(most + 1.0, chance.nextDouble());
    }

    /** A whole line, word or item, which leaves the text well formed. */
    private static String repeatingBetween(String mark, String text, int near, int longest, RandomGenerator chance) {
        int from = text.lastIndexOf(mark, near);
        int to = text.indexOf(mark, from + 1);
        return from < 0 || to < 0 ? text : repeating(text, from, text.substring(from, to), longest, chance);
    }

    private static String repeating(String text, int at, String part, int longest, RandomGenerator chance) {
        int room = (longest - text.length()) / Math.max(1, part.length());
        int times = chance.nextInt(4) == 0 ? room : Math.min(room, upTo(room, chance));
        return text.substring(0, at) + part.repeat(times) + text.substring(at);
    }
}
