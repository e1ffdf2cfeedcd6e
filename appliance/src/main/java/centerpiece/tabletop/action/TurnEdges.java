package centerpiece.tabletop.action;

import centerpiece.fifth.Action;
import centerpiece.fifth.ActionEffect;
import centerpiece.fifth.Extras.Way;
import centerpiece.fifth.Pool;
import centerpiece.fifth.Profile;
import centerpiece.fifth.Trigger;
import centerpiece.fifth.Trigger.Time;
import centerpiece.fifth.Uses;
import centerpiece.game.Moment;
import centerpiece.tabletop.combat.Combat;
import centerpiece.tabletop.effect.Active;
import centerpiece.tabletop.effect.InForce;
import centerpiece.tabletop.roll.DiceSource;
import centerpiece.tabletop.roll.DmDice;
import centerpiece.tabletop.roll.Fact;
import centerpiece.tabletop.roll.Log;
import centerpiece.tabletop.sheet.Sheets;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Piece;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Tabletop;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What happens as turns end and start. Each thing happens once a round, so stepping back and on again repeats nothing. */
final class TurnEdges {
    private TurnEdges() {}

    static Tabletop between(Tabletop start, Scene was, Scene now, Moment moment) {
        Combat before = was.get(Combat.KIND);
        Combat combat = now.get(Combat.KIND);
        int round = combat.turn().round();
        Tabletop state = start;
        Set<Combat.Turn> over = before.ended().stream().map(Combat.Ended::turn).collect(Collectors.toSet());
        List<Combat.Turn> ended = combat.ended().stream()
                .map(Combat.Ended::turn)
                .filter(turn -> !over.contains(turn))
                .toList();
        for (Combat.Turn turn : ended) {
            String id = String.valueOf(turn.active());
            if (!before.isActing(id)) {
                // A player can end a turn that an unseen monster's kept from starting.
                state = edge(state, now.id(), id, false, turn.round(), turn.round() + " " + id, moment);
            }
            state = edge(
                    state,
                    now.id(),
                    id,
                    true,
                    turn.round(),
                    before.isActing(id) ? Areas.turnOf(was) : turn.round() + " " + id,
                    moment);
        }
        boolean onward = !ended.isEmpty() || before.turn().round() == 0;
        if (round == 0 || !onward || combat.turn().equals(before.turn())) {
            return state;
        }
        state = state.with(Openings.lapse(state.campaign(), now.id(), moment));
        // Those whose anchor has died or left the order.
        state = state.with(expire(state.campaign(), now, ends -> ends.round() < round));
        for (String id :
                combat.combatants().ids().filter(combat::isActing).sorted().toList()) {
            state = edge(state, now.id(), id, false, round, Areas.turnOf(now), moment);
        }
        return state;
    }

    /** Whether a creature's time goes by this scene's fight. A character may also have a token on a scene that it has left. */
    static boolean isIn(Campaign campaign, Scene scene, String id) {
        return scene.tokens().has(id)
                && (!campaign.heroes().has(id)
                        || scene.id().equals(campaign.sceneOf(id))
                        || scene.get(Combat.KIND).combatants().has(id));
    }

    private static Tabletop edge(
            Tabletop start, String scene, String id, boolean end, int round, String turn, Moment moment) {
        Tabletop state = start;
        if (start.scene(scene).tokens().has(id)) {
            Campaign campaign = end
                    ? start.campaign()
                    : refresh(start.campaign(), start.campaign().piece(start.scene(scene), id), scene, round, moment);
            for (Active active : InForce.on(campaign, id)) {
                Time time = end ? Time.TURN_END : Time.TURN_START;
                if ((end ? active.endedIn() : active.startedIn()) < round
                        && !active.trait().at(time).isEmpty()
                        && InForce.find(campaign, id, active.id()).isPresent()) {
                    campaign = InForce.replace(
                            campaign, id, end ? active.withEndedIn(round) : active.withStartedIn(round));
                    campaign = Triggers.fire(campaign, scene, id, active, time, moment);
                }
            }
            campaign = end ? campaign : onThoseItHolds(campaign, scene, id, round, moment);
            state = Areas.atTurn(
                    start.with(campaign), scene, id, end ? Way.ON_ENDING_THERE : Way.ON_STARTING_THERE, turn, moment);
            state = Emanations.atTurn(state, scene, id, end, round, moment);
        }
        return state.with(expire(
                state.campaign(),
                state.scene(scene),
                ends -> ends.anchor().equals(id) && ends.atTurnEnd() == end && ends.round() <= round));
    }

