package centerpiece.tabletop.history;

import static java.util.Objects.requireNonNull;

import centerpiece.game.Copies;
import com.github.difflib.DiffUtils;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Applies the difference between two texts to a third: line by line, and within lines that both changed, word by word. */
final class TextMerge {
    private static final Pattern WORD = Pattern.compile("(?s)[\\p{L}\\p{N}]+|.");

    /** Comparing costs the square of this, so a longer stretch counts as one change. */
    private static final int MAX_COMPARED = 600;

    /** Replaces a stretch of the old text. {@code since} is whether it is the change that someone else made. */
    private record Edit(int start, int end, List<String> with, boolean since) {}

    /** What to put where both changed the same stretch. Null gives up. */
    private interface Clash {
        @Nullable
        List<String> settle(List<String> now, List<String> from, List<String> to);
    }

    private TextMerge() {}

    /**
     * Where both changed the same words, {@code choose} gets the lines as they are now and as they are wanted. With {@code showBoth}, a
     * clash within a line is written "[152 or 7]" instead, since a whole line twice would double a list of things.
     */
    static String onto(String now, String from, String to, boolean showBoth, BinaryOperator<List<String>> choose) {
        Clash byWord = (current, old, wanted) -> {
            List<String> words = merge(
                    words(current),
                    words(old),
                    words(wanted),
                    (one, base, other) -> showBoth ? either(one, other) : null);
            return words == null ? choose.apply(current, wanted) : lines(String.join("", words));
        };
        return String.join("\n", requireNonNull(merge(lines(now), lines(from), lines(to), byWord)));
    }

    private static @Nullable List<String> either(List<String> one, List<String> other) {
        return one.isEmpty() || other.isEmpty() || one.contains("\n") || other.contains("\n")
                ? null
                : List.of("[" + String.join("", one) + " or " + String.join("", other) + "]");
    }

    private static List<String> lines(String text) {
        return text.isEmpty() ? List.of() : List.of(text.split("\n", -1));
    }

    private static List<String> words(List<String> lines) {
        return WORD.matcher(String.join("\n", lines))
                .results()
                .map(MatchResult::group)
                .toList();
    }

    private static @Nullable List<String> merge(List<String> now, List<String> from, List<String> to, Clash clash) {
        List<Edit> edits = Stream.concat(edits(from, now, true), edits(from, to, false))
                .sorted(Comparator.comparingInt(Edit::start).thenComparingInt(Edit::end))
                .toList();
        List<String> merged = new ArrayList<>();
        int end = 0;
        int next = 0;
        while (next < edits.size()) {
            int first = next;
            int start = edits.get(first).start;
            merged.addAll(from.subList(end, start));
            end = edits.get(next++).end;
            while (next < edits.size() && edits.get(next).start < end) {
                end = Math.max(end, edits.get(next++).end);
            }
            List<Edit> overlapping = edits.subList(first, next);
            List<String> theirs = edited(from, start, end, Copies.minus(overlapping, edit -> !edit.since));
            List<String> ours = edited(from, start, end, Copies.minus(overlapping, Edit::since));
            List<String> settled = overlapping.size() == 1
                    ? overlapping.getFirst().with
                    : theirs.equals(ours) ? ours : clash.settle(theirs, from.subList(start, end), ours);
            if (settled == null) {
                return null;
            }
            merged.addAll(settled);
        }
        merged.addAll(from.subList(end, from.size()));
        return merged;
    }

    private static List<String> edited(List<String> from, int start, int end, List<Edit> edits) {
        List<String> stretch = new ArrayList<>();
        int at = start;
        for (Edit edit : edits) {
            stretch.addAll(from.subList(at, edit.start));
            stretch.addAll(edit.with);
            at = edit.end;
        }
        stretch.addAll(from.subList(at, end));
        return stretch;
    }

    private static Stream<Edit> edits(List<String> from, List<String> to, boolean since) {
        int head = alike(from, to);
        int tail = alike(
                from.subList(head, from.size()).reversed(),
                to.subList(head, to.size()).reversed());
        List<String> old = from.subList(head, from.size() - tail);
        List<String> next = to.subList(head, to.size() - tail);
        if (old.size() + next.size() > MAX_COMPARED) {
            return Stream.of(new Edit(head, head + old.size(), next, since));
        }
        return DiffUtils.diff(old, next).getDeltas().stream().map(delta -> {
            int start = head + delta.getSource().getPosition();
            return new Edit(
                    start, start + delta.getSource().size(), delta.getTarget().getLines(), since);
        });
    }

    /** How many they begin with in common. */
    private static int alike(List<String> one, List<String> other) {
        int count = 0;
        while (count < Math.min(one.size(), other.size()) && one.get(count).equals(other.get(count))) {
            count++;
        }
        return count;
    }
}
