package centerpiece.formats;

import centerpiece.game.Refusal;
import centerpiece.game.Wording;
import centerpiece.game.Words;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * A spreadsheet's row that is not blank.
 *
 * @param line where it starts in the file, from 1
 * @param afterGap whether a blank row stands above it
 */
record Row(int line, List<String> cells, boolean afterGap) {
    private static final Pattern PUNCTUATION = Pattern.compile("[^\\p{L}\\p{N}]++");

    String cell(int column) {
        return column >= 0 && column < cells.size() ? cells.get(column) : "";
    }

    List<String> filled() {
        return cells.stream().filter(cell -> !cell.isEmpty()).toList();
    }

    /** The column under the first of these headings that the row has, or -1. Case and punctuation don't count. */
    int column(List<String> headings) {
        List<String> plain = cells.stream().map(Row::plain).toList();
        return headings.stream()
                .mapToInt(plain::indexOf)
                .filter(at -> at >= 0)
                .findFirst()
                .orElse(-1);
    }

    static String plain(String heading) {
        return PUNCTUATION.matcher(heading.toLowerCase(Locale.ROOT)).replaceAll("");
    }

    boolean reachesPast(Row header) {
        return cells.stream().skip(header.cells.size()).anyMatch(cell -> !cell.isEmpty());
    }

    Refusal refusal(@Wording String cause, Object... args) {
        return Refusal.invalid("Line {0}: {1}", line, Words.of(cause, args));
    }
}
