package centerpiece.tabletop.action;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import centerpiece.fifth.Action;
import centerpiece.fifth.ActionEffect;
import centerpiece.fifth.Area;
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
import centerpiece.tabletop.effect.Bearer;
import centerpiece.tabletop.mark.Element;
import centerpiece.tabletop.mark.MarkRules;
import centerpiece.tabletop.mark.Owners;
import centerpiece.tabletop.mark.Template;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Piece;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.visibility.Visibility;
import centerpiece.tabletop.visibility.Vision;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Brings an action that has been paid for to bear on an area, or on the targets that were picked. */
final class Targeting {
    private final Visibility visibility;
    private final Rolling rolling;
    private final Moment moment;

    Targeting(Visibility visibility, Rolling rolling, Moment moment) {
        this.visibility = visibility;
        this.rolling = rolling;
        this.moment = moment;
    }

    Tabletop overArea(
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
            return start.with(rolling.logged(Lasting.grounded(laid, result, List.of()), actor, action));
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
        rolling.waitFor(result, effect.damage(), targets);
        return state.with(Lasting.grounded(state.campaign(), result, targets));
    }

    /** Each ray is a result of its own, and so are the darts at each target. */
    Tabletop atTargets(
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
            rolling.waitFor(first, more.damage(effect.damage()), targets);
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
                        state,
                        Striking.landing(state.campaign(), rolling.harmed(result, all), List.of(target), rolling.hand),
                        actor);
            }
            result = first.withId(moment.newId()).withSlot(null);
        }
        if (next != null && next.has(Way.AFTER_ANYWAY) && next.area() != null) {
            Scene scene = state.scene(first.scene());

            Result after = Result.of(moment.newId(), scene.id(), actor.id(), first.name(), first.purpose(), next)
                    .withPrepared(first.prepared());
            rolling.waitFor(after, next.damage(), Aiming.around(state, scene, next.area(), targets.getFirst()));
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
        Result rolled = Striking.attack(result, meeting, Vision.of(start, scene), mode, rolling::roll, moment);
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
        return state.with(Offers.byHabit(Result.add(state.campaign(), offered), result.id(), rolling::roll, moment));
    }

    /** Whether the player of a character is shown this creature. */
    Predicate<String> seeing(Tabletop state, String scene, Piece actor) {
        boolean seen = Visibility.ofGroupOn(state, moment.attendance(), scene).sees(state.scene(scene), actor);
        return owner -> seen && scene.equals(state.campaign().sceneOf(owner));
    }
}
