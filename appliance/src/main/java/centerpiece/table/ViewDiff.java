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

    private static final List<Boolean> ONE_BUCKET = List.of(true);

    /** {@code entries} has what was drawn for each bucket. */
    private record Part(Object shared, List<?> buckets, List<Map<String, View>> entries) {}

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
        draw(draw, input, ONE_BUCKET, (shared, only, views) -> draw.accept(shared, views));
    }

    @Override
    public <S, B> void parts(S shared, List<B> buckets, BucketDrawing<S, B> draw) {
        draw(draw, shared, buckets, draw);
    }

    private <S, B> void draw(Object name, S shared, List<B> buckets, BucketDrawing<S, B> draw) {
        if (openPart != null) {
            Views.super.parts(shared, buckets, draw);
            return;
        }
        List<Part> mine = parts.computeIfAbsent(name, unused -> new ArrayList<>(2));
        Part last = before == null ? null : before.partAt(name, mine.size());
        Part alike = last != null && last.buckets().size() == buckets.size() && Objects.equals(last.shared(), shared)
                ? last
                : null;
        if (alike != null && Identity.same(alike.buckets(), buckets)) {
            mine.add(alike);
            return;
        }
        List<Map<String, View>> entries = new ArrayList<>(buckets.size());
        for (B bucket : buckets) {
            if (alike != null && Objects.equals(alike.buckets().get(entries.size()), bucket)) {
                entries.add(alike.entries().get(entries.size()));
            } else {
                openPart = new HashMap<>();
                entries.add(openPart);
                draw.draw(shared, bucket, this);
                openPart = null;
            }
        }
        mine.add(new Part(shared, buckets, entries));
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
        parts.forEach((name, mine) -> {
            for (int i = 0; i < mine.size(); i++) {
                Part theirs = other == null ? null : other.partAt(name, i);
                if (!Identity.same(theirs, mine.get(i))) {
                    addUnshared(mine.get(i).entries(), theirs == null ? List.of() : theirs.entries(), entries);
                }
            }
        });
        return entries;
    }

    private static void addUnshared(
            List<Map<String, View>> mine, List<Map<String, View>> theirs, Map<String, View> entries) {
        for (int i = 0; i < mine.size(); i++) {
            if (i >= theirs.size() || !Identity.same(theirs.get(i), mine.get(i))) {
                entries.putAll(mine.get(i));
            }
        }
    }

    private @Nullable Part partAt(Object draw, int index) {
        List<Part> mine = parts.get(draw);
        return mine != null && index < mine.size() ? mine.get(index) : null;
    }
}
