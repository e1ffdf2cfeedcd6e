package centerpiece.fifth;

import static centerpiece.fifth.ConditionId.BLINDED;
import static centerpiece.fifth.ConditionId.FRIGHTENED;
import static centerpiece.fifth.ConditionId.INVISIBLE;
import static centerpiece.fifth.ConditionId.PARALYZED;
import static centerpiece.fifth.ConditionId.PETRIFIED;
import static centerpiece.fifth.ConditionId.POISONED;
import static centerpiece.fifth.ConditionId.PRONE;
import static centerpiece.fifth.ConditionId.RESTRAINED;
import static centerpiece.fifth.ConditionId.STUNNED;
import static centerpiece.fifth.ConditionId.UNCONSCIOUS;

import centerpiece.dice.Roll;
import java.util.Arrays;
import java.util.Collections;
import java.util.Objects;
import java.util.Set;

/**
 * What bears on an attack roll.
 *
 * @param adjacent whether the two are within 5 feet
 */
public record AttackRoll(Set<ConditionId> attacker, Set<ConditionId> target, boolean adjacent) {
    static final Set<ConditionId> HELPLESS = Set.of(PARALYZED, PETRIFIED, STUNNED, UNCONSCIOUS);

    public RollMode mode() {
        boolean prone = target.contains(PRONE) || target.contains(UNCONSCIOUS);
        return RollMode.of(
                attacker.contains(INVISIBLE)
                        || !Collections.disjoint(target, HELPLESS)
                        || hasAny(target, BLINDED, RESTRAINED)
                        || (prone && adjacent),
                hasAny(attacker, BLINDED, FRIGHTENED, POISONED, PRONE, RESTRAINED)
                        || target.contains(INVISIBLE)
                        || (prone && !adjacent));
    }

    public static boolean hits(Roll roll, int ac) {
        return roll.natural() == null ? roll.total() >= ac : roll.natural() == 20;
    }

    /** Whether it is a critical hit, if it hits. */
    public boolean isCritical(Roll roll) {
        return Objects.equals(roll.natural(), 20) || (adjacent && hasAny(target, PARALYZED, UNCONSCIOUS));
    }

    private static boolean hasAny(Set<ConditionId> conditions, ConditionId... any) {
        return Arrays.stream(any).anyMatch(conditions::contains);
    }
}
