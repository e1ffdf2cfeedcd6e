package centerpiece.formats;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How a spreadsheet is to be read, as the DM says in a preview. What is null or empty is guessed.
 *
 * @param header the line that holds the headings, or 0 for none
 * @param fields which column, from 0, holds each of a card's or a character's fields
 */
public record Columns(
        @Nullable Separator separator, @Nullable Integer header, Map<String, Integer> fields) {
    public static final Columns GUESSED = new Columns(null, null, Map.of());

    /** The top of a spreadsheet, and how it is being read. JSON has no rows. */
    public record Sample(Columns columns, List<Line> rows) {
        static final Sample NONE = new Sample(GUESSED, List.of());

        public record Line(int line, List<String> cells) {}
    }

    int of(String field) {
        return fields.getOrDefault(field, -1);
    }
}
