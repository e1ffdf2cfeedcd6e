package centerpiece.tabletop.action;

import static java.util.Objects.requireNonNullElse;

import centerpiece.fifth.Pool;
import centerpiece.fifth.Profile;
import centerpiece.game.Actor;
import centerpiece.game.Copies;
import centerpiece.game.Cue;
import centerpiece.game.Moment;
import centerpiece.game.Outcome;
import centerpiece.game.Refusal;
import centerpiece.game.Require;
import centerpiece.tabletop.combat.Combat;
import centerpiece.tabletop.feature.Rules;
import centerpiece.tabletop.mark.Template;
import centerpiece.tabletop.roll.DiceSource;
import centerpiece.tabletop.sheet.Sheets;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Monster;
import centerpiece.tabletop.state.Source;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.token.TokenRules;
import centerpiece.tabletop.visibility.Visibility;
import java.util.Map;
import java.util.Set;

public final class ActionRules implements Rules<ActionCommand> {
    @Override
    public Outcome<Tabletop> decide(Tabletop state, Actor actor, ActionCommand command, Moment moment) {
        var visibility = Visibility.of(state, moment.attendance(), actor);
        return switch (command) {
            case ActionCommand.UseAction use ->
                DiceSource.rolling(
                        state, use.faces(), moment, hand -> new Proposing(visibility, hand, moment).use(use));
            case ActionCommand.AimArea aim ->
                Outcome.of(state, Cue.of(Aiming.outline(visibility, aim)).onlyFor(actor::equals));
            case ActionCommand.AskRoll ask ->
                DiceSource.rolling(state, ask.faces(), moment, hand -> Asking.ask(visibility, ask, hand, moment));
            case ActionCommand.AnswerRoll answer ->
                DiceSource.rolling(
                        state, answer.faces(), moment, hand -> Saves.answer(visibility, answer, hand, moment));
            case ActionCommand.AnswerOffer answer ->
                DiceSource.rolling(
                        state, answer.faces(), moment, hand -> new Proposing(visibility, hand, moment).answer(answer));
            case ActionCommand.RollTest test ->
                DiceSource.rolling(state, test.faces(), moment, hand -> Saves.unasked(visibility, test, hand, moment));
            case ActionCommand.SetHabit set ->
                Outcome.of(state.with(CreatureStatus.change(
                        state.campaign(),
                        Sheets.ownedBy(state, actor, set.hero()).id(),
                        status -> status.withHabits(Copies.with(
                                requireNonNullElse(status.habits(), Map.of()), set.called(), set.habit())))));
            case ActionCommand.AddEffect add -> Outcome.of(state.with(Lasting.add(state.campaign(), add, moment)));
            case ActionCommand.ChangeHp change ->
                TokenRules.each(
                        state,
                        change.scene(),
                        change.tokens(),
                        (now, id) -> Wounds.change(now, change.scene(), id, change.by(), Wounds.Blow.PLAIN, moment));
            case ActionCommand.TakeForm take -> Outcome.of(state.with(Forms.take(state.campaign(), take, moment)));
            case ActionCommand.TryEscape escape ->
                Outcome.of(state.with(Triggers.escape(
                        state.campaign(),
                        escape.scene(),
                        visibility.controlled(visibility.scene(escape.scene()), escape.token()),
                        moment)));
            case ActionCommand.Stabilise help ->
                Outcome.of(state.with(
                        Recovering.stabilise(state.campaign(), state.campaign().hero(help.hero()))));
            case ActionCommand.ChangeResult change -> Outcome.of(state.with(Applying.change(state.campaign(), change)));
            case ActionCommand.ApplyResult apply -> Applying.apply(state, apply, moment);
            case ActionCommand.DismissResult dismiss ->
                Outcome.of(state.with(Applying.without(
                        state.campaign(), state.campaign().require(Result.KIND, dismiss.result()), false)));
            case ActionCommand.EditTally edit -> Outcome.of(state.with(edit(visibility, edit)));
            case ActionCommand.RollDeathSave save ->
                DiceSource.rolling(
                        state,
                        save.faces(),
                        moment,
                        hand -> Recovering.deathSave(
                                state, Sheets.ownedBy(state, actor, save.hero()), !actor.isDm(), hand, moment));
            case ActionCommand.SpendHitDie spend ->
                DiceSource.rolling(
                        state,
                        spend.faces(),
                        moment,
                        hand -> Recovering.spendHitDie(
                                state, Sheets.ownedBy(state, actor, spend.hero()), !actor.isDm(), hand, moment));
            case ActionCommand.Rest rest ->
                Outcome.of(state.with(Recovering.rest(state.campaign(), rest.overnight(), moment)));
            case ActionCommand.FinishRest unused ->
                Outcome.of(state.with(CreatureStatus.change(
                        state.campaign(), state.requireHero(actor).id(), status -> status.withResting(false))));
        };
    }

    @Override
    public Set<Source> settlesAfter() {
        return Set.of(Source.Part.PLACES, Combat.KIND, Sheets.KIND, Monster.BLOCKS, Template.KIND);
    }

    @Override
    public Tabletop settle(Step step, Tabletop state) {
        return Involved.settle(step, Upkeep.settle(step, state));
    }

    private static Campaign edit(Visibility visibility, ActionCommand.EditTally edit) {
        Campaign campaign = visibility.campaign();
        String id = edit.token();
        Profile profile = visibility.dm() && edit.scene() != null
                ? Sheets.profile(campaign, visibility.scene(edit.scene()).token(id))
                : Sheets.profile(campaign, Sheets.ownedBy(visibility.state(), visibility.viewer(), id));
        if (edit.pool() != null) {
            Pool pool = profile.pool(edit.pool()).orElseThrow(() -> Refusal.missing("counter"));
            campaign = CreatureStatus.change(
                    campaign,
                    id,
                    status ->
                            status.refilled(profile, any -> false).spending(pool, requireNonNullElse(edit.spend(), 1)));
        }
        campaign = CreatureStatus.change(
                campaign,
                id,
                status -> status.withTemporaryHp(requireNonNullElse(edit.temporaryHp(), status.temporaryHp())));
        String spell = edit.concentration();
        return spell == null
                ? campaign
                : spell.isBlank()
                        ? Concentrating.end(campaign, id)
                        : Concentrating.start(campaign, id, Require.tidy(spell));
    }
}
