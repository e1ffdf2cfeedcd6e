package centerpiece.fifth;

import centerpiece.game.Copies;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * All that the rules need of a creature, whether it has a stat block or a sheet.
 *
 * @param checks six bonuses, like {@code saves}
 * @param skills those that differ from their ability's bonus
 */
public record Profile(
        List<Integer> checks,
        List<Integer> saves,
        List<StatBlock.SkillBonus> skills,
        Defences defences,
        List<Action> actions,
        List<Pool> pools) {
    /** For a token that has only a name. */
    public static final Profile PLAIN = new Profile(
            Collections.nCopies(6, 0), Collections.nCopies(6, 0), List.of(), Defences.NONE, List.of(), List.of());

    public static Profile of(StatBlock block) {
        List<Pool> pools = new ArrayList<>(List.of(
                new Pool(Pool.LEGENDARY_ACTIONS, block.legendaryActions(), Pool.Refill.TURN),
                new Pool(Pool.LEGENDARY_RESISTANCE, block.legendaryResistance(), Pool.Refill.LONG_REST)));
        for (Action action : block.actions()) {
            Uses uses = action.uses();
            // The stat block has a counter of its own for legendary resistance.
            if (uses != null
                    && uses.pool() == null
                    && !(block.legendaryResistance() > 0 && action.name().startsWith("Legendary Resistance"))
                    && pools.stream().noneMatch(pool -> pool.name().equalsIgnoreCase(action.name()))) {
                pools.add(new Pool(
                        action.name(),
                        uses.most(),
                        switch (uses.per()) {
                            case RECHARGE -> Pool.Refill.RECHARGE;
                            case SHORT_REST -> Pool.Refill.SHORT_REST;
                            case DAY -> Pool.Refill.LONG_REST;
                            case ROUND -> Pool.Refill.TURN;
                        }));
            }
        }
        return new Profile(
                block.scores().stream().map(Ability::modifier).toList(),
                block.saves(),
                block.skills(),
                block.defences(),
                block.actions(),
                Copies.minus(pools, pool -> pool.most() == 0));
    }

    public int bonus(D20Test test) {
        Skill skill = test.skill();
        if (test.save() || skill == null) {
            return test.ability().among(test.save() ? saves : checks);
        }
        return skills.stream()
                .filter(one -> one.skill() == skill)
                .mapToInt(StatBlock.SkillBonus::bonus)
                .findFirst()
                .orElse(skill.ability.among(checks));
    }

    public int passivePerception() {
        return 10 + bonus(new D20Test(Ability.WIS, Skill.PERCEPTION, false));
    }

    public Optional<Pool> pool(String name) {
        return pools.stream().filter(pool -> pool.name().equals(name)).findFirst();
    }
}
