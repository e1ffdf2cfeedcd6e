package centerpiece.tabletop.roll;

import centerpiece.fifth.ConditionId;
import centerpiece.game.Wording;
import centerpiece.game.Words;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Something that happened, as the log stores it. It is put into words only when it is shown.
 *
 * @param by who did it
 * @param with the attack, spell or check
 * @param to whom it was done to
 * @param number the damage, the healing or the roll
 * @param gained the conditions that it left on {@code to}
 */
public record Fact(
        What what,
        @Nullable String by,
        @Nullable String with,
        @Nullable String to,
        int number,
        List<ConditionId> gained) {

    /** In the words, {0} is who did it with what, {1} is to whom, {2} the number, {3} who did it, and {4} with what. */
    public enum What {
        SHORT_REST("The party takes a short rest."),
        LONG_REST("The party takes a long rest."),
        REGENERATED("{1} regains {2} hit points."),
        NOT_REGENERATED("{1} does not regenerate."),
        STAYED_UP("{4} leaves {1} with 1 hit point."),
        FELL_DESPITE("{1} rolls {2} for {4}, and drops."),
        AFFECTED("{0} takes hold of {1}."),
        SHOOK_OFF("{1} shakes off {4}."),
        USED("{3} uses {4}."),
        RECHARGED("{0} recharges on a {2}."),
        STAYED_SPENT("{0} stays spent on a {2}."),
        KEPT_CONCENTRATION("{1} keeps concentration on {4}."),
        LOST_CONCENTRATION("{1} loses concentration on {4}."),
        HELPED("{0} helps {1}."),
        HEALED("{0} helps {1} for {2}."),
        ROLLED("{0}: {1} gets {2}."),
        FAILED("{0}: {1} fails."),
        SUCCEEDED("{0}: {1} succeeds."),
        SAVED_IN_PART("{0}: {1} succeeds, and takes {2}."),
        LAPSED("Nobody reacted in time: {4}."),
        COUNTERED("{1} loses {4} to a counterspell."),
        MISSED("{0} misses {1}."),
        HIT("{0} hits {1}."),
        HURT("{0} hits {1} for {2}.");

        private final String id;

        What(@Wording String id) {
            this.id = id;
        }

        @Wording
        String id() {
            return id;
        }
    }

    public static Fact of(What what) {
        return new Fact(what, null, null, null, 0, List.of());
    }

    public Words words() {
        String action = Objects.toString(with, "");
        String target = Objects.toString(to, "");
        Words said = Words.of(
                what.id(),
                by == null ? action : Words.of("{0}'s {1}", by, action),
                target,
                number,
                Objects.toString(by, ""),
                action);
        return gained.isEmpty()
                ? said
                : Words.sentences(
                        said,
                        Words.of(
                                "{0} is now {1}.",
                                target,
                                Words.joined(
                                        ", ", gained.stream().map(Words::naming).toList())));
    }
}
