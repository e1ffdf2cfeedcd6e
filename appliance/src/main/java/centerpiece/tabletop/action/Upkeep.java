package centerpiece.tabletop.action;

import centerpiece.fifth.Action;
import centerpiece.fifth.DeathSaves;
import centerpiece.fifth.Pool;
import centerpiece.fifth.Profile;
import centerpiece.fifth.Uses;
import centerpiece.game.Moment;
import centerpiece.tabletop.combat.Combat;
import centerpiece.tabletop.feature.Rules;
import centerpiece.tabletop.roll.DiceSource;
import centerpiece.tabletop.roll.Fact;
import centerpiece.tabletop.roll.Log;
import centerpiece.tabletop.sheet.Sheets;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Creature;
import centerpiece.tabletop.state.Hero;
import centerpiece.tabletop.state.IdMap;
import centerpiece.tabletop.state.Piece;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Token;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What follows by itself from a change, whichever feature made it. */
final class Upkeep {
    private Upkeep() {}

    static Campaign settle(Rules.Step step, Campaign changed) {
        Campaign before = step.campaignBefore();
        Campaign campaign = changed;
        for (String id : changed.heroes().changedSince(before.heroes())) {
            Hero hero = changed.heroes().get(id);
            campaign = hero == null ? Concentrating.end(campaign, id) : settle(campaign, id, hero.creature());
        }
        for (String id : changed.scenes().changedSince(before.scenes())) {
            Scene was = before.scenes().get(id);
            Scene now = changed.scenes().get(id);
            if (was != null) {
                campaign = settleTokens(campaign, was, now);
                campaign = now == null || step.cause() == Rules.Step.Cause.HISTORY
                        ? campaign
                        : startTurn(campaign, was.get(Combat.KIND), now, step.moment());
            }
        }
        return campaign;
    }

    private static Campaign settleTokens(Campaign start, Scene was, @Nullable Scene now) {
        Campaign campaign = start;
        IdMap<Token> tokens = now == null ? IdMap.empty() : now.tokens();
        for (String id : tokens.changedSince(was.tokens())) {
            Token token = tokens.get(id);
            if (start.all(CreatureStatus.KIND).has(id) && !start.heroes().has(id)) {
                campaign = token != null
                        ? settle(campaign, id, start.piece(token).creature())
                        : start.scenes()
                                        .values()
                                        .anyMatch(other -> other.tokens().has(id))
                                ? campaign
                                : Concentrating.end(campaign, id);
            }
        }
        return campaign;
    }

    private static Campaign settle(Campaign campaign, String id, Creature creature) {
        Campaign steady = Concentrating.isBroken(creature) ? Concentrating.end(campaign, id) : campaign;
        return creature.atZero()
                ? steady
                : CreatureStatus.change(steady, id, status -> status.withDeathSaves(DeathSaves.NONE));
    }

    /** Once a round, so that stepping back and on again rolls no second recharge. */
    private static Campaign startTurn(Campaign start, Combat was, Scene scene, Moment moment) {
        Combat combat = scene.get(Combat.KIND);
        if (combat.turn().equals(was.turn())) {
            return start;
        }
        Campaign campaign = start;
        int round = combat.turn().round();
        for (String id : was.combatants()
                .ids()
                .filter(one -> scene.tokens().has(one)
                        && start.all(CreatureStatus.KIND).has(one))
                .sorted()
                .toList()) {
            if (round == 0) {
                campaign = CreatureStatus.change(campaign, id, status -> status.withRefreshedIn(0));
            } else if (combat.isActing(id) && CreatureStatus.of(campaign, id).refreshedIn() < round) {
                campaign = refresh(campaign, campaign.piece(scene, id), round, moment);
            }
        }
        return campaign;
    }

    private static Campaign refresh(Campaign start, Piece piece, int round, Moment moment) {
        Profile profile = Sheets.profile(start, piece.token());
        Campaign campaign = start;
        Set<String> back = new HashSet<>();
        for (Action action : profile.actions()) {
            Uses uses = action.uses();
            if (uses != null
                    && uses.per() == Uses.Per.RECHARGE
                    && CreatureStatus.of(start, piece.id()).spent().has(action.name())) {
                int face = DiceSource.ofTheBox(moment).roll("d6").total();
                back.addAll(face >= uses.count() ? Set.of(action.name()) : Set.of());
                campaign = Log.add(
                        campaign,
                        new Fact(
                                face >= uses.count() ? Fact.What.RECHARGED : Fact.What.STAYED_SPENT,
                                piece.label(),
                                action.name(),
                                null,
                                face,
                                List.of()),
                        moment);
            }
        }
        return CreatureStatus.change(
                campaign,
                piece.id(),
                status -> status.refilled(
                                profile, pool -> pool.refill() == Pool.Refill.TURN || back.contains(pool.name()))
                        .withRefreshedIn(round)
                        .withResting(false));
    }
}
