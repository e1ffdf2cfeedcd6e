package centerpiece.tabletop.action;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import centerpiece.dice.Roll;
import centerpiece.fifth.Action;
import centerpiece.fifth.ActionEffect;
import centerpiece.fifth.Area;
import centerpiece.fifth.D20Test;
import centerpiece.fifth.Damage;
import centerpiece.fifth.DiceSums;
import centerpiece.fifth.Extras.Way;
import centerpiece.fifth.Modifier;
import centerpiece.fifth.Range;
import centerpiece.fifth.RollMode;
import centerpiece.fifth.Trigger;
import centerpiece.fifth.Workings;
import centerpiece.game.Copies;
import centerpiece.game.Moment;
import centerpiece.game.Outcome;
import centerpiece.game.Refusal;
import centerpiece.game.Require;
import centerpiece.game.Words;
import centerpiece.tabletop.effect.Bearer;
import centerpiece.tabletop.mark.Element;
import centerpiece.tabletop.mark.MarkRules;
import centerpiece.tabletop.mark.Owners;
import centerpiece.tabletop.mark.Template;
import centerpiece.tabletop.roll.DiceRules;
import centerpiece.tabletop.roll.DiceSource;
import centerpiece.tabletop.roll.Fact;
import centerpiece.tabletop.roll.Log;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Hero;
import centerpiece.tabletop.state.Piece;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.visibility.Visibility;
import centerpiece.tabletop.visibility.Vision;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Rolls an action or a request, and leaves its result for the DM. What a player is shown of it never depends on a secret. */
final class Proposing {
    private final Visibility visibility;
    private final DiceSource hand;
    private final Moment moment;
    private final List<Roll> rolls = new ArrayList<>();
    private final List<Waiting> waiting = new ArrayList<>();

    /** A result whose targets have yet to roll. */
    private record Waiting(Result result, List<Piece> targets) {}

