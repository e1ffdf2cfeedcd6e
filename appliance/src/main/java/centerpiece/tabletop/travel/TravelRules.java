package centerpiece.tabletop.travel;

import centerpiece.game.Actor;
import centerpiece.game.Identity;
import centerpiece.game.Moment;
import centerpiece.game.Outcome;
import centerpiece.game.Refusal;
import centerpiece.game.Require;
import centerpiece.tabletop.feature.Rules;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Entrance;
import centerpiece.tabletop.state.IdMap;
import centerpiece.tabletop.state.Look;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.state.Token;
import centerpiece.tabletop.token.Placing;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

public final class TravelRules implements Rules<TravelCommand> {
    @Override
    public Outcome<Tabletop> decide(Tabletop state, Actor actor, TravelCommand command, Moment moment) {
        return switch (command) {
            case TravelCommand.SetEntrance set -> {
                Scene scene = state.scene(set.scene());
                yield Outcome.of(state.with(
                        scene.with(Entrance.KIND, set.at() == null ? null : new Entrance(square(scene, set.at())))));
            }
            case TravelCommand.AddStairs add -> add(state, add, moment.newId());
            case TravelCommand.RemoveStairs remove ->
                Outcome.of(state.with(state.campaign().without(Stairs.KIND, remove.stairs())));
            case TravelCommand.TakeStairs take -> Outcome.of(take(state, take, moment));
            case TravelCommand.ShowGroup show -> {
                if (!state.campaign().occupied().contains(show.scene())) {
                    throw Refusal.stale("That group has moved on.");
                }
                yield Outcome.of(state.with(Groups.showing(state.campaign(), show.scene()))
                        .withDesk(show.scene()));
            }
            case TravelCommand.GatherParty gather ->
                Outcome.of(Groups.gather(state, state.scene(gather.scene()).id(), moment));
            case TravelCommand.SendTokens send -> send(state, send, moment);
        };
    }

    /** Stairs go when either of their scenes does. */
    @Override
    public Tabletop settle(Step step, Tabletop start) {
        Tabletop state = start.with(Groups.settle(step, start.campaign()));
        Campaign before = step.campaignBefore();
        Campaign campaign = state.campaign();
        IdMap<Stairs> all = campaign.all(Stairs.KIND);
        if (!step.starting()
                && Identity.same(all, before.all(Stairs.KIND))
                && campaign.scenes().size() >= before.scenes().size()) {
            return state;
        }
        for (String id : all.ids().toList()) {
            Stairs stairs = all.require(id, "stairs");
            if (!campaign.scenes().has(stairs.one().scene())
                    || !campaign.scenes().has(stairs.other().scene())) {
                campaign = campaign.without(Stairs.KIND, id);
            }
        }
        return state.with(campaign);
    }

    private static Outcome<Tabletop> add(Tabletop state, TravelCommand.AddStairs add, String id) {
        var stairs = new Stairs(freeEnd(state, add.scene(), add.at()), freeEnd(state, add.destination(), add.to()));
        if (!stairs.leavesTheScene()
                && stairs.one().holds(state.scene(add.scene()), stairs.other().at())) {
            throw Refusal.invalid("Stairs must lead to another square.");
        }
        return Outcome.of(state.with(state.campaign().with(Stairs.KIND, id, stairs)))
                .replying(id);
    }

    private static Stairs.StairsEnd freeEnd(Tabletop state, String sceneId, Point wanted) {
        Scene scene = state.scene(sceneId);
        Point at = square(scene, wanted);
        if (Stepping.under(state.campaign(), scene, at).isPresent()) {
            throw Refusal.invalid("That square has stairs already.");
        }
        return new Stairs.StairsEnd(scene.id(), at);
    }

    private static Point square(Scene scene, Point at) {
        return scene.resting(at.checked(), Look.Size.MEDIUM);
    }

    private static Tabletop take(Tabletop state, TravelCommand.TakeStairs take, Moment moment) {
        Scene from = state.scene(take.scene());
        Stairs way = state.campaign()
                .require(Stairs.KIND, take.stairs())
                .from(from.id())
                .filter(Stairs::leavesTheScene)
                .findFirst()
                .orElseThrow(() -> Refusal.invalid("Those stairs do not lead from this scene to another."));
        Campaign campaign = state.campaign();

        Set<String> going = take.hero() != null
                ? Set.of(campaign.hero(take.hero()).id())
                : campaign.heroes().ids().collect(Collectors.toSet());

        List<Token> party = Groups.tokensOf(from, going).stream()
                .sorted(Comparator.<Token>comparingDouble(
                                token -> token.at().distanceTo(way.one().at()))
                        .thenComparing(Token::id))
                .toList();
        if (party.isEmpty()) {
            throw take.hero() == null
                    ? Refusal.notNow("The party is not on this scene.")
                    : Refusal.notNow(
                            "{0} is not on this scene.",
                            campaign.hero(take.hero()).name());
        }
        Scene to = state.scene(way.other().scene());
        Tabletop arrived = new Journey(from, to, way.other().at(), Journey.Manner.STAIRS)
                .take(state, party, moment)
                .state();
        return take.hero() == null || to.id().equals(arrived.campaign().live()) ? arrived.withDesk(to.id()) : arrived;
    }

    private static Outcome<Tabletop> send(Tabletop state, TravelCommand.SendTokens send, Moment moment) {
        Require.between("The number of tokens", send.tokens().size(), 1, Placing.MAX_COPIES);
        Scene from = state.scene(send.scene());
        Scene to = state.scene(send.destination());
        return new Journey(
                        from,
                        to,
                        send.at() == null ? wayIn(to) : square(to, send.at()),
                        send.copy() ? Journey.Manner.COPIED : Journey.Manner.SENT)
                .take(state, send.tokens().stream().distinct().map(from::token).toList(), moment);
    }

    private static Point wayIn(Scene scene) {
        Entrance entrance = scene.find(Entrance.KIND);
        return entrance != null
                ? entrance.at()
                : new Point(scene.setting().width() / 2.0, scene.setting().height() / 2.0);
    }
}
