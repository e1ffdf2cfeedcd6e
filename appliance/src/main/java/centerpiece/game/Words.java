package centerpiece.game;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Something for a person to read, as an id with arguments, so that each screen can word it in its own language.
 *
 * @param id the English, with {0}, {1} and so on where the arguments go
 */
public record Words(String id, List<Argument> args) {

    private static final Pattern PLACE = Pattern.compile("\\{(\\d{1,3})}");

    /** One of the three: text that is never translated, such as a name, or a number, or more words. */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record Argument(
            @Nullable String text,
            @Nullable Double number,
            @Nullable Words words) {

        static Argument of(Object value) {
            return switch (value) {
                case Words words -> new Argument(null, null, words);
                case Number number
                when Double.isFinite(number.doubleValue()) -> new Argument(null, number.doubleValue(), null);
                default -> new Argument(value.toString(), null, null);
            };
        }

        String english() {
            if (number != null) {
                return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
            }
            return words == null ? String.valueOf(text) : words.english();
        }
    }

    public static Words of(@Wording String id, Object... args) {
        return new Words(
                id,
                args.length == 0 ? List.of() : Stream.of(args).map(Argument::of).toList());
    }

    /** Text that has no id, such as a name or another program's error. */
    public static Words verbatim(String text) {
        return joined("", List.of(text));
    }

    public static Words sentences(Words... sentences) {
        return joined(" ", List.of(sentences));
    }

    /** The id is only places and separators, which need no translation. */
    public static Words joined(String separator, List<?> parts) {
        return new Words(
                IntStream.range(0, parts.size()).mapToObj(i -> "{" + i + "}").collect(Collectors.joining(separator)),
                parts.stream().map(Argument::of).toList());
    }

    public String english() {
        return PLACE.matcher(id).replaceAll(place -> {
            int index = Integer.parseInt(place.group(1));
            // An imported file can hold words with too few arguments.
            return index < args.size()
                    ? Matcher.quoteReplacement(args.get(index).english())
                    : "";
        });
    }

    public static @Nullable String englishOf(@Nullable Words words) {
        return words == null ? null : words.english();
    }

    /** A constant in plain words: SLEIGHT_OF_HAND is "Sleight of hand". Its enum must be marked {@link Wording}. */
    public static Words naming(Enum<?> constant) {
        return new Words(plain(constant.name()), List.of());
    }

    public static String plain(String constant) {
        return constant.charAt(0)
                + constant.substring(1).toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
