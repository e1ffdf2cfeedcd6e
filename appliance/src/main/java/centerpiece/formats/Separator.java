package centerpiece.formats;

import java.util.List;
import java.util.regex.Pattern;

/** What stands between a row's cells. In order of preference: the later ones are likelier to be punctuation in a cell. */
public enum Separator {
    TAB("\t"),
    BAR("\\|"),
    SEMICOLON(";"),
    COMMA(","),
    ARROW("<[-=]++>|(?<![-=])[-=]++>|[↔⟷→⇔]"),
    DASH("\\h(-+|[–—])\\h"),
    VERSUS("(?i)\\h(vs\\.?|versus)\\h"),
    COLON(":"),
    SLASH("/"),
    HYPHEN("[-–—]");

    private final Pattern bare;
    private final Pattern spaced;

    Separator(String regex) {
        bare = Pattern.compile(regex);
        spaced = Pattern.compile("\\h(?:" + regex + ")\\h");
    }

    /** Whether spreadsheets save with it, and so put quotes round a cell that holds it. */
    boolean isCsv() {
        return compareTo(COMMA) <= 0;
    }

    char character() {
        return bare.pattern().charAt(bare.pattern().length() - 1);
    }

    List<String> split(String line, int limit) {
        // In "AC/DC / Abba" only the one with spaces round it separates.
        return List.of((!isCsv() && spaced.matcher(line).find() ? spaced : bare).split(line, limit));
    }
}
