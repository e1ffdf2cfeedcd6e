package centerpiece.tabletop.action;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import centerpiece.fifth.Action;
import centerpiece.fifth.ActionEffect;
import centerpiece.fifth.D20Test;
import centerpiece.fifth.Extras.Way;
import centerpiece.fifth.Modifier;
import centerpiece.fifth.Trigger;
import centerpiece.game.Moment;
import centerpiece.game.Outcome;
import centerpiece.game.Refusal;
import centerpiece.game.Require;
import centerpiece.tabletop.effect.Bearer;
import centerpiece.tabletop.roll.DiceSource;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Piece;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.visibility.Visibility;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Uses an action or answers an offer, and leaves the result for the DM. What a player is shown of it never depends on a secret. */
final class Proposing {
    private final Visibility visibility;
    private final Moment moment;
    private final Rolling rolling;
    private final Targeting targeting;

    Proposing(Visibility visibility, DiceSource hand, Moment moment) {
        this.visibility = visibility;
        this.moment = moment;
        rolling = new Rolling(visibility, hand, moment);
        targeting = new Targeting(visibility, rolling, moment);
    }

    Outcome<Tabletop> use(ActionCommand.UseAction use) {
        Piece actor = visibility.controlled(visibility.scene(use.scene()), use.token());
        if (!visibility.dm() && (actor.creature().atZero() || actor.creature().dead())) {
            throw Refusal.notNow("{0} is down, and cannot act.", actor.label());
        }
        if (!visibility.dm() && Bearer.forbids(visibility.campaign(), actor, Modifier.Stat.ACTING)) {
            throw Refusal.notNow("{0} cannot act now.", actor.label());
        }
        // Whoever picks Shield from the list, with it on offer, means the offer.
        Optional<Result> offering = Offers.waitingFor(visibility, actor.id(), use.called(), null)
                .filter(result -> result.purpose() != Result.Purpose.OPENING);
        if (offering.isPresent()) {
            return answer(new ActionCommand.AnswerOffer(
                    offering.get().id(), actor.id(), use.called(), true, use.slot(), null));
        }
        return use(visibility.state(), actor, use, null);
    }

