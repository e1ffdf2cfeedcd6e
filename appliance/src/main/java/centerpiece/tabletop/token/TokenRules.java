package centerpiece.tabletop.token;

import static java.util.Objects.requireNonNullElse;

import centerpiece.game.Copies;
import centerpiece.game.Moment;
import centerpiece.game.Outcome;
import centerpiece.game.Refusal;
import centerpiece.game.Require;
import centerpiece.tabletop.combat.CombatRules;
import centerpiece.tabletop.command.TokenCommand;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Condition;
import centerpiece.tabletop.state.Creature;
import centerpiece.tabletop.state.Look;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.state.Token;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;

public final class TokenRules {
    public static final int MAX_MONSTERS = 500;

    private TokenRules() {}

    public static Outcome<Tabletop> decide(Tabletop state, TokenCommand command, Moment moment) {
        Campaign campaign = state.campaign();
        Outcome<Campaign> outcome = switch (command) {
            case TokenCommand.AddTokens add ->
                Placing.add(campaign.scene(add.scene()), add, moment).map(campaign::with);
            case TokenCommand.AddParty add -> {
                Scene before = campaign.scene(add.scene());
                yield Outcome.of(campaign.with(
                        CombatRules.withArrivals(before, Placing.party(before, campaign.roster(), add.at()), moment)));
            }
            case TokenCommand.EditLook edit ->
                Outcome.of(each(campaign, edit.scene(), edit.tokens(), (now, id) -> restyle(now, id, edit)));
            case TokenCommand.EditStats edit ->
                Outcome.of(change(
                        campaign,
                        edit.scene(),
                        edit.tokens(),
                        creature -> creature.withStats(
                                creature.stats().with(edit.hp(), edit.maxHp(), edit.ac(), edit.initiative()))));
            case TokenCommand.ChangeHp change ->
                Outcome.of(change(
                        campaign,
                        change.scene(),
                        change.tokens(),
                        creature -> creature.withStats(creature.stats().changedBy(change.by()))));
            case TokenCommand.MarkTokens mark ->
                Outcome.of(each(campaign, mark.scene(), mark.tokens(), (now, id) -> mark(now, id, mark)));
            case TokenCommand.SetCondition set ->
                Outcome.of(change(campaign, set.scene(), set.tokens(), creature -> afflict(creature, set)));
            case TokenCommand.RemoveTokens remove ->
                Outcome.of(each(
                        campaign,
                        remove.scene(),
                        remove.tokens(),
                        (now, id) -> now.with(now.scene(remove.scene()).without(id))));
            case TokenCommand.SaveMonster save -> {
                Campaign saved = saveMonster(
                        campaign,
                        campaign.scene(save.scene()).token(save.token()).creature(),
                        moment);
                boolean replaced =
                        saved.monsters().size() == campaign.monsters().size() && !saved.equals(campaign);
                yield Outcome.of(saved).replying(replaced ? "replaced" : "saved");
            }
            case TokenCommand.RemoveMonster remove -> {
                campaign.monsters().require(remove.monster(), "monster");
                yield Outcome.of(campaign.edit(draft -> draft.monsters = draft.monsters.with(remove.monster(), null)));
            }
        };
        return outcome.map(Campaign::checked).map(state::with);
    }

    public static Campaign saveMonster(Campaign campaign, Creature creature, Moment moment) {
        if (creature.is(Look.Kind.PLAYER)) {
            throw Refusal.invalid("Characters are kept in the roster, not with the monsters.");
        }
        List<String> namesakes = new ArrayList<>();
        campaign.monsters().forEach((id, saved) -> {
            if (saved.look().name().equals(creature.look().name())) {
                namesakes.add(id);
            }
        });
        String id = namesakes.isEmpty() ? moment.newId() : namesakes.getFirst();
        Creature fresh = Creature.of(
                creature.look(), creature.stats().with(creature.stats().maxHp(), null, null, null));
        return campaign.edit(draft ->
                draft.monsters = draft.monsters.with(id, fresh).requireRoom(0, MAX_MONSTERS, "saved monsters"));
    }

    private static Campaign change(Campaign campaign, String scene, List<String> ids, UnaryOperator<Creature> change) {
        return each(campaign, scene, ids, (now, id) -> now.changeCreature(scene, id, change));
    }

    private static Campaign each(
            Campaign start, String sceneId, List<String> ids, BiFunction<Campaign, String, Campaign> change) {
        Scene scene = start.scene(sceneId);
        Campaign campaign = start;
        for (String id : new LinkedHashSet<>(ids)) {
            campaign = change.apply(campaign, scene.token(id).id());
        }
        return campaign.with(withoutFallenTargets(campaign.scene(sceneId)));
    }

    private static Scene withoutFallenTargets(Scene scene) {
        return scene.edit(draft -> draft.tokens = draft.tokens.map(
                token -> token.target() == null || scene.isStanding(token.target()) ? token : token.targeting(null)));
    }

    private static Campaign restyle(Campaign campaign, String id, TokenCommand.EditLook edit) {
        Look old = campaign.scene(edit.scene()).token(id).look();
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
        if (old.kind() == Look.Kind.PLAYER ? renamed || look.kind() != old.kind() : look.kind() == Look.Kind.PLAYER) {
            throw Refusal.invalid("Characters are added and renamed in the roster, under Party.");
        }
        int number = Numbering.lowestFree(campaign.scene(edit.scene()), look.name());
        Campaign changed = campaign.changeCreature(edit.scene(), id, creature -> creature.withLook(look));
        Scene scene = changed.scene(edit.scene());
        Token token = renamed ? scene.token(id).numbered(number, false) : scene.token(id);
        return changed.with(scene.with(
                look.size() == old.size()
                        ? token
                        : token.movedTo(Snapping.from(scene, scene.barriers(), token.at(), look.size()))));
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
        String name = Require.line("The condition", set.name(), 30);
        List<Condition> others = Copies.minus(
                creature.conditions(), condition -> condition.name().equalsIgnoreCase(name));
        if (!set.on()) {
            return creature.withConditions(others);
        }
        if (others.size() >= Condition.MAX_A_CREATURE) {
            throw Refusal.tooLarge("The limit is " + Condition.MAX_A_CREATURE + " conditions a token.");
        }
        Integer rounds = set.rounds();
        if (rounds != null) {
            Require.between("The rounds", rounds, 1, 999);
        }
        return creature.withConditions(Copies.plus(others, new Condition(name, rounds)));
    }
}
