package centerpiece.formats.monsters;

import centerpiece.game.Refusal;
import centerpiece.game.Require;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A line without its markup.
 *
 * @param title what it begins with in bold, if that ends in a full stop as an action's name does
 */
record Line(
        int number, String text, boolean heading, @Nullable String title) {
    private static final int MAX_LENGTH = 8000;
    private static final int MAX_LINES = 100_000;
    private static final Pattern MARGIN = Pattern.compile("^[> ]++");
    private static final Pattern TITLE = Pattern.compile("[*_]{2,3}([^*_]{1,80}?)(?:\\.[*_]{2,3}|[*_]{2,3}\\.)");
    private static final Pattern MARKUP = Pattern.compile(
            "^#++|^[-+•] |\\{\\{[\\w,:-]*+|}}|</?\\w[^<>]{0,200}>|^\\\\\\w++$|\\[Area of Effect]|\\|XPHB\\|\\w++|::|\\||&nbsp;");
    private static final Pattern EMPHASIS = Pattern.compile("[*_\\u00AD]");
    private static final Pattern LINK = Pattern.compile("\\[([^\\[\\]]{1,80})]\\([^()]{1,300}\\)");
    private static final Pattern DASH = Pattern.compile("[\\u2010-\\u2013\\u2212]");
    private static final Pattern RULE = Pattern.compile("[-: =]*+");
    /** The 2024 books print these beside the armour class, and people type them so. */
    private static final Pattern NEXT_FIELD =
            Pattern.compile("(?i)(?<=[\\d)])[,;]? (?=(Initiative|HP|Hit Points|Speed):? [+-]?\\d)");

    static List<Line> allOf(String text) {
        List<Line> lines = new ArrayList<>();
        int number = 0;
        for (String typed : (Iterable<String>) text.lines()::iterator) {
            if (++number > MAX_LINES) {
                throw Refusal.tooLarge("There are over {0} lines.", MAX_LINES);
            }
            if (typed.length() > MAX_LENGTH) {
                throw Refusal.tooLarge("Line {0} is longer than {1} characters.", number, MAX_LENGTH);
            }
            // The compatibility form takes apart the ligatures of a PDF.
            String marked = MARGIN.matcher(
                            Require.tidy(Normalizer.normalize(Require.tidy(typed), Normalizer.Form.NFKC)))
                    .replaceFirst("");
            String plain = plain(marked);
            Matcher bold = TITLE.matcher(marked);
            String title = bold.lookingAt() ? plain(bold.group(1)) : null;
            if (!RULE.matcher(plain).matches()) {
                for (String part : Field.of(plain) == Field.AC ? NEXT_FIELD.split(plain, -1) : new String[] {plain}) {
                    lines.add(new Line(number, part, marked.startsWith("#"), title));
                }
            }
        }
        return lines;
    }

    private static String plain(String marked) {
        String text = MARKUP.matcher(LINK.matcher(marked).replaceAll("$1")).replaceAll(" ");
        return Require.tidy(DASH.matcher(EMPHASIS.matcher(text).replaceAll(""))
                .replaceAll("-")
                .replace('’', '\''));
    }
}