    /** @param provoker its target, if it answers an opening */
    private Outcome<Tabletop> use(Tabletop start, Piece actor, ActionCommand.UseAction use, @Nullable Piece provoker) {
        int index = requireNonNullElse(use.effect(), 0);
        Costs.Paid paid = Costs.pay(start.campaign(), actor, use.called(), index, use.slot(), !visibility.dm());
        Action action = paid.action();
        if (action.effects().isEmpty()) {
            return Outcome.of(visibility
                    .state()
                    .with(rolling.logged(
                            action.spell() == null
                                    ? paid.campaign()
                                    : Endings.endAt(paid.campaign(), actor.id(), Trigger.Time.CASTS),
                            actor,
                            action)));
        }
        ActionEffect effect = paid.repeating() != null
                ? requireNonNull(paid.repeating().effect())
                : action.effects()
                        .get(Require.between(
                                "The effect", index, 0, action.effects().size() - 1))
                        .ofType(use.type());
        if (effect.has(Way.RIDER) && !visibility.dm()) {
            throw Refusal.notNow("{0} joins a hit. Attack first, and it is offered.", action.name());
        }
        ActionEffect next =
                paid.repeating() == null && index + 1 < action.effects().size()
                        ? action.effects().get(index + 1)
                        : null;
        Result.Purpose purpose = action.concentration()
                ? Result.Purpose.CONCENTRATION_SPELL
                : action.spell() == null ? Result.Purpose.WEAPON : Result.Purpose.SPELL;
        Result result = Result.of(moment.newId(), use.scene(), actor.id(), action.name(), purpose, effect)
                .withPrepared(rolling.isPrepared(use.scene()))
                .withThen(next != null && next.has(Way.AFTER_HIT) ? next : null)
                .withLeftToDm(action.leftToDm())
                .withSlot(paid.slot())
                // A rider's damage lands with the hit. If it gives no condition, its save is for later turns.
                .withTest(
                        effect.save() == null
                                        || (effect.has(Way.RIDER)
                                                && effect.conditions().isEmpty())
                                ? null
                                : D20Test.saveOf(effect.save()));
        boolean casts = Costs.isFresh(action, index) && paid.repeating() == null;
        Tabletop state = visibility
                .state()
                .with(casts ? Lasting.cast(paid.campaign(), result, action.concentration(), moment) : paid.campaign());

        boolean aimed = effect.area() != null
                && !effect.isAttack()
                && (use.tokens() == null || effect.how() == ActionEffect.How.AREA || effect.has(Way.STAYS));
        state = aimed
                ? targeting.overArea(state, result, actor, action, use, paid.repeating() != null)
                : targeting.atTargets(
                        state,
                        result,
                        actor,
                        provoker == null
                                ? Targets.named(visibility, state.scene(use.scene()), actor, use.tokens(), effect)
                                : List.of(provoker),
                        use.mode(),
                        next);
        state = effect.has(Way.SUMMONS) ? Summoning.call(state, result, actor, moment) : state;
        if (casts && action.spell() != null) {
            state = state.with(Endings.endAt(state.campaign(), actor.id(), Trigger.Time.CASTS));
        }
        Outcome<Tabletop> outcome = rolling.announced(state, actor.label());
        boolean waits = outcome.state().campaign().all(Result.KIND).has(result.id());
        // Whether a spell waits must not tell a player of a foe that they cannot see.
        boolean contested = casts
                && action.spell() != null
                && (!waits || effect.has(Way.AT_ONCE))
                && Counterspells.offers(start, result, actor, targeting.seeing(start, use.scene(), actor)).stream()
                        .anyMatch(offer -> visibility.sees(
                                start.scene(use.scene()),
                                start.campaign().piece(start.scene(use.scene()), offer.token())));
        if (!waits && !contested) {
            return outcome;
        }
        if (!waits) {
            outcome = outcome.map(now -> now.with(Result.add(now.campaign(), result.withTest(null))));
        }
        if (effect.has(Way.AT_ONCE) && !contested) {
            return outcome.map(
                    now -> Applying.apply(now, new ActionCommand.ApplyResult(use.scene(), result.id(), null), moment)
                            .state());
        }
        if (casts && action.spell() != null) {
            outcome = outcome.map(now -> now.with(Counterspells.offered(
                    start,
                    now.campaign(),
                    now.campaign().require(Result.KIND, result.id()),
                    actor,
                    targeting.seeing(start, use.scene(), actor))));
        }
        if (!visibility.dm()) {
            Result.requireRoom(outcome.state().campaign(), actor.id(), false);
        }
        return outcome.replying(result.id());
    }

    Outcome<Tabletop> answer(ActionCommand.AnswerOffer answer) {
        Result result = Offers.waitingFor(visibility, answer.token(), answer.called(), answer.result())
                .orElseThrow(() -> answer.take()
                        ? Refusal.notNow("Too late: that is no longer on offer. Nothing was spent.")
                        : Refusal.stale("That is no longer on offer."));
        Result.Offer offer =
                Offers.find(visibility, result, answer.token(), answer.called()).orElseThrow();
        Campaign campaign = visibility.campaign();
        if (answer.take() && result.purpose() == Result.Purpose.OPENING) {
            Piece owner = campaign.piece(campaign.scene(result.scene()), offer.token());
            return use(
                    visibility.state().with(Offers.reacted(campaign, owner.id(), result.scene())),
                    owner,
                    new ActionCommand.UseAction(
                            result.scene(),
                            owner.id(),
                            offer.called(),
                            null,
                            List.of(),
                            null,
                            answer.slot(),
                            null,
                            null,
                            null),
                    Targets.maker(visibility.state(), result, offer));
        }
        return rolling.announced(
                visibility
                        .state()
                        .with(
                                answer.take()
                                        ? Offers.take(
                                                campaign,
                                                result,
                                                offer,
                                                answer.slot(),
                                                !visibility.dm(),
                                                rolling::roll,
                                                moment)
                                        : Offers.decline(campaign, result, offer)),
                null);
    }
}
