package centerpiece.tabletop.party;

import static java.util.Objects.requireNonNull;

import centerpiece.game.Actor;
import centerpiece.game.Copies;
import centerpiece.game.Moment;
import centerpiece.game.Outcome;
import centerpiece.game.Refusal;
import centerpiece.game.Role;
import centerpiece.game.Room;
import centerpiece.tabletop.command.PartyCommand;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Creature;
import centerpiece.tabletop.state.Hero;
import centerpiece.tabletop.state.Tabletop;
import java.util.LinkedHashMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

public final class PartyRules {
    private PartyRules() {}

    public static Outcome<Tabletop> decide(Tabletop state, Actor actor, PartyCommand command, Moment moment) {
        Campaign campaign = state.campaign();
        return Outcome.of(
                switch (command) {
                    case PartyCommand.ClaimHero claim ->
                        claim(
                                state,
                                new Tabletop.Claim(
                                        requireNonNull(actor.seat()),
                                        campaign.hero(claim.hero()).id()));
                    case PartyCommand.ReleaseHero unused -> release(state, actor::sitsAt);
                    case PartyCommand.AnswerClaim answer -> answer(state, actor, answer, moment.room());
                    case PartyCommand.SetOwnStats set -> {
                        Hero hero = state.requireHero(actor);
                        Creature changed = hero.creature()
                                .withStats(hero.creature().stats().with(set.hp(), set.maxHp(), set.ac(), null));
                        yield state.with(
                                campaign.withHeroes(campaign.heroes().with(hero.id(), hero.withCreature(changed))));
                    }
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

    /** A seat that is gone gives up its character, which goes to the first who was asking for it. */
    public static Tabletop settle(Tabletop start, Room room) {
        Tabletop state = release(start, seat -> room.seat(seat).isEmpty());
        for (Tabletop.Claim claim : state.claims()) {
            if (!state.campaign().heroes().has(claim.hero())) {
                state = withdraw(state, claim.seat());
            } else if (!state.holders().containsValue(claim.hero())) {
                state = grant(state, claim);
            }
        }
        return state;
    }

    static boolean answersClaims(Actor actor, Room room) {
        return actor.isDm() || (actor.role() == Role.TABLE && !room.dmOnline());
    }

    private static Tabletop own(Tabletop state, Campaign campaign) {
        return state.with(campaign.edit(draft -> draft.ownRoster = true));
    }

    private static Tabletop claim(Tabletop state, Tabletop.Claim claim) {
        if (!state.holders().containsValue(claim.hero())
                || claim.hero().equals(state.holders().get(claim.seat()))) {
            return grant(state, claim);
        }
        return withdraw(state, claim.seat()).edit(draft -> draft.claims = Copies.plus(draft.claims, claim));
    }

    private static Tabletop answer(Tabletop state, Actor actor, PartyCommand.AnswerClaim answer, Room room) {
        if (!answersClaims(actor, room)) {
            throw Refusal.forbidden("The DM answers that.");
        }
        var claim = new Tabletop.Claim(answer.seat(), answer.hero());
        if (!state.claims().contains(claim)) {
            throw Refusal.stale("Nobody is asking for that any more.");
        }
        return answer.approve() ? grant(state, claim) : withdraw(state, claim.seat());
    }

    private static Tabletop grant(Tabletop state, Tabletop.Claim claim) {
        return withdraw(state, claim.seat()).edit(draft -> {
            var holders = new LinkedHashMap<>(draft.holders);
            holders.values().remove(claim.hero());
            draft.holders = Copies.with(holders, claim.seat(), claim.hero());
        });
    }

    private static Tabletop withdraw(Tabletop state, String seat) {
        return state.edit(draft ->
                draft.claims = Copies.minus(draft.claims, claim -> claim.seat().equals(seat)));
    }

    private static Tabletop release(Tabletop start, Predicate<String> seats) {
        Tabletop state = start;
        for (String seat : Stream.concat(
                        start.holders().keySet().stream(),
                        start.claims().stream().map(Tabletop.Claim::seat))
                .filter(seats)
                .toList()) {
            state = withdraw(state, seat).edit(draft -> draft.holders = Copies.without(draft.holders, seat));
        }
        return state;
    }

    private static Campaign lock(Campaign campaign, PartyCommand.LockHeroes lock) {
        Hero only = lock.hero() == null ? null : campaign.hero(lock.hero());
        return campaign.withHeroes(campaign.heroes()
                .map(hero -> only == null || only.equals(hero)
                        ? hero.withCreature(hero.creature().withLocked(lock.locked()))
                        : hero));
    }
}