    Proposing(Visibility visibility, DiceSource hand, Moment moment) {
        this.visibility = visibility;
        this.hand = hand;
        this.moment = moment;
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
                    .with(logged(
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
                .withPrepared(isPrepared(use.scene()))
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
                ? overArea(state, result, actor, action, use, paid.repeating() != null)
                : atTargets(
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
        Outcome<Tabletop> outcome = announced(state, actor.label());
        boolean waits = outcome.state().campaign().all(Result.KIND).has(result.id());
        // Whether a spell waits must not tell a player of a foe that they cannot see.
        boolean contested = casts
                && action.spell() != null
                && (!waits || effect.has(Way.AT_ONCE))
                && Counterspells.offers(start, result, actor, seeing(start, use.scene(), actor)).stream()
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
                    seeing(start, use.scene(), actor))));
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
        return announced(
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
                                                this::roll,
                                                moment)
                                        : Offers.decline(campaign, result, offer)),
                null);
    }

    Outcome<Tabletop> ask(ActionCommand.AskRoll ask) {
        Scene scene = visibility.scene(ask.scene());
        Require.between("The number of targets", ask.tokens().size(), 0, Result.MAX_TARGETS);
        List<Piece> targets = Stream.concat(
                        ask.tokens().stream().map(id -> visibility.piece(scene, id)),
                        ask.template() == null
                                ? Stream.empty()
                                : Aiming.caught(visibility.state(), scene, scene.require(Template.KIND, ask.template()))
                                        .stream())
                .distinct()
                .toList();
        if (targets.isEmpty()) {
            throw Refusal.invalid("There is nobody to ask.");
        }
        var effect = ActionEffect.saving(
                        Require.between("The DC", requireNonNullElse(ask.dc(), 0), 0, 99),
                        ask.test().ability())
                .withHalf(ask.half())
                .withDamage(Stream.ofNullable(ask.damage()).toList())
                .withConditions(Stream.ofNullable(ask.condition()).toList());
        effect.check();
        if (effect.number() == 0 && (ask.damage() != null || ask.condition() != null)) {
            throw Refusal.invalid("Give a DC, so that the box can tell who fails.");
        }
        Result result = Result.of(moment.newId(), scene.id(), null, ask.test().title(), Result.Purpose.ASKED, effect)
                .withPrepared(isPrepared(scene.id()))
                .withTest(ask.test())
                .withSecret(ask.secret())
                .withTemplate(ask.template());
        waiting.add(new Waiting(harmed(result, effect.damage()), targets));
        return announced(visibility.state(), null).replying(result.id());
    }

    private Tabletop overArea(
            Tabletop start, Result unplaced, Piece actor, Action action, ActionCommand.UseAction use, boolean moving) {
        Point wanted = use.at();
        ActionEffect effect = unplaced.effect();
        Area area = requireNonNull(effect.area());
        Scene scene = start.scene(unplaced.scene());
        Point at = wanted != null
                ? scene.inside(wanted.checked())
                : area.form() == Area.Form.EMANATION
                        ? actor.at()
                        : Targets.named(visibility, scene, actor, use.tokens(), effect)
                                .getFirst()
                                .at();
        Outcome<Scene> placed = MarkRules.place(
                scene,
                visibility.dm() ? Owners.DM : requireNonNull(visibility.hero()),
                Aiming.template(area, actor, at, scene),
                Element.of(action.spell(), effect),
                Visibility.ofGroupOn(start, moment.attendance(), scene.id()).sees(scene, actor) ? null : actor.id(),
                moment);
        Range range = effect.extrasOrNone().range();
        Result result = unplaced.withTemplate(placed.result())
                .withBeyond(
                        (range == null
                                        || range.covers(Encounter.feet(scene.grid(), actor, actor.movedTo(at)))
                                        || !Set.of(Area.Form.SPHERE, Area.Form.CUBE)
                                                .contains(area.form()))
                                ? null
                                : Boolean.TRUE);
        Template template = placed.state().require(Template.KIND, placed.result());
        if (effect.how() == ActionEffect.How.AREA
                || (effect.has(Way.ONLY_LATER) && !(moving && effect.has(Way.ON_ENTERING)))) {
            Campaign laid = start.campaign()
                    .with(placed.state().with(Template.KIND, template.id(), Aiming.landed(template, effect)));
            return start.with(logged(Lasting.grounded(laid, result, List.of()), actor, action));
        }
        Tabletop state = start.with(placed.state());
        List<Piece> targets = Copies.minus(
                area.form() == Area.Form.EMANATION && !effect.has(Way.STAYS)
                        ? Aiming.around(state, placed.state(), area, actor)
                        : Aiming.caught(state, placed.state(), template),
                piece -> Aiming.spares(effect, actor, piece));
        targets = targets.subList(
                0,
                Math.min(
                        targets.size(), requireNonNullElse(effect.extrasOrNone().count(), Result.MAX_TARGETS)));
        waiting.add(new Waiting(harmed(result, effect.damage()), targets));
        return state.with(Lasting.grounded(state.campaign(), result, targets));
    }

    /** Each ray is a result of its own, and so are the darts at each target. */
    private Tabletop atTargets(
            Tabletop start,
            Result aimed,
            Piece actor,
            List<Piece> targets,
            @Nullable RollMode mode,
            @Nullable ActionEffect next) {
        ActionEffect effect = aimed.effect();
        Range range = effect.extrasOrNone().range();
        Result first = aimed.withBeyond(
                (range == null
                                || targets.stream()
                                        .allMatch(target -> range.covers(Encounter.feet(
                                                start.scene(aimed.scene()).grid(), actor, target))))
                        ? null
                        : Boolean.TRUE);
        if (!effect.isAttack() && !effect.has(Way.EACH)) {
            Workings more = targets.size() == 1
                    ? Striking.own(
                            first, Modifier.Stat.DAMAGE, Encounter.of(Bearer.of(start.campaign(), targets.getFirst())))
                    : Workings.NONE;
            waiting.add(new Waiting(harmed(first, more.damage(effect.damage())), targets));
            return start;
        }
        Tabletop state = start;
        Result result = first;
        for (Piece target :
                effect.isAttack() ? targets : targets.stream().distinct().toList()) {
            if (effect.isAttack()) {
                state = attack(state, result, target, mode);
            } else {
                int darts = Collections.frequency(targets, target);
                List<Damage> all = effect.damage().stream()
                        .map(dart -> new Damage(
                                DiceSums.tidy(String.join("+", Collections.nCopies(darts, dart.dice()))), dart.type()))
                        .toList();
                state = offering(
                        state, Striking.landing(state.campaign(), harmed(result, all), List.of(target), hand), actor);
            }
            result = first.withId(moment.newId()).withSlot(null);
        }
        if (next != null && next.has(Way.AFTER_ANYWAY) && next.area() != null) {
            Scene scene = state.scene(first.scene());

            Result after = Result.of(moment.newId(), scene.id(), actor.id(), first.name(), first.purpose(), next)
                    .withPrepared(first.prepared());
            waiting.add(new Waiting(
                    harmed(after, next.damage()), Aiming.around(state, scene, next.area(), targets.getFirst())));
        }
        return state;
    }

    private Tabletop attack(Tabletop start, Result result, Piece target, @Nullable RollMode mode) {
        Campaign campaign = start.campaign();
        Scene scene = start.scene(result.scene());
        Piece actor = campaign.piece(scene, result.by());
        var meeting = new Encounter(
                campaign,
                scene,
                Bearer.of(campaign, actor),
                Bearer.of(campaign, campaign.piece(scene, target.id()).movedTo(target.at())),
                piece -> visibility.sees(scene, piece));
        Result rolled = Striking.attack(result, meeting, Vision.of(start, scene), mode, this::roll, moment);
        return offering(
                start.with(Endings.endAt(
                        Endings.endAt(campaign, actor.id(), Trigger.Time.ATTACKS), target.id(), Trigger.Time.ATTACKED)),
                rolled,
                actor);
    }

    private Tabletop offering(Tabletop state, Result result, Piece actor) {
        Result offered = Offers.made(
                state,
                result,
                actor,
                seeing(
                        visibility.state(),
                        result.scene(),
                        state.campaign().piece(state.scene(result.scene()), actor.id())));
        return state.with(Offers.byHabit(Result.add(state.campaign(), offered), result.id(), this::roll, moment));
    }

    /** Whether the player of a character is shown this creature. */
    private Predicate<String> seeing(Tabletop state, String scene, Piece actor) {
        boolean seen = Visibility.ofGroupOn(state, moment.attendance(), scene).sees(state.scene(scene), actor);
        return owner -> seen && scene.equals(state.campaign().sceneOf(owner));
    }

    private boolean isPrepared(String scene) {
        return !visibility.campaign().occupied().contains(scene);
    }

    /** For an action that rolls nothing, and so leaves no result. */
    private Campaign logged(Campaign campaign, Piece actor, Action action) {
        return Log.add(campaign, new Fact(Fact.What.USED, actor.label(), action.name(), null, 0, List.of()), moment);
    }

    /** Targets roll last, since how many there are may be a secret. */
    private Outcome<Tabletop> announced(Tabletop start, @Nullable String by) {
        Hero hero = start.campaign().heroes().get(visibility.hero());
        Outcome<Tabletop> outcome = Outcome.of(start);
        // The first roll is announced last, so that it is the one whose dice are shown and heard.
        for (Roll roll : rolls.reversed()) {
            Roll named = hero == null && by != null
                    ? roll.labelled(Words.joined(": ", List.of(by, requireNonNull(roll.words()))))
                    : roll;
            outcome = DiceRules.announce(outcome.state(), named, hero, hero != null, hand, moment);
        }
        Campaign campaign = outcome.state().campaign();
        for (Waiting one : waiting) {
            campaign = Result.add(
                    campaign,
                    Striking.landing(
                            campaign, one.result, one.targets, visibility.dm() ? hand : DiceSource.ofTheBox(moment)));
        }
        return Outcome.of(outcome.state().with(campaign), outcome.cues());
    }

    /** What is added to a creature's hits stays out of its other damage, but what is taken away does not. */
    private Result harmed(Result result, List<Damage> damage) {
        Piece user = result.effect().helps() ? null : visibility.campaign().findPiece(result.by(), result.scene());
        Workings less = user == null
                ? Workings.NONE
                : new Workings(Copies.minus(
                        Bearer.of(visibility.campaign(), user)
                                .workings(Modifier.Stat.DAMAGE, Set.of(), null)
                                .all(Modifier.Op.ADD),
                        term -> !term.signed().startsWith("-")));
        return result.withHarms(Striking.harms(result, less.damage(damage), false, this::roll));
    }

    private Roll roll(String formula, Words label) {
        rolls.add(hand.roll(formula).labelled(label));
        return rolls.getLast();
    }
}
