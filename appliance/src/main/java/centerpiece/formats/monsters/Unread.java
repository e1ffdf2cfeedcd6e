package centerpiece.formats.monsters;

import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A stretch of an action's text, from which each phrase is struck out as it is understood. Whatever remains is left to the DM, so the
 * box never passes over a rule in silence. All the stretches of one text share what has been struck out.
 */
final class Unread {
    private static final Pattern SENTENCE =
            Pattern.compile("\\S.*?(?:(?<!\\bft)\\.(?=\\s|$)|(?<=\\bft)\\.(?= \\p{Lu})|$)");

    /** Words that say nothing by themselves. What follows "the" is the creature or its target. */
    private static final Pattern FILLER = Terms.pattern(
            "\\bthe [\\w-]++(?:'s)?|\\b(?:an?|the|for|and|it|its|itself|is|be|being|to|of|on|in|with|or|plus|has|have|one|each|every(?:one)?|there"
                    + "|targets?|creatures?|conditions?|damage|hit|fail(?:ure|ed)?|first|success(?:ful)?|save|saving|throw|must|make|makes|succeeds?|takes?|taking|deals?|gains?"
                    + "|falls?|knocked|becomes?|also|then|that|this|can|see|area|meanwhile|next|last|effect)\\b|[^\\w]");

    private final String text;
    private final StringBuilder left;
    private final int from;
    private final int to;

    Unread(String text) {
        this(text, new StringBuilder(text), 0, text.length());
    }

    private Unread(String text, StringBuilder left, int from, int to) {
        this.text = text;
        this.left = left;
        this.from = from;
        this.to = to;
    }

    Unread between(int start, int end) {
        return new Unread(text, left, start, Math.max(start, end));
    }

    /** Up to the first match, or all of it. */
    Unread before(Pattern pattern) {
        return find(pattern).map(found -> between(from, found.start())).orElse(this);
    }

    /** From the first match on, or none of it. */
    Unread from(Pattern pattern) {
        return between(find(pattern).map(MatchResult::start).orElse(to), to);
    }

    /** Up to the sentence that has the first match, or all of it. */
    Unread beforeSentenceWith(Pattern pattern) {
        return between(
                from,
                sentences().stream()
                        .filter(sentence -> sentence.find(pattern).isPresent())
                        .map(sentence -> sentence.from)
                        .findFirst()
                        .orElse(to));
    }

    Optional<MatchResult> find(Pattern pattern) {
        Matcher found = pattern.matcher(left).region(from, to);
        return found.find() ? Optional.of(found.toMatchResult()) : Optional.empty();
    }

    /** Strikes out the first match. */
    Optional<MatchResult> take(Pattern pattern) {
        Optional<MatchResult> found = find(pattern);
        found.ifPresent(this::strike);
        return found;
    }

    boolean took(Pattern pattern) {
        return take(pattern).isPresent();
    }

    void takeAll(Pattern pattern) {
        all(pattern).forEach(this::strike);
    }

    List<MatchResult> all(Pattern pattern) {
        return pattern.matcher(left).region(from, to).results().toList();
    }

    void strike(MatchResult found) {
        left.replace(found.start(), found.end(), " ".repeat(found.end() - found.start()));
    }

    List<Unread> sentences() {
        return SENTENCE.matcher(text)
                .region(from, to)
                .results()
                .map(found -> between(found.start(), found.end()))
                .toList();
    }

    int start() {
        return from;
    }

    int end() {
        return to;
    }

    boolean isDone() {
        return FILLER.matcher(toString()).replaceAll("").isEmpty();
    }

    /** The sentences that were not understood in full, as they were written. */
    @Nullable
    String leftToDm() {
        String rest = sentences().stream()
                .filter(sentence -> !sentence.isDone())
                .map(sentence -> text.substring(sentence.from, sentence.to))
                .collect(Collectors.joining(" "));
        return rest.isEmpty() ? null : rest;
    }

    @Override
    public String toString() {
        return left.substring(from, to);
    }
}
