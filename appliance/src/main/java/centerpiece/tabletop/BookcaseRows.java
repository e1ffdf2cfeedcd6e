package centerpiece.tabletop;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import centerpiece.game.Rows;
import centerpiece.game.Saved;
import centerpiece.tabletop.state.Bookcase;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Tabletop;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Every campaign's rows. Each keeps its own keys, open or closed, so that switching rewrites none of them. */
final class BookcaseRows {
    private BookcaseRows() {}

    record BookcaseRow(
            String open,
            Map<String, String> names,
            @Nullable List<String> binned) {}

    static void write(Tabletop state, Rows rows) {
        Bookcase books = state.bookcase();
        rows.put("bookcase", new BookcaseRow(books.open(), books.names(), books.binned()));
        for (String id : books.names().keySet()) {
            String prefix = prefix(id);
            CampaignRows.write(state.campaign(id), prefix.isEmpty() ? rows : (key, row) -> rows.put(prefix + key, row));
        }
    }

    /** {@code settle} is given each campaign as it was stored, or nothing on a new box. */
    static Tabletop read(Saved saved, Function<Optional<Campaign>, Campaign> settle) {
        BookcaseRow row = saved.one("bookcase", BookcaseRow.class)
                .orElse(new BookcaseRow(Bookcase.FIRST, Bookcase.NEW.names(), null));
        Map<String, Campaign> all = new LinkedHashMap<>();
        row.names().keySet().forEach(id -> all.put(id, settle.apply(CampaignRows.read(new Within(saved, prefix(id))))));
        Campaign open = requireNonNull(all.remove(row.open()));
        return Tabletop.of(open)
                .edit(draft -> draft.bookcase = new Bookcase(
                        row.open(),
                        row.names(),
                        Collections.unmodifiableMap(all),
                        requireNonNullElse(row.binned(), List.of())));
    }

    private static String prefix(String id) {
        return id.equals(Bookcase.FIRST) ? "" : "campaigns/" + id + "/";
    }

    private record Within(Saved saved, String prefix) implements Saved {
        @Override
        public <T extends Record> Optional<T> one(String key, Class<T> type) {
            return saved.one(prefix + key, type);
        }

        @Override
        public <T extends Record> Map<String, T> all(String start, Class<T> type) {
            return saved.all(prefix + start, type);
        }
    }
}
