package centerpiece.fifth;

import centerpiece.game.Checked;
import centerpiece.game.Listed;
import centerpiece.game.Require;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * @param level 0 for a cantrip
 * @param effects at its own level, with 0 for each attack's bonus and save's DC
 * @param growth dice that join each effect's first roll for each slot level above its own, or for a cantrip at levels 5, 11 and 17
 * @param growing the types of damage that those dice join instead, where it is not the first roll alone
 * @param addsModifier whether the caster's ability modifier joins the first roll too
 */
public record Spell(
        String id,
        String name,
        int level,
        String school,
        List<String> classes,
        Action.Timing timing,
        String castingTime,
        String range,
        String components,
        String duration,
        boolean concentration,
        boolean ritual,
        String summary,
        List<ActionEffect> effects,
        @Nullable String growth,
        @Nullable List<DamageType> growing,
        boolean addsModifier)
        implements Checked, Listed {
    public record Caster(int level, int modifier, int attackBonus, int saveDc) {}

    @Override
    public String listedAs() {
        return name;
    }

    @Override
    public void check() {
        Require.between("A spell's level", level, 0, 9);
        Require.between(
                "The number of a spell's damage rolls",
                effects.stream().mapToInt(effect -> effect.damage().size()).sum(),
                0,
                12);
        if (growth != null) {
            new Damage(growth, null).check();
        }
        if (growing != null) {
            Require.between("The number of damage rolls", growing.size(), 0, 6);
        }
    }

    public Action castBy(Caster caster, int slotLevel) {
        int steps = level == 0 ? (caster.level() + 1) / 6 : Math.max(0, slotLevel - level);
        return new Action(
                name,
                timing,
                summary,
                effects.stream()
                        .map(effect -> filledIn(effect, caster, Math.min(steps, level == 0 ? 3 : 9)))
                        .toList(),
                null,
                id,
                concentration);
    }

    private ActionEffect filledIn(ActionEffect effect, Caster caster, int steps) {
        List<Damage> damage = new ArrayList<>();
        for (Damage roll : effect.damage()) {
            boolean first = damage.isEmpty();
            boolean grows = growing == null ? first : growing.stream().anyMatch(type -> type == roll.type());
            String more = (grows && growth != null ? ("+" + growth).repeat(steps) : "")
                    + (first && addsModifier ? DiceSums.signed(caster.modifier()) : "");
            damage.add(first || grows ? new Damage(DiceSums.tidy(roll.dice() + more), roll.type()) : roll);
        }
        return effect.withDamage(List.copyOf(damage))
                .withNumber(effect.isAttack() ? caster.attackBonus() : effect.save() == null ? 0 : caster.saveDc());
    }
}
