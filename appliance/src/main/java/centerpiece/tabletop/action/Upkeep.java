package centerpiece.tabletop.action;

import centerpiece.fifth.ConditionId;
import centerpiece.fifth.DeathSaves;
import centerpiece.fifth.Trigger;
import centerpiece.game.Copies;
import centerpiece.game.Identity;
import centerpiece.game.Moment;
import centerpiece.tabletop.combat.Combat;
import centerpiece.tabletop.effect.Active;
import centerpiece.tabletop.effect.InForce;
import centerpiece.tabletop.feature.Rules;
import centerpiece.tabletop.mark.Template;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Condition;
import centerpiece.tabletop.state.Creature;
import centerpiece.tabletop.state.Hero;
import centerpiece.tabletop.state.IdMap;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.state.Token;
import centerpiece.tabletop.visibility.Murk;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What follows by itself from a change, whichever feature made it. */
final class Upkeep {
    private Upkeep() {}

    static Tabletop settle(Rules.Step step, Tabletop changed) {
        Campaign before = step.campaignBefore();
        Campaign after = changed.campaign();
        Campaign campaign = after;
        for (String id : after.heroes().changedSince(before.heroes())) {
            Hero hero = after.heroes().get(id);
            campaign = hero == null ? gone(campaign, id) : settle(campaign, id, hero.creature());
        }
        Tabletop state = changed.with(campaign);
        Set<String> rested = new HashSet<>();
        for (String id : after.scenes().changedSince(before.scenes())) {
            Scene was = before.scenes().get(id);
            Scene now = after.scenes().get(id);
            if (was != null) {
                state = settleTokens(step, state, was, now);
            }
            if (was != null
                    && now != null
                    && step.cause() == Rules.Step.Cause.PLAY
                    && !Identity.same(was.get(Combat.KIND), now.get(Combat.KIND))) {
                boolean over = was.get(Combat.KIND).turn().round() > 0
                        && now.get(Combat.KIND).turn().round() == 0;
                state = over
                        ? state.with(afterTheFight(state.campaign(), was, rested, step.moment()))
                        : TurnEdges.between(state, was, now, step.moment());
            }
        }
        return state.with(afterEndings(step, Forms.settle(state.campaign())));
    }

    /** However an effect has ended, its summons goes, and it leaves what it leaves. */
    private static Campaign afterEndings(Rules.Step step, Campaign start) {
        Campaign campaign = start;
        for (String bearer : step.cause() == Rules.Step.Cause.PLAY
                ? new TreeSet<>(start.all(InForce.KIND)
                        .changedSince(step.campaignBefore().all(InForce.KIND)))
                : Set.<String>of()) {
            for (Active was : InForce.on(step.campaignBefore(), bearer)) {
                if (InForce.on(start, bearer).stream()
                        .noneMatch(active -> active.id().equals(was.id()))) {
                    campaign = Triggers.afterEnding(
                            was.summoned() == null ? campaign : Summoning.dismiss(campaign, was.summoned()),
                            bearer,
                            was,
                            step.moment());
                }
            }
        }
        return campaign;
    }

