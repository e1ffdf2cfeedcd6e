package centerpiece.dice;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A throw of dice. It does not say who threw them.
 *
 * @param modifier what is added to the dice; 0 where they are multiplied or divided
 * @param natural 20 or 1, when the one d20 that counts shows it
 * @param label the words that were typed with the formula, such as "fire"
 */
public record Roll(
        String formula,
        List<Die> dice,
        int modifier,
        int total,
        @Nullable Integer natural,
        @Nullable String label) {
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

    public Roll withoutLabel() {
        return new Roll(formula, dice, modifier, total, natural, null);
    }

    public Roll labelled(String words) {
        return new Roll(formula, dice, modifier, total, natural, words);
    }
}
