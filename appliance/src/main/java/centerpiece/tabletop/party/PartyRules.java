package centerpiece.tabletop.party;

import static java.util.Objects.requireNonNull;

import centerpiece.game.Actor;
import centerpiece.game.Moment;
import centerpiece.game.Outcome;
import centerpiece.tabletop.command.PartyCommand;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Creature;
import centerpiece.tabletop.state.Hero;
import centerpiece.tabletop.state.Stats;
import centerpiece.tabletop.state.Tabletop;
import java.util.function.UnaryOperator;

public final class PartyRules {
    private PartyRules() {}

    public static Outcome<Tabletop> decide(Tabletop state, Actor actor, PartyCommand command, Moment moment) {
        Campaign campaign = state.campaign();
        return Outcome.of(
                switch (command) {
                    case PartyCommand.ClaimHero claim -> Claims.claim(state, actor, claim.hero(), moment.room());
                    case PartyCommand.ReleaseHero unused -> Claims.giveUp(state, requireNonNull(actor.seat()));
                    case PartyCommand.AnswerClaim answer -> Claims.answer(state, actor, answer, moment.room());
                    case PartyCommand.SetOwnStats set ->
                        changeOwn(state, actor, stats -> stats.with(set.hp(), set.maxHp(), set.ac(), null));
                    case PartyCommand.ChangeOwnHp change ->
                        changeOwn(state, actor, stats -> stats.changedBy(change.by()));
                    case PartyCommand.AnswerReader answer -> Claims.answerReader(state, answer, moment.room());
                    case PartyCommand.LockHeroes lock -> state.with(lock(campaign, lock));
                    case PartyCommand.SaveHero save -> own(state, Roster.save(campaign, save, moment));
                    case PartyCommand.RemoveHero remove ->
                        own(
                                state,
                                campaign.withHeroes(campaign.heroes()
                                        .with(campaign.hero(remove.hero()).id(), null)));
                    case PartyCommand.ImportRoster roster ->
                        own(state, Roster.replace(campaign, roster.players(), moment));
                });
    }

    private static Tabletop changeOwn(Tabletop state, Actor actor, UnaryOperator<Stats> change) {
        Hero hero = state.requireHero(actor);
        Creature changed =
                hero.creature().withStats(change.apply(hero.creature().stats()));
        return state.with(
                state.campaign().withHeroes(state.campaign().heroes().with(hero.id(), hero.withCreature(changed))));
    }

    private static Tabletop own(Tabletop state, Campaign campaign) {
        return state.with(campaign.edit(draft -> draft.ownRoster = true));
    }

    private static Campaign lock(Campaign campaign, PartyCommand.LockHeroes lock) {
        Hero only = lock.hero() == null ? null : campaign.hero(lock.hero());
        return campaign.withHeroes(campaign.heroes()
                .map(hero -> only == null || only.equals(hero)
                        ? hero.withCreature(hero.creature().withLocked(lock.locked()))
                        : hero));
    }
}
