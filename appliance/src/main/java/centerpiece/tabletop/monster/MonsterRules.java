package centerpiece.tabletop.monster;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElseGet;

import centerpiece.game.Actor;
import centerpiece.game.Identity;
import centerpiece.game.Moment;
import centerpiece.game.Outcome;
import centerpiece.game.Refusal;
import centerpiece.tabletop.feature.Rules;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Creature;
import centerpiece.tabletop.state.IdMap;
import centerpiece.tabletop.state.Look;
import centerpiece.tabletop.state.Monster;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Tabletop;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;

public final class MonsterRules implements Rules<MonsterCommand> {
    @Override
    public Outcome<Tabletop> decide(Tabletop state, Actor actor, MonsterCommand command, Moment moment) {
        Campaign campaign = state.campaign();
        return switch (command) {
            case MonsterCommand.SaveMonster save ->
                save(
                                campaign,
                                campaign.piece(campaign.scene(save.scene()), save.token())
                                        .creature(),
                                moment)
                        .map(state::with);
            case MonsterCommand.RemoveMonster remove ->
                Outcome.of(state.with(campaign.with(
                        Monster.KIND,
                        remove.monster(),
                        campaign.require(Monster.KIND, remove.monster()).withSaved(false))));
        };
    }

    /** The id of a monster just like this one, which is added if there is none. */
    public static Outcome<Campaign> idOf(Campaign campaign, Monster wanted, Moment moment) {
        IdMap<Monster> monsters = campaign.all(Monster.KIND);
        String id = monsters.ids()
                .filter(one -> monsters.require(one, "monster").withSaved(false).equals(wanted))
                .min(Comparator.naturalOrder())
                .orElseGet(moment::newId);
        return Outcome.of(monsters.has(id) ? campaign : campaign.with(Monster.KIND, id, wanted))
                .replying(id);
    }

    /** One that it replaces stays for as long as its tokens do. */
    public static Outcome<Campaign> save(Campaign start, Creature creature, Moment moment) {
        if (creature.is(Look.Kind.PLAYER)) {
            throw Refusal.invalid("Characters are kept in the roster, not with the monsters.");
        }
        Monster wanted = Monster.like(creature);
        IdMap<Monster> before = start.all(Monster.KIND);
        IdMap<Monster> others = before.map(old -> old.saved()
                        && old.look().name().equals(wanted.look().name())
                        && !old.withSaved(false).equals(wanted)
                ? old.withSaved(false)
                : old);
        Outcome<Campaign> kept = idOf(start.withAll(Monster.KIND, others), wanted, moment);
        return Outcome.of(kept.state().with(Monster.KIND, requireNonNull(kept.result()), wanted.withSaved(true)))
                .replying(Identity.same(others, before) ? "saved" : "replaced");
    }

    /** A monster is kept while it is saved or has a token, and no longer. */
    @Override
    public Tabletop settle(Step step, Tabletop state) {
        Campaign before = step.campaignBefore();
        Campaign campaign = state.campaign();
        if (Identity.same(before.all(Monster.KIND), campaign.all(Monster.KIND)) && !lostTokens(before, campaign)) {
            return state;
        }
        Map<String, Monster> kept = new LinkedHashMap<>();
        campaign.all(Monster.KIND)
                .forEach((id, monster) -> kept.compute(id, (same, none) -> monster.saved() ? monster : null));
        campaign.scenes()
                .values()
                .flatMap(scene -> scene.tokens().values())
                .flatMap(token -> Stream.ofNullable(token.own()))
                .forEach(own -> kept.computeIfAbsent(
                        own.monster(),
                        id -> requireNonNullElseGet(
                                campaign.all(Monster.KIND).get(id),
                                () -> before.require(Monster.KIND, id).withSaved(false))));
        return state.with(
                campaign.withAll(Monster.KIND, campaign.all(Monster.KIND).holding(kept)));
    }

    private static boolean lostTokens(Campaign before, Campaign after) {
        return before.scenesChangedSince(after).stream().anyMatch(was -> {
            Scene now = after.scenes().get(was.id());
            return now == null || now.tokens().size() < was.tokens().size();
        });
    }
}
