package centerpiece.formats.monsters;

import centerpiece.fifth.Circumstance;
import centerpiece.fifth.Extras;
import centerpiece.fifth.Extras.Way;
import centerpiece.fifth.Modifier;
import centerpiece.fifth.Trait;
import centerpiece.fifth.Trigger;
import centerpiece.game.Copies;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A wording, and what it adds to an effect. Each has the wordings of both editions, and the short one of the shipped creatures. */
record Phrase(Pattern pattern, BiFunction<Extras, MatchResult, Extras> adds) {
    /** The creature whose stat block it is, such as "the black pudding". */
    static final String USER = "the (?!target)[\\w-]++(?: [\\w-]++){0,2}?";

    static final String SIZE = "(?<size>Small|Medium|Large|Huge)";

    static Phrase of(String regex, BiFunction<Extras, MatchResult, Extras> adds) {
        return new Phrase(Terms.pattern(regex), adds);
    }

    /** It changes no roll or number. */
    static Phrase idle(String regex) {
        return of(regex, (extras, found) -> extras);
    }

    static Phrase way(String regex, Way... ways) {
        return of(regex, (extras, found) -> Stream.of(ways).reduce(extras, Extras::also, (one, other) -> other));
    }

    /** It changes the effect's own roll or damage. */
    static Phrase own(String regex, Function<MatchResult, Modifier> modifier) {
        return of(
                regex, (extras, found) -> extras.withModifiers(Copies.plus(extras.modifiers(), modifier.apply(found))));
    }

    /** It stays on the target. */
    static Phrase lasting(String regex, Function<MatchResult, Modifier> modifier) {
        return of(regex, (extras, found) -> with(extras, modifier.apply(found)));
    }

    static Phrase trigger(String regex, Function<MatchResult, Trigger> trigger) {
        return of(regex, (extras, found) -> with(extras, trigger.apply(found)));
    }

    static Extras with(Extras extras, Modifier modifier) {
        Trait trait = traitOf(extras);
        return extras.withTrait(trait.withModifiers(Copies.plus(trait.modifiers(), modifier)));
    }

    static Extras with(Extras extras, Trigger trigger) {
        Trait trait = traitOf(extras);
        return extras.withTrait(trait.withTriggers(Copies.plus(trait.triggers(), trigger)));
    }

    /** What is true of a creature that is larger than the group {@code size}. */
    static Circumstance overSize(MatchResult found) {
        return Terms.constant(Circumstance.class, "over " + found.group("size"));
    }

    static Extras takeAll(List<Phrase> phrases, Unread text, Extras start) {
        Extras extras = start;
        for (Phrase phrase : text.isDone() ? List.<Phrase>of() : phrases) {
            MatchResult found = text.take(phrase.pattern).orElse(null);
            extras = found == null ? extras : phrase.adds.apply(extras, found);
        }
        return extras;
    }

    private static Trait traitOf(Extras extras) {
        return extras.trait() == null ? Trait.named("") : extras.trait();
    }
}
