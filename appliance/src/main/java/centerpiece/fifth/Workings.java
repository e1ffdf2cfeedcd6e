package centerpiece.fifth;

import centerpiece.fifth.Modifier.Op;
import centerpiece.fifth.Modifier.Stat;
import centerpiece.game.Copies;
import centerpiece.game.Require;
import centerpiece.game.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All that bears on one roll or number. The order of the terms does not matter. */
public record Workings(List<Term> terms) {

    public static final Workings NONE = new Workings(List.of());

    /** The most that are added to one roll, so that its formula stays within a formula's length. */
    private static final int MAX_DICE_TERMS = 8;

    public static Workings of(Words name, List<Modifier> modifiers, Stat stat, Predicate<Circumstance> isTrue) {
        return new Workings(modifiers.stream()
                .filter(modifier -> modifier.holds(stat, isTrue))
                .map(modifier -> new Term(name, stat, modifier.op(), modifier.amount(), modifier.type()))
                .toList());
    }

    /** Two effects of one name do not add up. */
    public Workings and(Workings more) {
        return more.terms.isEmpty()
                ? this
                : new Workings(Stream.concat(terms.stream(), more.terms.stream())
                        .distinct()
                        .toList());
    }

    public Workings and(Term term) {
        return and(new Workings(List.of(term)));
    }

    public boolean has(Op op) {
        return terms.stream().anyMatch(term -> term.op() == op);
    }

    public List<Term> all(Op op) {
        return Copies.minus(terms, term -> term.op() != op);
    }

    /** What a person chooses is one more source, which an opposite one cancels. A chosen straight roll stands. */
    public RollMode mode(@Nullable RollMode chosen) {
        return chosen == RollMode.NORMAL
                ? chosen
                : RollMode.of(
                        chosen == RollMode.ADVANTAGE || has(Op.ADVANTAGE),
                        chosen == RollMode.DISADVANTAGE || has(Op.DISADVANTAGE));
    }

    /** What joins a d20, such as "+1d4-2". */
    public String added() {
        List<Term> added = all(Op.ADD);
        int flat = added.stream()
                .filter(term -> !term.signed().contains("d"))
                .mapToInt(Term::number)
                .sum();
        List<String> dice = added.stream()
                .map(Term::signed)
                .filter(term -> term.contains("d"))
                .sorted()
                .toList();
        Require.between("The number of effects that add dice to one roll", dice.size(), 0, MAX_DICE_TERMS);
        return String.join("", dice) + DiceSums.signed(flat);
    }

    /** Of plain numbers. */
    public int sum() {
        return all(Op.ADD).stream().mapToInt(Term::number).sum();
    }

    public int armourClass(int own, int dexterity) {
        int base = own
                + all(Op.ARMOUR).stream()
                        .mapToInt(term -> Math.max(0, term.number() + dexterity - own))
                        .max()
                        .orElse(0);
        int raised = base + sum();
        return Math.max(
                raised, all(Op.AT_LEAST).stream().mapToInt(Term::number).max().orElse(0));
    }

    /** Each term is a roll of its own, but for what is taken away, which comes off the first. */
    public List<Damage> damage(List<Damage> own) {
        if (own.isEmpty()) {
            return own;
        }
        Damage first = own.getFirst();
        String dice = all(Op.INSTEAD).stream()
                .map(Term::signed)
                .sorted()
                .findFirst()
                .map(signed -> signed.substring(1))
                .orElse(first.dice());
        String less =
                new Workings(Copies.minus(all(Op.ADD), term -> !term.signed().startsWith("-"))).added();
        List<Damage> damage = new ArrayList<>(own);
        damage.set(0, new Damage(less.isEmpty() ? dice : DiceSums.tidy(dice + less), first.type()));
        all(Op.ADD).stream()
                .filter(term -> term.signed().startsWith("+"))
                .forEach(term -> damage.add(
                        new Damage(term.signed().substring(1), term.type() == null ? first.type() : term.type())));
        return damage;
    }
}