    private static Tabletop settleTokens(Rules.Step step, Tabletop start, Scene was, @Nullable Scene now) {
        Campaign campaign = start.campaign();
        IdMap<Token> tokens = now == null ? IdMap.empty() : now.tokens();
        Set<String> moved = new TreeSet<>();
        Set<String> altered = new TreeSet<>();
        for (String id : tokens.changedSince(was.tokens())) {
            Token token = tokens.get(id);
            Token old = was.tokens().get(id);
            if (token != null && (old == null || !old.at().equals(token.at()))) {
                moved.add(id);
            }
            if (!Token.onlyMoved(old, token)) {
                altered.add(id);
            }
            if (!Token.onlyMoved(old, token)
                    && !campaign.heroes().has(id)
                    && (campaign.all(CreatureStatus.KIND).has(id)
                            || campaign.all(InForce.KIND).size() > 0)) {
                campaign = token != null
                        ? settle(
                                campaign,
                                id,
                                campaign.piece(campaign.scene(was.id()), id).creature())
                        : campaign.sceneWith(id) != null ? campaign : gone(campaign, id);
            }
        }
        campaign = altered.isEmpty() ? campaign : Summoning.endWithTheirCreatures(campaign, altered::contains);
        if (now == null) {
            return start.with(campaign);
        }
        // Whoever erases a cloud's template has cleared the air.
        for (String murk : now.all(Murk.KIND)
                .ids()
                .filter(id -> !now.all(Template.KIND).has(id))
                .toList()) {
            campaign = campaign.with(campaign.scene(now.id()).with(Murk.KIND, murk, null));
        }
        Tabletop state =
                moved.isEmpty() ? start.with(campaign) : Areas.afterMoves(step, start.with(campaign), was, moved);
        if (step.cause() == Rules.Step.Cause.PLAY) {
            for (String id : moved) {
                state = was.tokens().has(id) ? Openings.afterMove(step, state, was, id) : state;
            }
            for (String id : altered) {
                Token.Own old = was.tokens().has(id) ? was.token(id).own() : null;
                if (old != null
                        && !old.dead()
                        && tokens.has(id)
                        && state.campaign().piece(now.token(id)).creature().dead()) {
                    state = Emanations.afterDeath(
                            state, now.id(), state.campaign().piece(now.token(id)), step.moment());
                }
            }
        }
        return state;
    }

    private static Campaign gone(Campaign campaign, String id) {
        return InForce.endAll(
                letGo(Concentrating.end(campaign, id), id, true),
                one -> one.bearer().equals(id));
    }

    /** A grapple ends when the grappler cannot act, and whoever is inside a dead creature crawls out. */
    private static Campaign letGo(Campaign start, String id, boolean dead) {
        Campaign campaign = start;
        for (InForce.Borne one : Copies.minus(
                InForce.all(start), other -> !id.equals(other.active().source()))) {
            if (one.active().marks().contains(Condition.of(ConditionId.GRAPPLED))) {
                campaign = InForce.end(campaign, one.bearer(), one.active());
            } else if (dead
                    && one.active().trait().does(Trigger.Time.SOURCE_DIES, Trigger.Does.END)
                    && campaign.findPiece(one.bearer()) != null) {
                campaign = InForce.end(campaign, one.bearer(), one.active())
                        .changeCreature(null, one.bearer(), freed -> freed.gaining(Condition.of(ConditionId.PRONE)));
            }
        }
        return campaign;
    }

    private static Campaign settle(Campaign start, String id, Creature creature) {
        Campaign campaign =
                Concentrating.isBroken(creature) ? letGo(Concentrating.end(start, id), id, creature.dead()) : start;
        for (Active active : InForce.on(campaign, id)) {
            List<Condition> kept = Copies.minus(
                    active.marks(), mark -> creature.conditions().stream().noneMatch(mark::isSameAs));
            ConditionId main = active.effect() == null
                    ? ConditionId.GRAPPLED
                    : active.effect().mainCondition();
            boolean escaped = active.marks().contains(Condition.of(main)) && !creature.has(main);
            if (!active.casting() && (kept.isEmpty() || escaped)) {
                campaign = InForce.end(campaign, id, active.withMarks(kept));
            }
        }
        return creature.atZero()
                ? campaign
                : CreatureStatus.change(campaign, id, status -> status.withDeathSaves(DeathSaves.NONE));
    }

    /** {@code done} has those of a shared fight's other scenes. */
    private static Campaign afterTheFight(Campaign start, Scene was, Set<String> done, Moment moment) {
        Set<String> fighters = was.tokens()
                .ids()
                .filter(id -> TurnEdges.isIn(start, was, id) && done.add(id))
                .collect(Collectors.toSet());
        Campaign campaign = Endings.elapse(
                Openings.lapse(start, was.id(), moment),
                fighters::contains,
                was.get(Combat.KIND).turn().round());
        for (String id : fighters) {
            campaign = CreatureStatus.change(
                    campaign,
                    id,
                    status -> status.withRefreshedIn(0)
                            .withReacted(null)
                            .withSavedIn(null)
                            .withHurtBy(null));
        }
        return campaign;
    }
}
