package centerpiece.dice;

import centerpiece.game.Words;
import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A throw of dice. It does not say who threw them.
 *
 * @param modifier what is added to the dice; 0 where they are multiplied or divided
 * @param natural 20 or 1, when the one d20 that counts shows it
 * @param label the words that were typed with the formula, such as "fire"
 * @param words what the box rolled it for, of which {@code label} is then the English
 */
public record Roll(
        String formula,
        List<Die> dice,
        int modifier,
        int total,
        @Nullable Integer natural,
        @Nullable String label,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Words words) {
    /**
     * @param kept false for a die that was dropped or rolled again
     * @param minus whether it is subtracted
     * @param raisedTo the formula's minimum, when the die shows less
     */
    public record Die(
            int sides,
            int value,
            boolean kept,
            boolean minus,
            @Nullable Integer raisedTo) {
        public int worth() {
            return raisedTo == null ? value : raisedTo;
        }

        public Die dropped() {
            return new Die(sides, value, false, minus, null);
        }

        public Die negated() {
            return new Die(sides, value, kept, !minus, raisedTo);
        }
    }

    /** As an attack: a natural 20 always hits, and a natural 1 never. */
    public boolean hits(int ac) {
        return hits(total, natural, ac);
    }

    public static boolean hits(int total, @Nullable Integer natural, int ac) {
        return natural == null ? total >= ac : natural == 20;
    }

    public Roll withoutLabel() {
        return new Roll(formula, dice, modifier, total, natural, null, null);
    }

    public Roll labelled(Words purpose) {
        return new Roll(formula, dice, modifier, total, natural, purpose.english(), purpose);
    }
}