    /** What a creature's effects on others do as its own turn starts, such as a stomach's acid. */
    private static Campaign onThoseItHolds(Campaign start, String scene, String source, int round, Moment moment) {
        Campaign campaign = start;
        for (InForce.Borne one : InForce.all(start)) {
            if (source.equals(one.active().source())
                    && one.active().startedIn() < round
                    && !one.active().trait().at(Time.SOURCE_STARTS).isEmpty()) {
                campaign = Triggers.fire(
                        InForce.replace(campaign, one.bearer(), one.active().withStartedIn(round)),
                        scene,
                        one.bearer(),
                        one.active(),
                        Time.SOURCE_STARTS,
                        moment);
            }
        }
        return campaign;
    }

    private static Campaign expire(Campaign start, Scene scene, Predicate<Active.Ends> over) {
        Campaign campaign = start;
        for (InForce.Borne one : InForce.all(start)) {
            Active.Ends ends = one.active().ends();
            if (ends != null && over.test(ends) && isIn(start, scene, one.bearer())) {
                campaign = Endings.end(campaign, one.bearer(), one.active());
            }
        }
        return campaign;
    }

    static Campaign recharge(
            Campaign campaign, @Nullable Piece piece, String called, int needed, DiceSource hand, Moment moment) {
        if (piece == null) {
            return campaign;
        }
        int face = hand.rollFor(piece.label(), "d6").total();
        Campaign logged = Log.add(
                campaign,
                new Fact(
                        face >= needed ? Fact.What.RECHARGED : Fact.What.STAYED_SPENT,
                        piece.label(),
                        called,
                        null,
                        face,
                        List.of()),
                moment);
        return face < needed
                ? logged
                : CreatureStatus.change(
                        logged,
                        piece.id(),
                        status -> status.withSpent(status.spent().with(called, null)));
    }

    /** Recharges, legendary actions, the reaction and regeneration. */
    private static Campaign refresh(Campaign start, Piece piece, String scene, int round, Moment moment) {
        CreatureStatus before = CreatureStatus.of(start, piece.id());
        Profile profile = Sheets.withoutSpells(start, piece.token());
        List<Trigger> healing = profile.actions().stream()
                .flatMap(action -> Stream.ofNullable(action.trait()))
                .flatMap(trait -> trait.at(Time.TURN_START).stream())
                .toList();
        if (before.refreshedIn() >= round || (!start.all(CreatureStatus.KIND).has(piece.id()) && healing.isEmpty())) {
            return start;
        }
        Campaign campaign = start;

        for (Action action : profile.actions()) {
            Uses uses = action.uses();
            if (uses != null
                    && uses.per() == Uses.Per.RECHARGE
                    && before.spent().has(action.name())) {
                var effect = ActionEffect.unrolled(null).withNumber(uses.count());
                campaign = DmDice.areReal(campaign)
                        ? Result.add(
                                campaign,
                                Result.of(
                                                moment.newId(),
                                                scene,
                                                piece.id(),
                                                action.name(),
                                                Result.Purpose.RECHARGE,
                                                effect)
                                        .withTargets(List.of(Result.Target.certain(piece.id())
                                                .withWaiting(true))))
                        : recharge(campaign, piece, action.name(), uses.count(), DiceSource.ofTheBox(moment), moment);
            }
        }
        for (Trigger trigger : healing) {
            campaign = Triggers.regenerate(campaign, scene, piece, trigger, moment);
        }
        return CreatureStatus.change(
                campaign,
                piece.id(),
                status -> status.refilled(profile, pool -> pool.refill() == Pool.Refill.TURN)
                        .withRefreshedIn(round)
                        .withResting(false)
                        .withReacted(null)
                        .withHurtBy(null));
    }
}
