package centerpiece.tabletop.token;

import static java.util.Objects.requireNonNullElse;

import centerpiece.game.Actor;
import centerpiece.game.Moment;
import centerpiece.game.Outcome;
import centerpiece.game.Refusal;
import centerpiece.tabletop.combat.CombatRules;
import centerpiece.tabletop.feature.Rules;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Condition;
import centerpiece.tabletop.state.Creature;
import centerpiece.tabletop.state.Look;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Source;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.state.Token;
import centerpiece.tabletop.state.Weapon;
import centerpiece.tabletop.visibility.Lineup;
import centerpiece.tabletop.visibility.VisibleArea;
import centerpiece.tabletop.visibility.WallIndex;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;

public final class TokenRules implements Rules<TokenCommand> {
    @Override
    public Outcome<Tabletop> decide(Tabletop state, Actor actor, TokenCommand command, Moment moment) {
        return switch (command) {
            case TokenCommand.AddTokens add -> Placing.add(state, add, moment);
            case TokenCommand.AddParty add -> {
                Scene before = state.scene(add.scene());
                yield Outcome.of(state.with(CombatRules.withArrivals(
                        state.campaign(), before, Placing.party(state, before, add.at()), moment)));
            }
            case TokenCommand.EditLook edit -> {
                WallIndex wallIndex =
                        VisibleArea.of(state, state.scene(edit.scene())).wallIndex();
                yield each(state, edit.scene(), edit.tokens(), (now, id) -> restyle(now, wallIndex, id, edit));
            }
            case TokenCommand.EditStats edit ->
                change(
                        state,
                        edit.scene(),
                        edit.tokens(),
                        creature -> creature.withNumbers(
                                creature.stats().with(edit.hp(), edit.maxHp(), edit.ac(), edit.initiative())));

            case TokenCommand.MarkTokens mark ->
                each(state, mark.scene(), mark.tokens(), (now, id) -> mark(now, id, mark));
            case TokenCommand.SetCondition set ->
                change(state, set.scene(), set.tokens(), creature -> afflict(creature, set));
            case TokenCommand.GiveToken give -> Outcome.of(Companions.give(state, give));
            case TokenCommand.RemoveTokens remove ->
                each(
                        state,
                        remove.scene(),
                        remove.tokens(),
                        (now, id) -> now.with(now.scene(remove.scene()).without(Token.KIND, id)));
        };
    }

    @Override
    public Set<Source> settlesAfter() {
        return Set.of(Source.Part.PLACES, Source.Part.AREA);
    }

    @Override
    public Tabletop settle(Step step, Tabletop state) {
        Tabletop kept = Companions.release(step.campaignBefore(), state);
        return Lineup.remember(Numbering.settle(
                step, step.cause() == Step.Cause.HISTORY ? kept : Companions.follow(step.campaignBefore(), kept)));
    }

    private static Outcome<Tabletop> change(
            Tabletop state, String scene, List<String> ids, UnaryOperator<Creature> change) {
        return each(state, scene, ids, (now, id) -> now.changeCreature(scene, id, change));
    }

    public static Outcome<Tabletop> each(
            Tabletop state, String sceneId, List<String> ids, BiFunction<Campaign, String, Campaign> change) {
        Scene scene = state.scene(sceneId);
        Campaign campaign = state.campaign();
        for (String id : new LinkedHashSet<>(ids)) {
            campaign = change.apply(campaign, scene.token(id).id());
        }
        return Outcome.of(
                state.with(campaign.with(CombatRules.withoutFallenTargets(campaign, campaign.scene(sceneId)))));
    }

    private static Campaign restyle(Campaign campaign, WallIndex wallIndex, String id, TokenCommand.EditLook edit) {
        Look old = campaign.piece(campaign.scene(edit.scene()), id).look();
        String portrait = edit.portrait() == null ? old.portrait() : edit.portrait();
        Look look = new Look(
                        requireNonNullElse(edit.name(), old.name()),
                        requireNonNullElse(edit.kind(), old.kind()),
                        requireNonNullElse(edit.colour(), old.colour()),
                        requireNonNullElse(edit.icon(), old.icon()),
                        "".equals(portrait) ? null : portrait,
                        requireNonNullElse(edit.size(), old.size()))
                .checked();
        boolean renamed = !look.name().equals(old.name());
        if (renamed && old.kind() == Look.Kind.PLAYER) {
            throw Refusal.invalid("Characters are added and renamed in the roster, under Party.");
        }
        int number = Numbering.lowestFree(campaign, campaign.scene(edit.scene()), look.name());
        Campaign changed = campaign.changeCreature(
                edit.scene(),
                id,
                creature -> creature.withLook(
                                edit.kind() == null ? look.as(creature.look().kind()) : look)
                        .withWeapon(renamed ? Weapon.suggestedBy(look.name()) : creature.weapon()));
        Scene scene = changed.scene(edit.scene());
        Token token = renamed ? scene.token(id).withNumber(number).withSeen(false) : scene.token(id);
        token = edit.kind() == Look.Kind.ENEMY ? token.withKeeper(null) : token;
        return changed.with(scene.with(
                look.size() == old.size()
                        ? token
                        : token.withAt(Snapping.from(scene, wallIndex, token.at(), look.size()))));
    }

    private static Campaign mark(Campaign campaign, String id, TokenCommand.MarkTokens mark) {
        Scene scene = campaign.scene(mark.scene());
        Token token = scene.token(id);
        return campaign.with(scene.with(token.withHidden(requireNonNullElse(mark.hidden(), token.hidden()))))
                .changeCreature(
                        scene.id(),
                        id,
                        creature -> creature.withDead(requireNonNullElse(mark.dead(), creature.dead()))
                                .withLocked(requireNonNullElse(mark.locked(), creature.locked())));
    }

    private static Creature afflict(Creature creature, TokenCommand.SetCondition set) {
        Condition condition = Condition.typed(set.name(), set.rounds());
        return set.on() ? creature.gaining(condition) : creature.losing(condition);
    }
}
