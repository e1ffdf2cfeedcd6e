package centerpiece.formats.monsters;

import centerpiece.fifth.Ability;
import centerpiece.fifth.Trait;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Finding the game's words and numbers in text. */
public final class Terms {
    static final String ABILITY =
            "\\b(Str(?:ength)?|Dex(?:terity)?|Con(?:stitution)?|Int(?:elligence)?|Wis(?:dom)?|Cha(?:risma)?)\\b";
    static final String DICE = "\\d{1,3} ?d\\d{1,3}(?: ?[+-] ?\\d{1,4}(?:d\\d{1,3})?){0,4}";
    private static final Pattern NOT_A_LETTER = Pattern.compile("[^a-z0-9]+");

    private Terms() {}

    /** "Hunter's Mark" is {@code hunters-mark}. */
    public static String id(String name) {
        return NOT_A_LETTER
                .matcher(name.toLowerCase(Locale.ROOT).replace("'", ""))
                .replaceAll(" ")
                .strip()
                .replace(' ', '-');
    }

    static Pattern pattern(String regex) {
        return Pattern.compile(regex, Pattern.CASE_INSENSITIVE);
    }

    /** The first group of the first match. */
    static Optional<String> find(Pattern pattern, String text) {
        Matcher found = pattern.matcher(text);
        return found.find() ? Optional.ofNullable(found.group(1)) : Optional.empty();
    }

    static Optional<Integer> number(Pattern pattern, String text) {
        return find(pattern, text).map(Terms::number);
    }

    static int number(String digits) {
        return Integer.parseInt(digits.replace(" ", "").replace(",", ""));
    }

    static String formula(String dice) {
        return dice.replace(" ", "").toLowerCase(Locale.ROOT);
    }

    static Ability ability(String name) {
        return constant(Ability.class, name.substring(0, 3));
    }

    /** A regular expression's group for any of the constants. */
    static String anyOf(Class<? extends Enum<?>> type) {
        return Arrays.stream(type.getEnumConstants())
                .map(constant -> constant.name().replace('_', ' '))
                .collect(Collectors.joining("|", "\\b(", ")\\b"));
    }

    static <E extends Enum<E>> E constant(Class<E> type, String name) {
        return Enum.valueOf(type, name.toUpperCase(Locale.ROOT).replace(' ', '_'));
    }

    static <E extends Enum<E>> List<E> all(Class<E> type, Pattern names, String text) {
        return names.matcher(text)
                .results()
                .map(found -> constant(type, found.group(1)))
                .distinct()
                .toList();
    }

    /** SLEIGHT_OF_HAND is "Sleight of hand". */
    static String label(Enum<?> constant) {
        return constant.name().charAt(0)
                + constant.name().substring(1).toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    /** What an effect is called on a token: its action's name, without a note in brackets. */
    static String badge(String name) {
        String bare = name.split(" \\(", 2)[0].strip();
        return bare.isEmpty()
                ? "Effect"
                : bare.substring(0, Math.min(bare.length(), Trait.MAX_NAME)).strip();
    }
}
