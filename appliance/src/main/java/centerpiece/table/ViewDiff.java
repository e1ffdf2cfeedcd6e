package centerpiece.table;

import centerpiece.game.Identity;
import centerpiece.game.Key;
import centerpiece.game.View;
import centerpiece.game.Views;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** One drawing of one game's view. It reuses the last drawing's parts whose inputs are unchanged. */
final class ViewDiff implements Views {
    private static final ClassValue<String> KEYS = new ClassValue<>() {
        @Override
        protected String computeValue(Class<?> type) {
            return Objects.requireNonNull(type.getAnnotation(Key.class), type + " has no @Key")
                    .value();
        }
    };

    private record Part(Object input, Map<String, View> entries) {}

    /** By drawing function, in call order. */
    private final IdentityHashMap<Object, List<Part>> parts = new IdentityHashMap<>(4);

    private final Map<String, View> loose = new HashMap<>();
    private @Nullable Map<String, View> openPart;
    private @Nullable ViewDiff before;

    ViewDiff(@Nullable ViewDiff before) {
        this.before = before;
    }

    @Override
    public void put(View view) {
        (openPart == null ? loose : openPart).put(KEYS.get(view.getClass()), view);
    }

    @Override
    public void put(String id, View view) {
        (openPart == null ? loose : openPart).put(KEYS.get(view.getClass()).concat(id), view);
    }

    @Override
    public <I> void part(I input, BiConsumer<I, Views> draw) {
        if (openPart != null) {
            draw.accept(input, this);
            return;
        }
        List<Part> mine = parts.computeIfAbsent(draw, unused -> new ArrayList<>());
        Part last = before == null ? null : before.partAt(draw, mine.size());
        if (last != null && Objects.equals(last.input(), input)) {
            mine.add(last);
            return;
        }
        Map<String, View> entries = new HashMap<>();
        openPart = entries;
        draw.accept(input, this);
        openPart = null;
        mine.add(new Part(input, entries));
    }

    /** Reports each key that differs from the last drawing; a removed key has no view. */
    void finish(BiConsumer<String, @Nullable View> changed) {
        Map<String, View> stale = before == null ? new HashMap<>() : before.entriesNotIn(this);
        entriesNotIn(before).forEach((key, view) -> {
            if (!view.equals(stale.remove(key))) {
                changed.accept(key, view);
            }
        });
        stale.keySet().forEach(key -> changed.accept(key, null));
        before = null;
    }

    private Map<String, View> entriesNotIn(@Nullable ViewDiff other) {
        Map<String, View> entries = new HashMap<>(loose);
        parts.forEach((draw, mine) -> {
            List<Part> theirs = other == null ? List.of() : other.parts.getOrDefault(draw, List.of());
            for (int i = 0; i < mine.size(); i++) {
                if (i >= theirs.size() || !Identity.same(theirs.get(i), mine.get(i))) {
                    entries.putAll(mine.get(i).entries());
                }
            }
        });
        return entries;
    }

    private @Nullable Part partAt(Object draw, int index) {
        List<Part> mine = parts.get(draw);
        return mine != null && index < mine.size() ? mine.get(index) : null;
    }
}
