package centerpiece.tabletop.combat;

import centerpiece.dice.Roll;
import centerpiece.fifth.RollMode;
import centerpiece.game.Actor;
import centerpiece.game.Moment;
import centerpiece.game.Outcome;
import centerpiece.game.Refusal;
import centerpiece.tabletop.feature.Rules;
import centerpiece.tabletop.roll.DiceRules;
import centerpiece.tabletop.roll.DiceSource;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Hero;
import centerpiece.tabletop.state.Look;
import centerpiece.tabletop.state.Piece;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.state.Token;
import centerpiece.tabletop.visibility.Visibility;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

public final class CombatRules implements Rules<CombatCommand> {
    @Override
    public Outcome<Tabletop> decide(Tabletop state, Actor actor, CombatCommand command, Moment moment) {
        var visibility = Visibility.of(state, moment.attendance(), actor);
        Campaign campaign = state.campaign();
        return switch (command) {
            case CombatCommand.CallInitiative call ->
                Outcome.of(state.with(Initiative.call(state.campaign(), state.scene(call.scene()), moment)));
            case CombatCommand.RollInitiative roll ->
                DiceSource.rolling(
                        state,
                        roll.faces(),
                        moment,
                        hand -> Outcome.of(state.with(Initiative.rollFor(
                                campaign,
                                state.scene(roll.scene()),
                                roll.tokens(),
                                Objects.equals(roll.together(), true),
                                hand,
                                moment))));
            case CombatCommand.RollOwnInitiative roll ->
                DiceSource.rolling(
                        state,
                        roll.faces(),
                        moment,
                        hand -> rollOwn(
                                state, state.requireHero(actor), visibility.scene(roll.scene()), roll, hand, moment));
            case CombatCommand.EndOwnTurn end -> Turns.endOwn(visibility, visibility.scene(end.scene()), end.from());
            case CombatCommand.SetInitiative set ->
                Outcome.of(state.with(Initiative.setScore(campaign, state.scene(set.scene()), set, moment)));
            case CombatCommand.MoveCombatant move ->
                Outcome.of(
                        state.with(Initiative.reorder(state.scene(move.scene()), move.token(), now -> move.place())));
            case CombatCommand.ShiftCombatant shift -> {
                Scene scene = state.scene(shift.scene());
                int last = Math.max(0, scene.get(Combat.KIND).combatants().size() - 1);
                yield Outcome.of(state.with(
                        Initiative.reorder(scene, shift.token(), now -> Math.clamp((long) now + shift.by(), 0, last))));
            }
            case CombatCommand.RemoveCombatant remove -> {
                Scene scene = state.scene(remove.scene());
                scene.get(Combat.KIND).combatants().require(remove.token(), "combatant");
                yield Outcome.of(state.with(without(campaign, scene, remove.token())));
            }
            case CombatCommand.NextTurn next ->
                Turns.nextAfterGroup(state, state.scene(next.scene()), next.from(), moment.attendance());
            case CombatCommand.PreviousTurn previous ->
                Outcome.of(
                        state.with(Turns.previous(state.campaign(), state.scene(previous.scene()), previous.from())));
            case CombatCommand.ShareFight share -> Outcome.of(state.with(share(campaign, share.scene(), moment)));
            case CombatCommand.EndCombat end -> {
                Tabletop ended = state;
                for (String id : SharedFight.scenesOf(campaign, end.scene())) {
                    Scene scene = state.scene(id);
                    ended = ended.with(scene.with(Combat.KIND, Combat.NONE)
                            .withAll(Token.KIND, scene.tokens().map(token -> token.withTarget(null))));
                }
                yield Outcome.of(ended);
            }
            case CombatCommand.SetTarget set ->
                Outcome.of(state.with(aim(visibility, visibility.scene(set.scene()), set)));
        };
    }

