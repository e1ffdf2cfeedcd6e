package centerpiece.tabletop.action;

import centerpiece.fifth.Action;
import centerpiece.fifth.ActionEffect;
import centerpiece.fifth.Area;
import centerpiece.fifth.Extras.Way;
import centerpiece.fifth.Modifier;
import centerpiece.fifth.StatBlock;
import centerpiece.game.Copies;
import centerpiece.game.Moment;
import centerpiece.tabletop.effect.InForce;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Piece;
import centerpiece.tabletop.state.Tabletop;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;

/** The traits of monsters that act on those around them, with nobody using them. A hidden monster's do not, since they would give it away. */
final class Emanations {
    private Emanations() {}

    static Tabletop atTurn(Tabletop start, String sceneId, String token, boolean end, int round, Moment moment) {
        Campaign campaign = start.campaign();
        Piece acting = campaign.piece(start.scene(sceneId), token);
        Tabletop state = start;
        for (Piece owner : end
                ? List.of(acting)
                : campaign.pieces(start.scene(sceneId))
                        .sorted(Comparator.comparing(Piece::id))
                        .toList()) {
            if (!owner.creature().dead()) {
                state = act(
                        state,
                        sceneId,
                        owner,
                        end ? Way.AS_TURN_ENDS : Way.ON_STARTING_THERE,
                        piece -> end || piece.id().equals(token),
                        round,
                        moment);
            }
        }
        return state;
    }

    static Tabletop afterDeath(Tabletop state, String scene, Piece owner, Moment moment) {
        return act(state, scene, owner, Way.AS_IT_DIES, any -> true, 0, moment);
    }

    private static Tabletop act(
            Tabletop start, String sceneId, Piece owner, Way when, Predicate<Piece> wanted, int round, Moment moment) {
        StatBlock block = start.campaign().block(owner.token());
        Tabletop state = start;
        for (Action action : block == null || owner.token().hidden() ? List.<Action>of() : block.actions()) {
            ActionEffect effect =
                    action.timing() == Action.Timing.TRAIT && !action.effects().isEmpty()
                            ? action.effects().getFirst()
                            : null;
            if (effect != null
                    && effect.has(when)
                    && effect.area() != null
                    && effect.area().form() == Area.Form.EMANATION
                    && !(effect.has(Way.UNLESS_INCAPACITATED)
                            && owner.creature().cannot(Modifier.Stat.ACTING))) {
                Campaign campaign = state.campaign();
                // Stepping back a turn and on again must not leave it waiting twice.
                String raising = owner.id() + " " + round;
                Result result = Result.of(
                                moment.newId(), sceneId, owner.id(), action.name(), Result.Purpose.TRIGGERED, effect)
                        .withActive(raising)
                        .withLeftToDm(action.leftToDm());
                List<Piece> targets = Copies.minus(
                        Aiming.around(state, state.scene(sceneId), effect.area(), owner),
                        piece -> !wanted.test(piece)
                                || Aiming.spares(effect, owner, piece)
                                || Result.isWaiting(campaign, raising, piece.id())
                                || Lasting.isSafeFrom(InForce.on(campaign, piece.id()), result));
                state = targets.isEmpty() ? state : state.with(Striking.raise(campaign, result, targets, moment));
            }
        }
        return state;
    }
}
