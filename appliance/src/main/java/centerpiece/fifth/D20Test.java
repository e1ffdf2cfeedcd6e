package centerpiece.fifth;

import centerpiece.game.Words;
import java.util.Collections;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A saving throw or an ability check. A check may name a skill, and then uses that skill's ability. */
public record D20Test(Ability ability, @Nullable Skill skill, boolean save) {
    public static D20Test saveOf(Ability ability) {
        return new D20Test(ability, null, true);
    }

    public RollMode modeWith(Set<ConditionId> conditions) {
        return RollMode.of(
                false,
                save
                        ? ability == Ability.DEX && conditions.contains(ConditionId.RESTRAINED)
                        : conditions.contains(ConditionId.POISONED) || conditions.contains(ConditionId.FRIGHTENED));
    }

    public boolean failsByItself(Set<ConditionId> conditions) {
        return save
                && (ability == Ability.STR || ability == Ability.DEX)
                && !Collections.disjoint(conditions, AttackRoll.HELPLESS);
    }

    /** Such as "DEX save" or "Sleight of hand check". */
    public Words words() {
        return Words.of(save ? "{0} save" : "{0} check", save || skill == null ? ability.name() : Words.naming(skill));
    }

    public String title() {
        return words().english();
    }
}
