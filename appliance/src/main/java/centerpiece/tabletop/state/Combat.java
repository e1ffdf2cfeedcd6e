package centerpiece.tabletop.state;

import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A scene's initiative order, by token id.
 *
 * @param rewound how many turns the DM has stepped back; ending those again costs no condition a round
 */
public record Combat(Shelf<Combatant> combatants, Turn turn, int rewound) implements Piecewise {
    public static final Combat NONE = new Combat(Shelf.empty(), new Turn(0, null), 0);

    /**
     * @param score null until rolled
     * @param rank sorts the order, highest first. It starts as the score and a fraction that breaks ties.
     */
    public record Combatant(String id, @Nullable Integer score, double rank) {}

    /** Round 0, with nobody active, is while initiative is being rolled. */
    public record Turn(int round, @Nullable String active) {}

    public List<Combatant> order() {
        return combatants
                .values()
                .sorted(Comparator.comparingDouble(Combatant::rank).reversed().thenComparing(Combatant::id))
                .toList();
    }

    public Combat with(Combatant combatant) {
        return new Combat(combatants.with(combatant.id(), combatant), turn, rewound);
    }

    /** Removing the active combatant hands the turn to the next who is standing, or if none is, to the next. */
    Combat without(String id, Predicate<String> standing) {
        Shelf<Combatant> rest = combatants.with(id, null);
        if (rest.size() == 0) {
            return NONE;
        }
        if (!id.equals(turn.active())) {
            return new Combat(rest, turn, rewound);
        }
        Turn next = step(turn, 1, standing.and(rest::has));
        return new Combat(rest, next.equals(turn) ? step(turn, 1, rest::has) : next, rewound);
    }

    /** The next (1) or previous (-1) turn of a wanted combatant, or the same turn if there is none. */
    public Turn step(Turn from, int direction, Predicate<String> wanted) {
        List<String> ids = order().stream().map(Combatant::id).toList();
        int start = from.active() == null ? -1 : ids.indexOf(from.active());
        for (int steps = 1; steps <= ids.size(); steps++) {
            int place = start + steps * direction;
            int round = Math.max(1, from.round()) + Math.floorDiv(place, ids.size());
            String id = ids.get(Math.floorMod(place, ids.size()));
            if (round >= 1 && wanted.test(id)) {
                return new Turn(round, id);
            }
        }
        return from;
    }
}
