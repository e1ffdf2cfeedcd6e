package centerpiece.tabletop.action;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import centerpiece.dice.Roll;
import centerpiece.fifth.Action;
import centerpiece.fifth.ActionEffect;
import centerpiece.fifth.Area;
import centerpiece.fifth.AttackRoll;
import centerpiece.fifth.D20Test;
import centerpiece.fifth.DiceSums;
import centerpiece.fifth.Harm;
import centerpiece.fifth.RollMode;
import centerpiece.game.Copies;
import centerpiece.game.Moment;
import centerpiece.game.Outcome;
import centerpiece.game.Refusal;
import centerpiece.game.Require;
import centerpiece.game.Words;
import centerpiece.tabletop.mark.Element;
import centerpiece.tabletop.mark.MarkRules;
import centerpiece.tabletop.mark.Owners;
import centerpiece.tabletop.mark.Template;
import centerpiece.tabletop.roll.DiceRules;
import centerpiece.tabletop.roll.DiceSource;
import centerpiece.tabletop.roll.Fact;
import centerpiece.tabletop.roll.Log;
import centerpiece.tabletop.state.Hero;
import centerpiece.tabletop.state.Piece;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Stats;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.state.Token;
import centerpiece.tabletop.visibility.Visibility;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Rolls an action or a request, and leaves its result for the DM. What a player is shown of it never depends on a secret. */
final class Proposing {
    private final Visibility visibility;
    private final DiceSource hand;
    private final Moment moment;
    private final List<Roll> rolls = new ArrayList<>();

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
        Costs.Paid paid = Costs.pay(visibility, actor, use);
        Action action = paid.action();
        Tabletop state = visibility.state().with(paid.campaign());
        if (action.effects().isEmpty()) {
            return announced(state, actor, action);
        }
        ActionEffect effect = action.effects()
                .get(Require.between(
                        "The effect",
                        requireNonNullElse(use.effect(), 0),
                        0,
                        action.effects().size() - 1));
        Scene scene = state.scene(use.scene());
        Area area = effect.isAttack() || (use.tokens() != null && effect.how() != ActionEffect.How.AREA)
                ? null
                : effect.area();
        String template = null;
        List<Piece> targets;
        if (area == null) {
            targets = named(scene, actor, use.tokens(), effect);
        } else {
            Point at = use.at() != null
                    ? scene.inside(use.at().checked())
                    : area.form() == Area.Form.EMANATION
                            ? actor.at()
                            : named(scene, actor, null, effect).getFirst().at();
            Outcome<Scene> placed = MarkRules.place(
                    scene,
                    visibility.dm() ? Owners.DM : requireNonNull(visibility.hero()),
                    Aiming.template(area, actor, at, scene),
                    Element.of(action.spell(), effect),
                    Visibility.ofGroupOn(state, moment.attendance(), scene.id()).sees(scene, actor) ? null : actor.id(),
                    moment);
            scene = placed.state();
            template = requireNonNull(placed.result());
            if (effect.how() == ActionEffect.How.AREA) {
                return announced(
                        state.with(scene.with(
                                Template.KIND,
                                template,
                                Aiming.landed(scene.require(Template.KIND, template), effect))),
                        actor,
                        action);
            }
            boolean sparesMaker = area.form() != Area.Form.SPHERE && !effect.helps();
            targets = Copies.minus(
                    Aiming.caught(state, scene, scene.require(Template.KIND, template)),
                    piece -> sparesMaker && piece.id().equals(actor.id()));
        }
        Result.Purpose purpose = action.concentration()
                ? Result.Purpose.CONCENTRATION_SPELL
                : action.spell() == null ? Result.Purpose.WEAPON : Result.Purpose.SPELL;
        var result = new Result(
                moment.newId(),
                0,
                scene.id(),
                isPrepared(scene),
                actor.id(),
                action.name(),
                purpose,
                effect,
                effect.save() == null ? null : D20Test.saveOf(effect.save()),
                false,
                List.of(),
                template,
                List.of());
        Outcome<Tabletop> proposed = propose(
                state.with(scene),
                effect.isAttack()
                        ? attack(result, actor, targets.getFirst(), use.mode(), scene)
                        : result.withHarms(harms(result, false)),
                targets,
                actor.label());
        if (!visibility.dm()) {
            Result.requireRoom(proposed.state().campaign(), actor.id(), false);
        }
        return proposed;
    }

    private boolean isPrepared(Scene scene) {
        return !visibility.campaign().occupied().contains(scene.id());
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
        var effect = new ActionEffect(
                ActionEffect.How.SAVE,
                Require.between("The DC", requireNonNullElse(ask.dc(), 0), 0, 99),
                ask.test().ability(),
                ask.half(),
                Stream.ofNullable(ask.damage()).toList(),
                Stream.ofNullable(ask.condition()).toList(),
                null);
        effect.check();
        if (effect.number() == 0 && (ask.damage() != null || ask.condition() != null)) {
            throw Refusal.invalid("Give a DC, so that the box can tell who fails.");
        }
        var result = new Result(
                moment.newId(),
                0,
                scene.id(),
                isPrepared(scene),
                null,
                ask.test().title(),
                Result.Purpose.ASKED,
                effect,
                ask.test(),
                ask.secret(),
                List.of(),
                ask.template(),
                List.of());
        return propose(visibility.state(), result.withHarms(harms(result, false)), targets, null);
    }

    /** For an action that rolls nothing, and so leaves no result. */
    private Outcome<Tabletop> announced(Tabletop state, Piece actor, Action action) {
        return Outcome.of(state.with(Log.add(
                state.campaign(), new Fact(Fact.What.USED, actor.label(), action.name(), null, 0, List.of()), moment)));
    }

    /** Targets roll last, since how many there are may be a secret. */
    private Outcome<Tabletop> propose(Tabletop start, Result rolled, List<Piece> targets, @Nullable String by) {
        Hero hero = start.campaign().heroes().get(visibility.hero());
        Outcome<Tabletop> outcome = Outcome.of(start);
        // The first roll is announced last, so that it is the one whose dice are shown and heard.
        for (Roll roll : rolls.reversed()) {
            outcome = DiceRules.announce(
                    outcome.state(),
                    hero == null && by != null
                            ? roll.labelled(Words.joined(": ", List.of(by, requireNonNull(roll.words()))))
                            : roll,
                    hero,
                    hero != null,
                    hand,
                    moment);
        }
        Result result = rolled.effect().isAttack()
                ? rolled
                : rolled.test() == null
                        ? rolled.withTargets(targets.stream()
                                .map(piece -> Result.Target.certain(piece.id()))
                                .toList())
                        : Saves.ask(
                                start.campaign(),
                                rolled,
                                targets,
                                visibility.dm() ? hand : DiceSource.ofTheBox(moment));
        return outcome.map(state -> state.with(Result.add(state.campaign(), result)))
                .replying(result.id());
    }

    /** Damage is rolled for a miss too, so that the DM can make it a hit and a player learns nothing of the armour class. */
    private Result attack(Result result, Piece actor, Piece target, @Nullable RollMode chosen, Scene scene) {
        var attack = new AttackRoll(
                actor.creature().conditionIds(),
                target.creature().conditionIds(),
                Aiming.areAdjacent(actor, target, scene.grid()));
        RollMode mode = requireNonNullElse(chosen, attack.mode());
        Roll roll = roll(mode.formula(result.effect().number()), Words.verbatim(result.name()));
        boolean critical = attack.isCritical(roll);
        Result.Target struck = result.settled(
                Result.Target.certain(target.id())
                        .withMode(mode)
                        .withTotal(roll.total())
                        .withCritical(critical),
                AttackRoll.hits(roll, target.creature().stats().ac()));
        return result.withHarms(harms(result, critical)).withTargets(List.of(struck));
    }

    private List<Harm> harms(Result result, boolean critical) {
        Words label = result.effect().helps() ? Words.verbatim(result.name()) : Words.of("{0} damage", result.name());
        return result.effect().damage().stream()
                .map(damage -> new Harm(
                        Math.clamp(
                                damage.isFlat()
                                        ? Integer.parseInt(damage.dice())
                                        : roll(critical ? DiceSums.doubled(damage.dice()) : damage.dice(), label)
                                                .total(),
                                0,
                                Stats.MAX_HP),
                        damage.type()))
                .toList();
    }

    private Roll roll(String formula, Words label) {
        rolls.add(hand.roll(formula).labelled(label));
        return rolls.getLast();
    }

    private List<Piece> named(Scene scene, Piece actor, @Nullable List<String> tokens, ActionEffect effect) {
        Token aimed = scene.tokens().get(actor.token().target());
        List<String> ids = tokens != null
                ? tokens
                : aimed != null && visibility.sees(scene, visibility.campaign().piece(aimed))
                        ? List.of(aimed.id())
                        : List.of();
        if (ids.isEmpty()) {
            throw Refusal.invalid("Pick a target first.");
        }
        if (effect.isAttack() && ids.contains(actor.id())) {
            throw Refusal.invalid("{0} cannot attack itself. Pick another target.", actor.label());
        }
        Require.between("The number of targets", ids.size(), 1, effect.isAttack() ? 1 : Result.MAX_TARGETS);
        return ids.stream().distinct().map(id -> visibility.piece(scene, id)).toList();
    }
}
