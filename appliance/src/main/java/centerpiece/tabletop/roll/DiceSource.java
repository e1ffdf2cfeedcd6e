package centerpiece.tabletop.roll;

import centerpiece.dice.Formula;
import centerpiece.dice.Roll;
import centerpiece.game.Moment;
import centerpiece.game.Outcome;
import centerpiece.game.Refusal;
import centerpiece.game.Require;
import centerpiece.game.Words;
import centerpiece.tabletop.state.HouseRules;
import centerpiece.tabletop.state.Tabletop;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Whose dice a command rolls: the box's, or real ones whose faces a person taps in. A command that runs out of faces changes
 * nothing, and its result names the dice that it still needs, so no screen has to know what a rule rolls.
 */
public final class DiceSource {
    private final Moment moment;
    private final @Nullable Iterator<Integer> faces;
    private final List<Integer> needed = new ArrayList<>();
    private String whose = "";

    private DiceSource(Moment moment, @Nullable List<Integer> faces) {
        this.moment = moment;
        this.faces = faces == null ? null : faces.iterator();
    }

    public static DiceSource ofTheBox(Moment moment) {
        return new DiceSource(moment, null);
    }

    /** The result is "need:20,6,6" while faces are lacking, or "need:20:Goblin 2" if the first is rolled for someone else. With null faces the box rolls. */
    public static Outcome<Tabletop> rolling(
            Tabletop state,
            @Nullable List<Integer> faces,
            Moment moment,
            Function<DiceSource, Outcome<Tabletop>> rule) {
        if (faces != null
                && Objects.equals(state.campaign().get(HouseRules.KIND).boxRollsOnly(), true)) {
            throw Refusal.notNow("The DM has turned real dice off.");
        }
        var hand = new DiceSource(moment, faces);
        Outcome<Tabletop> outcome = rule.apply(hand);
        return hand.needed.isEmpty()
                ? outcome
                : Outcome.of(state)
                        .replying(hand.needed.stream()
                                .map(String::valueOf)
                                .collect(Collectors.joining(",", "need:", hand.whose)));
    }

    public boolean isReal() {
        return faces != null;
    }

    public Roll roll(String formula) {
        return Formula.parse(formula).roll(this::face);
    }

    /** The name goes to whoever holds the dice. */
    public Roll rollFor(String name, String formula) {
        boolean first = needed.isEmpty();
        Roll roll = roll(formula);
        whose = first && !needed.isEmpty() ? ":" + name : whose;
        return roll;
    }

    private int face(int sides) {
        if (faces == null) {
            return moment.chance().nextInt(sides) + 1;
        }
        if (faces.hasNext()) {
            return Require.between(Words.of("A d{0}", sides), faces.next(), 1, sides);
        }
        needed.add(sides);
        // It stands in for the missing face: a middling one neither explodes nor makes a critical hit, and chance ends
        // a reroll.
        return needed.size() <= Formula.MAX_DICE
                ? (sides + 1) / 2
                : moment.chance().nextInt(sides) + 1;
    }
}
