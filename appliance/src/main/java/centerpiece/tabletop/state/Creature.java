package centerpiece.tabletop.state;

import static java.util.Objects.requireNonNullElse;

import centerpiece.fifth.ConditionId;
import centerpiece.fifth.ConditionRules;
import centerpiece.fifth.Modifier;
import centerpiece.game.Copies;
import centerpiece.game.MergedByField;
import centerpiece.game.Refusal;
import centerpiece.game.Require;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a token is, apart from where it stands. A character stores one, and a monster's is put together by {@link Token.Own}.
 *
 * @param light the one that it carries
 * @param darkvision in feet
 */
@RecordBuilder
public record Creature(
        Look look,
        Stats stats,
        Weapon weapon,
        List<Condition> conditions,
        boolean dead,
        boolean locked,
        @Nullable Glow light,
        @Nullable Integer darkvision)
        implements MergedByField, CreatureBuilder.With {

    public static final int MAX_SIGHT_FEET = 10_000;

    public static Creature of(Look look, Stats stats, Weapon weapon) {
        return new Creature(look, stats, weapon, List.of(), false, false, null, null);
    }

    public boolean is(Look.Kind kind) {
        return look.kind() == kind;
    }

    public boolean has(ConditionId id) {
        return conditions.stream().anyMatch(condition -> condition.id() == id);
    }

    /** A monster dies at 0 hit points, and rises when healed. A character at 0 is only down. */
    public Creature withNumbers(Stats next) {
        boolean crossed = !is(Look.Kind.PLAYER) && next.maxHp() > 0 && (next.hp() == 0) != (stats.hp() == 0);
        return withStats(next).withDead(crossed ? next.hp() == 0 : dead);
    }

    void check(boolean character) {
        look.checked();
        stats.checked();
        if (is(Look.Kind.PLAYER) != character) {
            throw Refusal.invalid("Characters are added and renamed in the roster, under Party.");
        }
        if (conditions.size() > Condition.MAX_A_CREATURE) {
            throw Refusal.tooLarge("The limit is {0} conditions a token.", Condition.MAX_A_CREATURE);
        }
        conditions.forEach(Condition::check);
        Optional.ofNullable(light).ifPresent(Glow::check);
        Require.between("Darkvision in feet", requireNonNullElse(darkvision, 0), 0, MAX_SIGHT_FEET);
    }

    /** A character at 0 hit points. */
    public boolean atZero() {
        return is(Look.Kind.PLAYER) && stats.maxHp() > 0 && stats.hp() == 0;
    }

    /** The standard conditions that it has, with what being at 0 hit points brings. */
    public Set<ConditionId> conditionIds() {
        return Stream.concat(
                        conditions.stream().flatMap(one -> Stream.ofNullable(one.id())),
                        !dead && stats.maxHp() > 0 && stats.hp() == 0
                                ? Stream.of(ConditionId.UNCONSCIOUS)
                                : Stream.empty())
                .collect(Collectors.toSet());
    }

    public int exhaustion() {
        return conditions.stream()
                .filter(one -> one.id() == ConditionId.EXHAUSTION)
                .mapToInt(Condition::severity)
                .sum();
    }

    /** Whether its conditions keep it from this. */
    public boolean cannot(Modifier.Stat stat) {
        return (!conditions.isEmpty() || stats.hp() == 0) && ConditionRules.forbid(conditionIds(), stat);
    }

    /** Exhaustion adds up, and its last level kills. */
    public Creature gaining(Condition condition) {
        if (condition.id() == ConditionId.EXHAUSTION) {
            int level = Math.min(ConditionRules.DEADLY_EXHAUSTION, exhaustion() + condition.severity());
            return withConditions(Copies.plus(losing(condition).conditions, condition.atLevel(level)))
                    .withDead(dead || level == ConditionRules.DEADLY_EXHAUSTION);
        }
        return withConditions(Copies.plus(losing(condition).conditions, condition));
    }

    public Creature losing(Condition condition) {
        return withConditions(Copies.minus(conditions, condition::isSameAs));
    }
}
