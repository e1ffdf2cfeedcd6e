package centerpiece.tabletop.party;

import static java.util.Objects.requireNonNull;

import centerpiece.game.Actor;
import centerpiece.game.Event;
import centerpiece.game.Identity;
import centerpiece.game.Moment;
import centerpiece.game.Outcome;
import centerpiece.tabletop.action.Wounds;
import centerpiece.tabletop.feature.Rules;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Creature;
import centerpiece.tabletop.state.Hero;
import centerpiece.tabletop.state.Stats;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.state.Token;
import java.util.Optional;
import java.util.function.UnaryOperator;

public final class PartyRules implements Rules<PartyCommand> {

    @Override
    public Outcome<Tabletop> decide(Tabletop state, Actor actor, PartyCommand command, Moment moment) {
        Campaign campaign = state.campaign();
        return Outcome.of(
                switch (command) {
                    case PartyCommand.ClaimHero claim -> Claims.claim(state, actor, claim.hero(), moment.attendance());
                    case PartyCommand.ReleaseHero unused -> Claims.giveUp(state, requireNonNull(actor.seat()));
                    case PartyCommand.AnswerClaim answer -> Claims.answer(state, actor, answer, moment.attendance());
                    case PartyCommand.SetOwnStats set ->
                        changeOwn(state, actor, stats -> stats.with(set.hp(), set.maxHp(), set.ac(), null));
                    case PartyCommand.ChangeOwnHp change ->
                        state.with(Wounds.changeOwn(
                                campaign, state.requireHero(actor).id(), change.by(), moment));
                    case PartyCommand.AnswerReader answer -> Claims.answerReader(state, answer, moment.attendance());
                    case PartyCommand.LockHeroes lock -> state.with(lock(campaign, lock));
                    case PartyCommand.SaveHero save -> own(state, Roster.save(campaign, save, moment));
                    case PartyCommand.RemoveHero remove -> own(state, campaign.without(Hero.KIND, remove.hero()));
                    case PartyCommand.ImportRoster roster ->
                        own(state, Roster.replace(campaign, roster.players(), moment));
                });
    }

    /** A character that leaves the roster takes its tokens with it. */
    @Override
    public Tabletop settle(Step step, Tabletop changed) {
        Campaign campaign = changed.campaign();
        for (String id : campaign.heroes().changedSince(step.campaignBefore().heroes())) {
            if (!campaign.heroes().has(id)) {
                campaign = campaign.withScenes(campaign.scenes().map(scene -> scene.with(Token.KIND, id, null)));
            }
        }
        return Claims.settle(changed.with(campaign), step.attendance());
    }

    @Override
    public Tabletop notice(Tabletop state, Event event, Moment moment) {
        return event instanceof Event.SeatGivenUp left ? Claims.giveUp(state, left.seat()) : state;
    }

    @Override
    public Optional<Event> news(Tabletop before, Tabletop after) {
        if (Identity.same(before.campaign().entities(), after.campaign().entities())
                || Claims.names(before).equals(Claims.names(after))) {
            return Optional.empty();
        }
        return Optional.of(new Event.CharactersPlayed(Claims.names(after)));
    }

    private static Tabletop changeOwn(Tabletop state, Actor actor, UnaryOperator<Stats> change) {
        Hero hero = state.requireHero(actor);
        Creature changed =
                hero.creature().withNumbers(change.apply(hero.creature().stats()));
        return state.with(state.campaign().with(hero.withCreature(changed)));
    }

    private static Tabletop own(Tabletop state, Campaign campaign) {
        return campaign.heroes().equals(state.campaign().heroes()) ? state : state.with(campaign.withOwnRoster());
    }

    private static Campaign lock(Campaign campaign, PartyCommand.LockHeroes lock) {
        Hero only = lock.hero() == null ? null : campaign.hero(lock.hero());
        return campaign.withAll(
                Hero.KIND,
                campaign.heroes()
                        .map(hero -> only == null || only.equals(hero)
                                ? hero.withCreature(hero.creature().withLocked(lock.locked()))
                                : hero));
    }
}
