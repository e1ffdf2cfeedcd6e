package centerpiece.fifth;

import centerpiece.game.Checked;
import centerpiece.game.Refusal;
import centerpiece.game.Require;
import com.fasterxml.jackson.annotation.JsonIgnore;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One thing of an action that a click can roll.
 *
 * @param number an attack's bonus or a save's DC, and otherwise 0
 * @param save the ability that saves, for a save
 * @param half whether a successful save still takes half the damage
 * @param damage on a hit or a failed save; for healing, what is healed
 * @param conditions gained on a hit or a failed save
 */
@RecordBuilder
public record ActionEffect(
        How how,
        int number,
        @Nullable Ability save,
        boolean half,
        List<Damage> damage,
        List<ConditionId> conditions,
        @Nullable Area area)
        implements Checked, ActionEffectBuilder.With {
    /** DAMAGE lands with no roll to hit and no save. AREA only lays its template. */
    public enum How {
        MELEE,
        RANGED,
        SAVE,
        DAMAGE,
        HEALING,
        TEMPORARY_HP,
        AREA
    }

    public static ActionEffect attack(boolean ranged, int bonus, List<Damage> damage) {
        return new ActionEffect(ranged ? How.RANGED : How.MELEE, bonus, null, false, damage, List.of(), null);
    }

    @JsonIgnore
    public boolean isAttack() {
        return how == How.MELEE || how == How.RANGED;
    }

    public boolean helps() {
        return how == How.HEALING || how == How.TEMPORARY_HP;
    }

    @Override
    public void check() {
        Require.between("An attack's bonus or a save's DC", number, -50, 99);
        if ((how == How.SAVE) != (save != null)) {
            throw Refusal.invalid("A save, and only a save, names an ability.");
        }
        Require.between("The number of damage rolls", damage.size(), 0, 6);
        damage.forEach(Damage::check);
        Require.between("The number of conditions", conditions.size(), 0, 6);
        if (how == How.AREA && area == null) {
            throw Refusal.invalid("An effect that only lays a template needs an area.");
        }
        if (area != null) {
            Require.between("An area's size in feet", area.feet(), 1, 5280);
        }
    }
}
