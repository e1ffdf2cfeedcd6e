package centerpiece.dice;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** Dice to throw and what to make of them, such as {@code 4d6dl1+2} or {@code (2d6+3)*2 fire}. */
public final class Formula {
    public static final int MAX_DICE = 100;

    private final FormulaPart whole;
    private final String text;
    private final @Nullable String label;

    Formula(FormulaPart whole, String text, @Nullable String label) {
        this.whole = whole;
        this.text = text;
        this.label = label;
    }

    public static Formula parse(String typed) {
        return new FormulaReader(typed).read();
    }

    public Roll roll(RandomGenerator chance) {
        return roll(sides -> chance.nextInt(sides) + 1);
    }

    /** {@code faces} gives the face of the next die, from its number of sides. */
    public Roll roll(IntUnaryOperator faces) {
        List<Roll.Die> dice = new ArrayList<>();
        int total = whole.roll(faces, dice);
        List<Integer> twenties = dice.stream()
                .filter(die -> die.kept() && die.sides() == 20)
                .map(Roll.Die::worth)
                .toList();
        boolean natural = (twenties.equals(List.of(20)) || twenties.equals(List.of(1)))
                && dice.stream().noneMatch(die -> die.kept() && die.sides() == 20 && die.raisedTo() != null);
        int sum = dice.stream()
                .filter(Roll.Die::kept)
                .mapToInt(die -> die.minus() ? -die.worth() : die.worth())
                .sum();
        int modifier = whole.scalesDice() ? 0 : total - sum;
        return new Roll(text, List.copyOf(dice), modifier, total, natural ? twenties.getFirst() : null, label, null);
    }
}
