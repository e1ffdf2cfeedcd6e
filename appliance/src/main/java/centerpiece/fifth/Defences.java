package centerpiece.fifth;

import centerpiece.game.Require;
import java.util.List;

public record Defences(
        List<DamageType> resistances,
        List<DamageType> immunities,
        List<DamageType> vulnerabilities,
        List<ConditionId> conditionImmunities) {
    public static final Defences NONE = new Defences(List.of(), List.of(), List.of(), List.of());

    public void check() {
        Require.between(
                "The number of resistances and immunities",
                resistances.size() + immunities.size() + vulnerabilities.size() + conditionImmunities.size(),
                0,
                60);
    }
}
