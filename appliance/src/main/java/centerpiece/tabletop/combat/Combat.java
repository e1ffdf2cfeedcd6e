package centerpiece.tabletop.combat;

import centerpiece.game.Copies;
import centerpiece.game.MergedByField;
import centerpiece.game.Words;
import centerpiece.tabletop.state.Condition;
import centerpiece.tabletop.state.IdMap;
import centerpiece.tabletop.state.StoredKind;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A scene's initiative order, by token id. Whose turn is next follows from who has not had one this round, so however
 * the order changes, everyone acts once a round.
 *
 * @param ended the turns of the last few rounds, oldest first
 */
public record Combat(IdMap<Combatant> combatants, Turn turn, List<Ended> ended) implements MergedByField {
    public static final Combat NONE = new Combat(IdMap.empty(), new Turn(0, null), List.of());

    public static final int MAX_COMBATANTS = 200;
    public static final int MAX_IN_ALL = 20_000;

    /** The most turns that are remembered, however often combatants come and go. */
    private static final int MAX_ENDED = 4 * MAX_COMBATANTS;

    public static final StoredKind<Combat> KIND = StoredKind.one(StoredKind.Home.SCENE, "combat", Combat.class, NONE)
            .checkedBy((combat, place) -> combat.check(SharedFight.tokensOf(place.campaign(), place.scene())))
            .limited(new StoredKind.Limit<>(
                    true,
                    MAX_COMBATANTS,
                    (combat, scene) -> combat.combatants.size(),
                    Words.of("The limit is {0} combatants.", MAX_COMBATANTS)))
            .limited(new StoredKind.Limit<>(
                    false,
                    MAX_IN_ALL,
                    (combat, scene) -> combat.combatants.size(),
                    Words.of("The limit is {0} combatants over all scenes. End some old fights.", MAX_IN_ALL)));

    /** How many whole rounds the DM can step back. */
    private static final int ROUNDS_KEPT = 2;

    /**
     * @param score null until rolled
     * @param rank sorts the order, highest first. It starts as the score and a fraction that breaks ties. Those of one rank
     * are a group, and share a turn.
     * @param missed a round in which its place went by before it joined, or while it was dead
     * @param blow its last attack that was played
     */
    @RecordBuilder
    public record Combatant(
            String id,
            @Nullable Double score,
            double rank,
            @Nullable Integer missed,
            @Nullable Blow blow) implements MergedByField, CombatCombatantBuilder.With {}

    public record Blow(int round, String target) {}

    /** Round 0, with nobody active, is while initiative is being rolled. */
    public record Turn(int round, @Nullable String active) {}

    /** A turn that is over, and the conditions that lost a round as it ended, so that stepping back can return it. */
    public record Ended(Turn turn, List<Spent> spent) {}

    /** A condition as it was before it lost a round. */
    public record Spent(String token, Condition condition) {}

    public List<Combatant> order() {
        return combatants
                .values()
                .sorted(Comparator.comparingDouble(Combatant::rank).reversed().thenComparing(Combatant::id))
                .toList();
    }

    public Combat with(Combatant combatant) {
        return new Combat(combatants.with(combatant.id(), combatant), turn, ended);
    }

    /** A newcomer whose place has gone by waits for the next round. */
    public Combat joinedBy(Combatant newcomer) {
        Combatant active = combatants.get(turn.active());
        boolean goneBy = active != null
                && active.rank() < newcomer.rank()
                && due(turn.round()).stream().allMatch(other -> other.rank() < newcomer.rank());
        return with(goneBy ? newcomer.withMissed(turn.round()) : newcomer);
    }

    /** With all of another order who are not in this one. */
    public Combat joinedBy(Combat other) {
        Combat joined = this;
        for (Combatant newcomer : other.order()) {
            joined = combatants.has(newcomer.id()) ? joined : joined.joinedBy(newcomer.withMissed(null));
        }
        return joined;
    }

    /** Removing the active combatant hands the turn to the next who is standing, or if none is, to the next. */
    Combat without(String id, Predicate<String> standing) {
        var rest = new Combat(combatants.with(id, null), turn, ended);
        if (rest.combatants.size() == 0) {
            return NONE;
        }
        return id.equals(turn.active())
                ? rest.next(standing, List.of())
                        .or(() -> rest.next(any -> true, List.of()))
                        .orElseThrow()
                : rest;
    }

    /** Ends this turn, and starts that of the first wanted combatant who is due one. */
    public Optional<Combat> next(Predicate<String> wanted, List<Spent> spent) {
        int round = Math.max(1, turn.round());
        List<Ended> over =
                turn.active() == null ? List.of() : Copies.last(Copies.plus(ended, new Ended(turn, spent)), MAX_ENDED);
        var between = new Combat(
                combatants, turn, Copies.minus(over, old -> old.turn().round() < round - ROUNDS_KEPT));
        return between.start(round, wanted).or(() -> between.start(round + 1, wanted));
    }

    /** Goes back to the last turn of a wanted combatant. Those who now come after it are due their turns again. */
    public Optional<Combat> previous(Predicate<String> wanted) {
        for (int i = ended.size() - 1; i >= 0; i--) {
            Turn back = ended.get(i).turn();
            Combatant active = combatants.get(back.active());
            if (active != null && wanted.test(active.id())) {
                IdMap<Combatant> due = combatants.map(other ->
                        other.missed() == null || other.rank() > active.rank() ? other : other.withMissed(null));
                return Optional.of(new Combat(due, back, List.copyOf(ended.subList(0, i))));
            }
        }
        return Optional.empty();
    }

    private Optional<Combat> start(int round, Predicate<String> wanted) {
        IdMap<Combatant> passed = combatants;
        for (Combatant combatant : due(round)) {
            if (wanted.test(combatant.id())) {
                return Optional.of(new Combat(passed, new Turn(round, combatant.id()), ended));
            }
            passed = passed.with(combatant.id(), combatant.withMissed(round));
        }
        return Optional.empty();
    }

    private List<Combatant> due(int round) {
        Set<Turn> had = new HashSet<>(List.of(turn));
        ended.forEach(old -> had.add(old.turn()));
        return Copies.minus(
                order(), one -> had.contains(new Turn(round, one.id())) || Objects.equals(one.missed(), round));
    }

    private void check(Predicate<String> present) {
        combatants.forEach((id, one) -> StoredKind.require(
                id.equals(one.id()) && present.test(id) && Double.isFinite(one.rank()), "one of its combatants"));
        StoredKind.require(
                turn.round() >= 0
                        && ended.size() <= MAX_ENDED
                        && (turn.active() == null || combatants.has(turn.active())),
                "a fight");
        ended.forEach(old -> old.spent().forEach(spent -> spent.condition().check()));
    }

    /** Whether this combatant acts now: it is the active one, or in its group. */
    public boolean isActing(String id) {
        Combatant one = combatants.get(id);
        Combatant active = combatants.get(turn.active());
        return one != null && active != null && one.rank() == active.rank();
    }
}
