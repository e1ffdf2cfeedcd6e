package centerpiece.dice;

import centerpiece.game.Refusal;
import java.util.List;
import java.util.function.IntUnaryOperator;

/** A formula as a tree: numbers, dice, and sums and products of them. */
interface FormulaPart {
    int MAX_TOTAL = 999_999_999;

    /** Returns what it comes to, and adds the dice that it threw to {@code thrown}. */
    int roll(IntUnaryOperator faces, List<Roll.Die> thrown);

    /** As a stat block prints it: with every die kept, and none rolled again. */
    double average();

    int diceCount();

    /** Whether any dice are multiplied or divided, so that the total is more than the dice plus a number. */
    default boolean scalesDice() {
        return false;
    }

    record Constant(int value) implements FormulaPart {
        @Override
        public int roll(IntUnaryOperator faces, List<Roll.Die> thrown) {
            return value;
        }

        @Override
        public double average() {
            return value;
        }

        @Override
        public int diceCount() {
            return 0;
        }
    }

    enum Operator {
        PLUS,
        MINUS,
        TIMES,
        OVER;

        double apply(double left, double right) {
            return switch (this) {
                case PLUS -> left + right;
                case MINUS -> left - right;
                case TIMES -> left * right;
                case OVER -> Math.floor(left / right);
            };
        }
    }

    record Operation(FormulaPart left, Operator operator, FormulaPart right) implements FormulaPart {
        @Override
        public int roll(IntUnaryOperator faces, List<Roll.Die> thrown) {
            int first = left.roll(faces, thrown);
            int rightDice = thrown.size();
            double result = operator.apply(first, right.roll(faces, thrown));
            if (operator == Operator.MINUS) {
                thrown.subList(rightDice, thrown.size()).replaceAll(Roll.Die::negated);
            }
            if (Math.abs(result) > MAX_TOTAL) {
                throw Refusal.invalid("That comes to over {0}.", MAX_TOTAL);
            }
            return (int) result;
        }

        @Override
        public double average() {
            return operator.apply(left.average(), right.average());
        }

        @Override
        public int diceCount() {
            return left.diceCount() + right.diceCount();
        }

        @Override
        public boolean scalesDice() {
            return switch (operator) {
                case PLUS, MINUS -> left.scalesDice() || right.scalesDice();
                case TIMES, OVER -> diceCount() > 0;
            };
        }
    }
}
