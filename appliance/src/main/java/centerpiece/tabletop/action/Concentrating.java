package centerpiece.tabletop.action;

import centerpiece.fifth.Ability;
import centerpiece.fifth.ActionEffect;
import centerpiece.fifth.ConditionId;
import centerpiece.fifth.D20Test;
import centerpiece.fifth.Harm;
import centerpiece.game.Moment;
import centerpiece.tabletop.roll.DiceSource;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Condition;
import centerpiece.tabletop.state.Creature;
import centerpiece.tabletop.state.Piece;
import java.util.Collections;
import java.util.List;
import java.util.Set;

/** Starting, keeping and losing concentration. */
final class Concentrating {
    private static final Set<ConditionId> BREAKING = Set.of(
            ConditionId.INCAPACITATED,
            ConditionId.PARALYZED,
            ConditionId.PETRIFIED,
            ConditionId.STUNNED,
            ConditionId.UNCONSCIOUS);

    private Concentrating() {}

    static boolean isBroken(Creature creature) {
        return creature.dead() || !Collections.disjoint(creature.conditionIds(), BREAKING);
    }

    static Campaign start(Campaign campaign, String id, String spell) {
        return CreatureStatus.change(
                end(campaign, id),
                id,
                status -> status.withConcentration(new CreatureStatus.Concentration(spell, List.of())));
    }

    /** The conditions that the spell gave end with it. */
    static Campaign end(Campaign start, String id) {
        CreatureStatus.Concentration was = CreatureStatus.of(start, id).concentration();
        Campaign campaign = CreatureStatus.change(start, id, status -> status.withConcentration(null));
        for (CreatureStatus.Held held : was == null ? List.<CreatureStatus.Held>of() : was.held()) {
            if (campaign.findPiece(held.token(), held.scene()) != null) {
                campaign = campaign.changeCreature(
                        held.scene(), held.token(), creature -> creature.losing(Condition.of(held.condition())));
            }
        }
        return campaign;
    }

    static Campaign askToKeep(Campaign campaign, String scene, Piece piece, String spell, int damage, Moment moment) {
        var effect = new ActionEffect(
                ActionEffect.How.SAVE, Harm.concentrationDc(damage), Ability.CON, false, List.of(), List.of(), null);
        var result = new Result(
                moment.newId(),
                0,
                scene,
                false,
                piece.id(),
                spell,
                Result.Purpose.KEEP_CONCENTRATING,
                effect,
                D20Test.saveOf(Ability.CON),
                false,
                List.of(),
                null,
                List.of());
        return Result.add(campaign, Saves.ask(campaign, result, List.of(piece), DiceSource.ofTheBox(moment)));
    }
}
