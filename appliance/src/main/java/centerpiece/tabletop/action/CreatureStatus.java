package centerpiece.tabletop.action;

import static java.util.Objects.requireNonNullElse;

import centerpiece.fifth.Action;
import centerpiece.fifth.ConditionId;
import centerpiece.fifth.DamageType;
import centerpiece.fifth.DeathSaves;
import centerpiece.fifth.Pool;
import centerpiece.fifth.Profile;
import centerpiece.game.Counted;
import centerpiece.game.MergedByField;
import centerpiece.game.Require;
import centerpiece.game.Words;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Hero;
import centerpiece.tabletop.state.IdMap;
import centerpiece.tabletop.state.Stats;
import centerpiece.tabletop.state.StoredKind;
import centerpiece.tabletop.state.Token;
import com.fasterxml.jackson.annotation.JsonInclude;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * What a creature has spent and is holding on to. It is kept under the id of its character or token.
 *
 * @param spent by the name of the pool
 * @param refreshedIn the last round in which its turn gave it something back
 * @param resting whether a short rest is offering it its hit dice
 * @param reacted whether it has used its reaction since its turn
 * @param savedIn the round of its last death save
 * @param hurtBy the damage since its turn that stops its regeneration
 * @param habits by the name of a reaction or rider
 */
@RecordBuilder
public record CreatureStatus(
        @Counted IdMap<Integer> spent,
        @Counted int temporaryHp,
        @Nullable Concentration concentration,
        DeathSaves deathSaves,
        int refreshedIn,
        boolean resting,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Boolean reacted,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Integer savedIn,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable List<DamageType> hurtBy,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Map<String, Habit> habits)
        implements MergedByField, CreatureStatusBuilder.With {
    public static final CreatureStatus FRESH =
            new CreatureStatus(IdMap.empty(), 0, null, DeathSaves.NONE, 0, false, null, null, null, null);

    private static final int MAX_POOLS = 100;
    private static final int MAX_HELD = 200;

    public static final StoredKind<CreatureStatus> KIND = StoredKind.many(
                    StoredKind.Home.CAMPAIGN, "tally", CreatureStatus.class)
            .belongingToACreature(false)
            .startingAs((campaign, id) -> FRESH)
            .checkedBy((status, place) -> status.check())
            .atMost(Token.MAX_IN_ALL + Hero.MAX, "creatures with something spent");

    /** {@code held} ends with it. Only a spell that was cast in format 2 has any, since later ones leave effects in force. */
    public record Concentration(String on, List<Held> held) {}

    /** What to do when a reaction or a rider could be used. */
    public enum Habit {
        ASK,
        ALWAYS,
        NEVER
    }

    public record Held(String scene, String token, ConditionId condition) {}

    public static CreatureStatus of(IdMap<CreatureStatus> tallies, String id) {
        return requireNonNullElse(tallies.get(id), FRESH);
    }

    public static CreatureStatus of(Campaign campaign, String id) {
        return of(campaign.all(KIND), id);
    }

    static Campaign change(Campaign campaign, String id, UnaryOperator<CreatureStatus> change) {
        CreatureStatus before = of(campaign, id);
        CreatureStatus next = change.apply(before);
        return next.equals(before) ? campaign : campaign.with(KIND, id, next);
    }

    Habit habit(String called) {
        return habits == null ? Habit.ASK : habits.getOrDefault(called, Habit.ASK);
    }

    int left(Pool pool) {
        return Math.max(0, pool.most() - requireNonNullElse(spent.get(pool.name()), 0));
    }

    /** Negative gives back. It stops at empty and at full. */
    CreatureStatus spending(Pool pool, int count) {
        int gone = Math.clamp((long) pool.most() - left(pool) + count, 0, pool.most());
        return withSpent(spent.with(pool.name(), gone == 0 ? null : gone));
    }

    /** What belongs to no pool that it still has is dropped. */
    CreatureStatus refilled(Profile profile, Predicate<Pool> refills) {
        Map<String, Integer> kept = new HashMap<>();
        profile.pools().stream()
                .filter(pool -> spent.has(pool.name()) && !refills.test(pool))
                .forEach(pool -> kept.put(pool.name(), spent.require(pool.name(), "pool")));
        return withSpent(spent.holding(kept));
    }

    private void check() {
        Require.between("Temporary hit points", temporaryHp, 0, Stats.MAX_HP);
        Require.between("The number of spent things", spent.size(), 0, MAX_POOLS);
        spent.forEach((pool, count) -> Require.between(
                Words.verbatim(Require.line("A counter's name", pool, Action.MAX_NAME)), count, 0, 9999));
        Require.between("The number of damage types", hurtBy == null ? 0 : hurtBy.size(), 0, 200);
        if (habits != null) {
            Require.between("The number of habits", habits.size(), 0, MAX_POOLS);
            habits.keySet().forEach(called -> Require.line("An action's name", called, Action.MAX_NAME));
        }
        if (concentration != null) {
            Require.line("The spell", concentration.on, Action.MAX_NAME);
            Require.between("The number of held conditions", concentration.held.size(), 0, MAX_HELD);
        }
    }
}
