package centerpiece.tabletop.action;

import centerpiece.fifth.Ability;
import centerpiece.fifth.ActionEffect;
import centerpiece.fifth.Harm;
import centerpiece.fifth.Modifier;
import centerpiece.game.Moment;
import centerpiece.game.Refusal;
import centerpiece.tabletop.effect.InForce;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Condition;
import centerpiece.tabletop.state.Creature;
import centerpiece.tabletop.state.Piece;
import java.util.List;

/** Starting, keeping and losing concentration. */
final class Concentrating {

    private Concentrating() {}

    static boolean isBroken(Creature creature) {
        return creature.dead() || creature.cannot(Modifier.Stat.ACTING);
    }

    static Campaign start(Campaign campaign, String id, String spell) {
        Piece piece = campaign.findPiece(id);
        if (piece != null && isBroken(piece.creature())) {
            throw Refusal.notNow("{0} is incapacitated, and cannot concentrate.", piece.label());
        }
        return CreatureStatus.change(
                end(campaign, id),
                id,
                status -> status.withConcentration(new CreatureStatus.Concentration(spell, List.of())));
    }

    /** All that the spell has in force ends with it. */
    static Campaign end(Campaign start, String id) {
        CreatureStatus.Concentration was = CreatureStatus.of(start, id).concentration();
        Campaign campaign = CreatureStatus.change(start, id, status -> status.withConcentration(null));
        for (Result save : was == null
                ? List.<Result>of()
                : start.all(Result.KIND)
                        .values()
                        .filter(one -> one.purpose() == Result.Purpose.KEEP_CONCENTRATING && id.equals(one.by()))
                        .toList()) {
            campaign = campaign.without(Result.KIND, save.id());
        }
        for (CreatureStatus.Held held : was == null ? List.<CreatureStatus.Held>of() : was.held()) {
            if (campaign.findPiece(held.token(), held.scene()) != null) {
                campaign = campaign.changeCreature(
                        held.scene(), held.token(), creature -> creature.losing(Condition.of(held.condition())));
            }
        }
        return was == null
                ? campaign
                : InForce.endAll(
                        campaign,
                        one -> one.active().concentration()
                                && id.equals(one.active().source()));
    }

    static Campaign askToKeep(Campaign campaign, String scene, Piece piece, String spell, int damage, Moment moment) {
        var effect = ActionEffect.saving(Harm.concentrationDc(damage), Ability.CON);
        return Striking.raise(
                campaign,
                Result.of(moment.newId(), scene, piece.id(), spell, Result.Purpose.KEEP_CONCENTRATING, effect),
                List.of(piece),
                moment);
    }
}
