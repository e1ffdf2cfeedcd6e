package centerpiece.table;

import centerpiece.game.Identity;
import centerpiece.game.Key;
import centerpiece.game.View;
import centerpiece.game.Views;
import java.util.ArrayList;
import java.util.BitSet;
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
    private List<ViewDiff> sections = List.of();
    private final @Nullable BitSet stale;

    /** With no {@code stale}, every section is drawn. */
    ViewDiff(@Nullable ViewDiff before, @Nullable BitSet stale) {
        this.before = before;
        this.stale = stale;
    }

    @Override
    public <T> void sections(List<T> all, BiConsumer<T, Views> draw) {
        sections = new ArrayList<>(all.size());
        for (int i = 0; i < all.size(); i++) {
            ViewDiff section = before == null ? null : before.sectionAt(i);
            if (section == null || stale == null || stale.get(i)) {
                ViewDiff next = new ViewDiff(section, null);
                draw.accept(all.get(i), next);
                next.before = null;
                section = section != null && next.isSameAs(section) ? section : next;
            }
            sections.add(section);
        }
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
        Map<String, View> old = new HashMap<>();
        Map<String, View> fresh = new HashMap<>();
        if (before != null) {
            before.addEntriesNotIn(this, old);
        }
        addEntriesNotIn(before, fresh);
        fresh.forEach((key, view) -> {
            if (!view.equals(old.remove(key))) {
                changed.accept(key, view);
            }
        });
        old.keySet().forEach(key -> changed.accept(key, null));
        before = null;
    }

    private void addEntriesNotIn(@Nullable ViewDiff other, Map<String, View> entries) {
        entries.putAll(loose);
        for (int i = 0; i < sections.size(); i++) {
            ViewDiff theirs = other == null ? null : other.sectionAt(i);
            if (!Identity.same(theirs, sections.get(i))) {
                sections.get(i).addEntriesNotIn(theirs, entries);
            }
        }
        parts.forEach((name, mine) -> {
            for (int i = 0; i < mine.size(); i++) {
                Part theirs = other == null ? null : other.partAt(name, i);
                if (!Identity.same(theirs, mine.get(i))) {
                    addUnshared(mine.get(i).entries(), theirs == null ? List.of() : theirs.entries(), entries);
                }
            }
        });
    }

    /** Most sections that are drawn again come out as they were, and then need no closer look. */
    private boolean isSameAs(ViewDiff other) {
        if (parts.size() != other.parts.size() || !loose.equals(other.loose)) {
            return false;
        }
        for (var entry : parts.entrySet()) {
            List<Part> theirs = other.parts.get(entry.getKey());
            if (theirs == null || theirs.size() != entry.getValue().size()) {
                return false;
            }
            for (int i = 0; i < theirs.size(); i++) {
                if (!Identity.same(theirs.get(i), entry.getValue().get(i))) {
                    return false;
                }
            }
        }
        return true;
    }

    private @Nullable ViewDiff sectionAt(int index) {
        return index < sections.size() ? sections.get(index) : null;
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
