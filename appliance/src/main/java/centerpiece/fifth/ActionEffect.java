package centerpiece.fifth;

import static java.util.Objects.requireNonNullElse;

import centerpiece.game.Checked;
import centerpiece.game.Refusal;
import centerpiece.game.Require;
import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonInclude;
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
        @Nullable Area area,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Extras extras)
        implements Checked, ActionEffectBuilder.With {
    /** DAMAGE lands with no roll to hit and no save. AREA only lays its template, and EFFECT only leaves or ends something. */
    public enum How {
        MELEE,
        RANGED,
        SAVE,
        DAMAGE,
        HEALING,
        TEMPORARY_HP,
        AREA,
        EFFECT
    }

    public static ActionEffect attack(boolean ranged, int bonus, List<Damage> damage) {
        return new ActionEffect(ranged ? How.RANGED : How.MELEE, bonus, null, false, damage, List.of(), null, null);
    }

    public static ActionEffect saving(int dc, @Nullable Ability ability) {
        return new ActionEffect(How.SAVE, dc, ability, false, List.of(), List.of(), null, null);
    }

    public static ActionEffect dealing(List<Damage> damage) {
        return new ActionEffect(How.DAMAGE, 0, null, false, damage, List.of(), null, null);
    }

    public static ActionEffect unrolled(@Nullable Extras extras) {
        return new ActionEffect(How.EFFECT, 0, null, false, List.of(), List.of(), null, extras);
    }

    @JsonIgnore
    public boolean isAttack() {
        return how == How.MELEE || how == How.RANGED;
    }

    public Extras extrasOrNone() {
        return requireNonNullElse(extras, Extras.NONE);
    }

    public boolean has(Extras.Way way) {
        return extras != null && extras.ways().contains(way);
    }

    /** With the type that was picked, wherever it has none. */
    public ActionEffect ofType(@Nullable DamageType picked) {
        Extras own = extrasOrNone();
        if (own.types().isEmpty()) {
            return this;
        }
        DamageType type = requireNonNullElse(picked, own.types().getFirst());
        if (!own.types().contains(type)) {
            throw Refusal.invalid("It cannot be of that type.");
        }
        Trait trait = own.trait();
        return withDamage(damage.stream()
                        .map(roll -> roll.type() == null ? new Damage(roll.dice(), type) : roll)
                        .toList())
                .withExtras(own.withTypes(List.of())
                        .withTrait(
                                trait == null
                                        ? null
                                        : trait.withModifiers(trait.modifiers().stream()
                                                .map(modifier ->
                                                        modifier.type() == null ? modifier.withType(type) : modifier)
                                                .toList())));
    }

    /** If it gives this condition, the others last only as long. */
    public ConditionId mainCondition() {
        return has(Extras.Way.WHILE_POISONED) ? ConditionId.POISONED : ConditionId.GRAPPLED;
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
        extrasOrNone().check();
        Require.between("The number of conditions", conditions.size(), 0, 6);
        if (has(Extras.Way.AT_ONCE) && how != How.EFFECT) {
            throw Refusal.invalid("Only an effect on whoever uses it can go without the DM.");
        }
        if (how == How.AREA && area == null) {
            throw Refusal.invalid("An effect that only lays a template needs an area.");
        }
        if (area != null) {
            Require.between("An area's size in feet", area.feet(), 1, 5280);
        }
    }
}
