package centerpiece.fifth;

import java.util.ArrayList;
import java.util.List;

/**
 * The creature that a spell calls. Its armour class and the first damage of each attack gain the slot's level, and its
 * rolls are the caster's.
 *
 * @param block with the hit points that it has at the spell's own level
 */
public record Summon(StatBlock block, String icon) {
    private static final int HP_A_LEVEL = 10;

    public StatBlock calledBy(Spell.Caster caster, int spellLevel, int slot) {
        return block.withAc(block.ac() + slot)
                .withHp(block.hp() + HP_A_LEVEL * (slot - spellLevel))
                .withActions(block.actions().stream()
                        .map(action -> action.withEffects(action.effects().stream()
                                .map(effect -> filledIn(effect, caster, slot))
                                .toList()))
                        .toList());
    }

    private static ActionEffect filledIn(ActionEffect effect, Spell.Caster caster, int slot) {
        List<Damage> damage = new ArrayList<>(effect.damage());
        if (effect.isAttack() && !damage.isEmpty()) {
            damage.set(
                    0,
                    new Damage(
                            DiceSums.tidy(damage.getFirst().dice() + "+" + slot),
                            damage.getFirst().type()));
        }
        return effect.withDamage(List.copyOf(damage)).withNumber(caster.numberFor(effect));
    }
}