    /** A token that leaves a scene leaves its fight, and an undo can leave a turn without its combatant. */
    @Override
    public Tabletop settle(Step step, Tabletop start) {
        Campaign campaign = SharedFight.settle(step.campaignBefore(), start.campaign());
        Tabletop state = start.with(campaign);
        List<Scene> suspects = new ArrayList<>(campaign.scenesChangedSince(step.campaignBefore()));
        for (Campaign version : List.of(step.campaignBefore(), start.campaign())) {
            version.get(SharedFight.KIND)
                    .scenes()
                    .forEach(
                            id -> Optional.ofNullable(campaign.scenes().get(id)).ifPresent(suspects::add));
        }
        for (Scene changed : suspects) {
            Scene scene = changed;
            for (String id : changed.get(Combat.KIND)
                    .combatants()
                    .ids()
                    .filter(SharedFight.tokensOf(campaign, changed).negate())
                    .toList()) {
                scene = without(campaign, scene, id);
            }
            Combat combat = scene.get(Combat.KIND);
            boolean lost = combat.turn().active() != null
                    && !combat.combatants().has(combat.turn().active());
            state = state.with(
                    lost
                            ? scene.with(Combat.KIND, new Combat(combat.combatants(), Combat.NONE.turn(), List.of()))
                            : scene);
        }
        return state;
    }

    public static Scene withoutFallenTargets(Campaign campaign, Scene scene) {
        return scene.withAll(
                Token.KIND,
                scene.tokens()
                        .map(token -> token.target() == null || campaign.isStanding(scene, token.target())
                                ? token
                                : token.withTarget(null)));
    }

    private static Scene without(Campaign campaign, Scene scene, String id) {
        return scene.with(
                Combat.KIND,
                scene.get(Combat.KIND).without(id, other -> SharedFight.isStanding(campaign, scene, other)));
    }

    /** Characters that come onto a scene in the middle of its fight are asked to roll. */
    public static Scene withArrivals(Campaign campaign, Scene before, Scene after, Moment moment) {
        Scene scene = after;
        if (before.get(Combat.KIND).combatants().size() > 0) {
            for (String id : after.tokens().changedSince(before.tokens())) {
                scene = campaign.isStanding(scene, id) ? Initiative.enter(campaign, scene, id, null, moment) : scene;
            }
        }
        return scene;
    }

    private static Campaign share(Campaign start, String scene, Moment moment) {
        if (start.occupied().size() < 2 || !start.occupied().contains(scene)) {
            throw Refusal.notNow("The party is not split between this scene and another.");
        }
        Campaign campaign = start;
        for (String other : start.occupied()) {
            if (start.heroes().ids().anyMatch(id -> start.isStanding(start.scene(other), id))) {
                campaign = campaign.with(Initiative.call(campaign, campaign.scene(other), moment));
            }
            campaign = SharedFight.joining(campaign, scene, other);
        }
        return campaign;
    }

    private static Outcome<Tabletop> rollOwn(
            Tabletop state,
            Hero hero,
            Scene scene,
            CombatCommand.RollOwnInitiative own,
            DiceSource hand,
            Moment moment) {
        if (!Initiative.awaitsRoll(scene, hero.id())) {
            throw Refusal.notNow("The DM is not waiting for your initiative.");
        }
        Campaign campaign = state.campaign()
                .changeCreature(
                        scene.id(),
                        hero.id(),
                        creature -> creature.withNumbers(creature.stats().with(null, null, null, own.bonus())));
        Roll roll = hand.roll(Initiative.formula(
                campaign,
                campaign.piece(campaign.scene(scene.id()), hero.id()),
                own.advantage() ? RollMode.ADVANTAGE : null));
        Scene entered =
                Initiative.enter(campaign, campaign.scene(scene.id()), hero.id(), (double) roll.total(), moment);
        return DiceRules.announce(state.with(campaign.with(entered)), roll, hero, true, hand, moment);
    }

    private static Scene aim(Visibility visibility, Scene scene, CombatCommand.SetTarget set) {
        Piece token = visibility.piece(scene, set.token());
        if (!visibility.dm() && !token.id().equals(visibility.hero())) {
            throw Refusal.forbidden("That is not your token.");
        }
        if (set.target() != null) {
            Piece target = visibility.piece(scene, set.target());
            if (visibility.dm() ? target.equals(token) : !target.creature().is(Look.Kind.ENEMY)) {
                throw Refusal.invalid(
                        visibility.dm() ? "A token cannot target itself." : "Only an enemy can be targeted.");
            }
            if (target.creature().dead()) {
                throw Refusal.invalid("{0} is dead.", target.label());
            }
        }
        return scene.with(token.token().withTarget(set.target()));
    }
}
