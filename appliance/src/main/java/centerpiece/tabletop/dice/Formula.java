package centerpiece.tabletop.dice;

import centerpiece.game.Refusal;
import centerpiece.tabletop.state.Roll;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Dice to throw and a number to add, such as {@code 4d6dl1+2}. */
public record Formula(List<Term> terms, int modifier, String text) {
    public static final int MAX_DICE = 100;
    /** With explosions and second rolls. Chance alone never gets near it. */
    private static final int MAX_THROWS = 1000;

    /**
     * Dice of one kind.
     *
     * @param rerollFrom with {@code rerollTo}, the faces that are rolled again once; none if it is the greater
     */
    record Term(
            boolean minus,
            int count,
            int sides,
            boolean explodes,
            int rerollFrom,
            int rerollTo,
            @Nullable Choice choice) {}

    /** Keeps or drops this many of the highest or lowest. */
    record Choice(boolean keep, boolean highest, int count) {}

    public static Formula parse(String typed) {
        return new FormulaReader(typed).read();
    }

    public Roll roll(RandomGenerator chance) {
        List<Roll.Die> dice =
                terms.stream().flatMap(term -> roll(term, chance).stream()).toList();
        List<Roll.Die> kept = dice.stream().filter(Roll.Die::kept).toList();
        int total = modifier
                + kept.stream()
                        .mapToInt(die -> die.minus() ? -die.value() : die.value())
                        .sum();
        List<Integer> twenties = kept.stream()
                .filter(die -> die.sides() == 20)
                .map(Roll.Die::value)
                .toList();
        boolean natural = twenties.equals(List.of(20)) || twenties.equals(List.of(1));
        return new Roll(text, dice, modifier, total, natural ? twenties.getFirst() : null);
    }

    private static List<Roll.Die> roll(Term term, RandomGenerator chance) {
        List<Roll.Die> dice = new ArrayList<>();
        int left = term.count();
        while (left > 0) {
            int value = chance.nextInt(term.sides()) + 1;
            if (value >= term.rerollFrom() && value <= term.rerollTo()) {
                dice.add(new Roll.Die(term.sides(), value, false, term.minus()));
                value = chance.nextInt(term.sides()) + 1;
            }
            dice.add(new Roll.Die(term.sides(), value, true, term.minus()));
            if (!term.explodes() || value < term.sides()) {
                left--;
            }
            if (dice.size() > MAX_THROWS) {
                throw Refusal.invalid("Those dice would not stop exploding.");
            }
        }
        return term.choice() == null ? dice : choose(dice, term.choice());
    }

    private static List<Roll.Die> choose(List<Roll.Die> dice, Choice choice) {
        List<Integer> ranked = IntStream.range(0, dice.size())
                .filter(i -> dice.get(i).kept())
                .boxed()
                .sorted(Comparator.comparingInt(i ->
                        choice.highest() ? -dice.get(i).value() : dice.get(i).value()))
                .toList();
        for (int i :
                choice.keep() ? ranked.subList(choice.count(), ranked.size()) : ranked.subList(0, choice.count())) {
            Roll.Die die = dice.get(i);
            dice.set(i, new Roll.Die(die.sides(), die.value(), false, die.minus()));
        }
        return dice;
    }
}
