package centerpiece.tabletop.action;

import static java.util.Objects.requireNonNullElse;

import centerpiece.fifth.Pool;
import centerpiece.fifth.Profile;
import centerpiece.game.Actor;
import centerpiece.game.Cue;
import centerpiece.game.Moment;
import centerpiece.game.Outcome;
import centerpiece.game.Refusal;
import centerpiece.game.Require;
import centerpiece.tabletop.combat.Combat;
import centerpiece.tabletop.feature.Rules;
import centerpiece.tabletop.roll.DiceSource;
import centerpiece.tabletop.sheet.Sheets;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Monster;
import centerpiece.tabletop.state.Source;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.visibility.Visibility;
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
                DiceSource.rolling(
                        state, ask.faces(), moment, hand -> new Proposing(visibility, hand, moment).ask(ask));
            case ActionCommand.AnswerRoll answer ->
                DiceSource.rolling(
                        state, answer.faces(), moment, hand -> Saves.answer(visibility, answer, hand, moment));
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
        return Set.of(Combat.KIND, Sheets.KIND, Monster.BLOCKS);
    }

    @Override
    public Tabletop settle(Step step, Tabletop state) {
        return Involved.settle(step, state.with(Upkeep.settle(step, state.campaign())));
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
