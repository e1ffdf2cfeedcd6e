package centerpiece.web;

import centerpiece.formats.Columns;
import centerpiece.formats.Separator;
import centerpiece.game.Refusal;
import io.javalin.http.Context;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the DM has said about a spreadsheet, as in {@code ?separator=COMMA&header=1&name=1&cls=2}. */
public final class ColumnsQuery {
    private ColumnsQuery() {}

    public static Columns read(Context context, List<String> fields) {
        Map<String, Integer> columns = new HashMap<>();
        for (String field : fields) {
            Integer column = number(context, field);
            if (column != null) {
                columns.put(field, column);
            }
        }
        return new Columns(separator(context.queryParam("separator")), number(context, "header"), columns);
    }

    private static @Nullable Separator separator(@Nullable String name) {
        return name == null
                ? null
                : Arrays.stream(Separator.values())
                        .filter(separator -> separator.name().equals(name))
                        .findFirst()
                        .orElseThrow(() ->
                                Refusal.invalid("\"separator\" must be one of {0}.", List.of(Separator.values())));
    }

    private static @Nullable Integer number(Context context, String name) {
        String text = context.queryParam(name);
        if (text != null && !text.matches("\\d{1,6}")) {
            throw Refusal.invalid("\"{0}\" must be a whole number.", name);
        }
        return text == null ? null : Integer.valueOf(text);
    }
}
