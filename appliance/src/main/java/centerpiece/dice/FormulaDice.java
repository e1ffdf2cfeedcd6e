package centerpiece.dice;

import centerpiece.game.Refusal;
import centerpiece.game.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A formula's dice of one kind.
 *
 * @param least a lower face counts as this
 */
record FormulaDice(
        int count,
        int sides,
        boolean explodes,
        int least,
        @Nullable Reroll reroll,
        @Nullable Choice choice) implements FormulaPart {
    /** With explosions and second rolls. */
    private static final int MAX_THROWS = 1000;

    /** The faces that are rolled again: once, or until another comes up. */
    record Reroll(int from, int to, boolean once) {
        boolean covers(int face) {
            return face >= from && face <= to;
        }
    }

    /** Keeps or drops this many of the highest or lowest. */
    record Choice(boolean keep, boolean highest, int count) {}

    FormulaDice {
        if (count == 0) {
            throw Refusal.invalid("Roll at least one die.");
        }
        if (explodes && sides == 1) {
            throw Refusal.invalid("A one-sided die would explode for ever.");
        }
        if (reroll != null && !reroll.once() && reroll.covers(1) && reroll.covers(sides)) {
            throw Refusal.invalid("Every face would be rolled again, for ever.");
        }
        if (least > sides) {
            throw Refusal.invalid("A d{0} cannot have a minimum of {1}.", sides, least);
        }
        if (choice != null && (choice.count() < 1 || choice.count() > (choice.keep() ? count : count - 1))) {
            throw Refusal.invalid(
                    choice.keep() ? "You cannot keep {0} of {1}." : "You cannot drop {0} of {1}.",
                    choice.count(),
                    count == 1 ? Words.of("1 die") : Words.of("{0} dice", count));
        }
    }

    @Override
    public int roll(IntUnaryOperator faces, List<Roll.Die> thrown) {
        List<Roll.Die> dice = new ArrayList<>();
        int left = count;
        boolean again = false;
        while (left > 0) {
            if (dice.size() == MAX_THROWS) {
                throw Refusal.invalid("Those dice would not stop rolling.");
            }
            int face = faces.applyAsInt(sides);
            again = reroll != null && reroll.covers(face) && !(again && reroll.once());
            dice.add(new Roll.Die(sides, face, !again, false, !again && face < least ? least : null));
            if (!again && !(explodes && face == sides)) {
                left--;
            }
        }
        if (choice != null) {
            choose(dice, choice);
        }
        thrown.addAll(dice);
        return dice.stream().filter(Roll.Die::kept).mapToInt(Roll.Die::worth).sum();
    }

    @Override
    public double average() {
        return count * (sides + 1) / 2.0;
    }

    @Override
    public int diceCount() {
        return count;
    }

    private static void choose(List<Roll.Die> dice, Choice choice) {
        List<Integer> ranked = IntStream.range(0, dice.size())
                .filter(i -> dice.get(i).kept())
                .boxed()
                .sorted(Comparator.comparingInt(i ->
                        choice.highest() ? -dice.get(i).value() : dice.get(i).value()))
                .toList();
        for (int i :
                choice.keep() ? ranked.subList(choice.count(), ranked.size()) : ranked.subList(0, choice.count())) {
            dice.set(i, dice.get(i).dropped());
        }
    }
}
