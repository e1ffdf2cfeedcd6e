package centerpiece.tabletop.action;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import centerpiece.fifth.ActionEffect;
import centerpiece.fifth.Circumstance;
import centerpiece.fifth.ConditionId;
import centerpiece.fifth.D20Test;
import centerpiece.fifth.Damage;
import centerpiece.fifth.Extras;
import centerpiece.fifth.Modifier;
import centerpiece.fifth.Profile;
import centerpiece.fifth.Skill;
import centerpiece.fifth.Trait;
import centerpiece.fifth.Trigger;
import centerpiece.game.Copies;
import centerpiece.game.Moment;
import centerpiece.game.Refusal;
import centerpiece.tabletop.effect.Active;
import centerpiece.tabletop.effect.Bearer;
import centerpiece.tabletop.effect.InForce;
import centerpiece.tabletop.roll.DiceSource;
import centerpiece.tabletop.roll.Fact;
import centerpiece.tabletop.roll.Log;
import centerpiece.tabletop.sheet.Sheets;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Condition;
import centerpiece.tabletop.state.Piece;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Stats;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** What traits do by themselves. Harm and saves go to the DM as results, and the rest simply happens. */
final class Triggers {
    private Triggers() {}

    static Campaign fire(Campaign start, String scene, String bearer, Active active, Trigger.Time time, Moment moment) {
        Campaign campaign = start;
        for (Trigger trigger : active.trait().at(time)) {
            Piece piece = campaign.findPiece(bearer, scene);
            if (piece == null || piece.creature().dead()) {
                return campaign;
            }
            campaign = switch (trigger.does()) {
                case END -> Endings.end(campaign, bearer, active);
                case WAKE ->
                    active.marks().contains(Condition.of(ConditionId.UNCONSCIOUS))
                            ? Endings.end(campaign, bearer, active)
                            : campaign;
                case SAVE, LAST_SAVE -> askAgain(campaign, scene, piece, active, time, moment);
                case DAMAGE -> {
                    var effect = ActionEffect.dealing(List.of(requireNonNull(trigger.damage())));
                    yield Striking.raise(
                            campaign,
                            Result.of(
                                            moment.newId(),
                                            scene,
                                            active.source(),
                                            active.called(),
                                            Result.Purpose.TRIGGERED,
                                            effect)
                                    .withActive(active.id()),
                            List.of(piece),
                            moment);
                }
                case HEAL -> regenerate(campaign, scene, piece, trigger, moment);
                case TEMPORARY_HP -> Wounds.withTemporaryHp(campaign, piece, amount(trigger, moment));
                case STAY_UP, SAVE_TO_STAY_UP, STAY_ALIVE, WORSEN -> campaign;
            };
        }
        return campaign;
    }

    /** The damage that a creature deals to whoever hits it in melee. */
    static Campaign strikeBack(
            Campaign start, String scene, Piece struck, Piece attacker, boolean beside, Moment moment) {
        Bearer bearer = Bearer.of(start, struck);
        Campaign campaign = start;
        for (Trait trait : Stream.concat(bearer.effects().stream().map(Active::trait), bearer.traits().stream())
                .toList()) {
            for (Trigger trigger : Copies.minus(
                    trait.triggers(),
                    one -> one.at() != Trigger.Time.HIT_IN_MELEE && !(beside && one.at() == Trigger.Time.STRUCK))) {
                var effect =
                        ActionEffect.dealing(Stream.ofNullable(trigger.damage()).toList());
                campaign = Striking.raise(
                        campaign,
                        Result.of(moment.newId(), scene, struck.id(), trait.name(), Result.Purpose.TRIGGERED, effect)
                                .withActive(trait.name()),
                        List.of(attacker),
                        moment);
            }
        }
        return campaign;
    }

    /** What an effect that has just ended leaves behind. */
    static Campaign afterEnding(Campaign campaign, String bearer, Active active, Moment moment) {
        Scene scene = active.trait().does(Trigger.Time.ENDS, Trigger.Does.WORSEN)
                ? campaign.sceneWith(bearer, campaign.sceneOf(bearer))
                : null;
        if (scene == null
                || active.effect() == null
                || Lasting.combatOf(campaign, bearer, scene.id()).turn().round() == 0) {
            return campaign;
        }
        List<ConditionId> worse = active.effect().extrasOrNone().worse();
        var effect = ActionEffect.unrolled(Extras.NONE
                        .withUntil(Extras.Until.BEARER_ENDS)
                        .withTrait(Trait.named(active.trait().name())
                                .withModifiers(List.of(Modifier.of(Modifier.Op.FORBID, Modifier.Stat.MOVING)))))
                .withConditions(worse);
        return Lasting.leave(
                campaign,
                Result.of("", scene.id(), null, active.called(), Result.Purpose.TRIGGERED, effect),
                campaign.piece(scene, bearer),
                worse,
                moment);
    }

    /** A creature at 0 hit points that cannot heal now dies. */
    static Campaign regenerate(Campaign campaign, String scene, Piece piece, Trigger trigger, Moment moment) {
        if (trigger.does() != Trigger.Does.HEAL
                || piece.creature().dead()
                || piece.creature().stats().health() == Stats.Health.HEALTHY) {
            return campaign;
        }
        boolean stopped = !Collections.disjoint(
                        trigger.stoppedBy(),
                        requireNonNullElse(
                                CreatureStatus.of(campaign, piece.id()).hurtBy(), List.of()))
                || Bearer.forbids(campaign, piece, Modifier.Stat.HEALING);
        if (stopped) {
            Campaign logged = Log.add(
                    campaign, new Fact(Fact.What.NOT_REGENERATED, null, null, piece.label(), 0, List.of()), moment);
            return piece.isCharacter()
                    ? logged
                    : logged.changeCreature(
                            scene,
                            piece.id(),
                            creature -> creature.withDead(creature.stats().maxHp() > 0
                                    && creature.stats().hp() == 0));
        }
        int amount = amount(trigger, moment);
        return Wounds.change(
                Log.add(
                        campaign,
                        new Fact(Fact.What.REGENERATED, null, null, piece.label(), amount, List.of()),
                        moment),
                scene,
                piece.id(),
                amount,
                Wounds.Blow.PLAIN,
                moment);
    }

    /** A save that was made again: a success ends the effect, and a failure may make it worse. */
    static Campaign afterSave(Campaign campaign, Result result, String bearer, boolean failed) {
        Active active = InForce.find(campaign, bearer, result.active()).orElse(null);
        if (active == null || !failed || !requireNonNull(result.test()).save()) {
            return active == null || failed ? campaign : Endings.end(campaign, bearer, active);
        }
        List<Trigger> left =
                Copies.minus(active.trait().triggers(), trigger -> trigger.does() == Trigger.Does.LAST_SAVE);
        ActionEffect effect = requireNonNull(active.effect());
        List<ConditionId> worse = effect.extrasOrNone().worse();
        Active next = active.withTrait(active.trait().withTriggers(left));
        if (worse.isEmpty()) {
            return InForce.replace(campaign, bearer, next);
        }
        List<ConditionId> immune = Bearer.of(campaign, requireNonNull(campaign.findPiece(bearer)))
                .defences()
                .conditionImmunities();
        List<Condition> marks = worse.stream()
                .filter(condition -> !immune.contains(condition))
                .map(Condition::of)
                .toList();
        Campaign ended = InForce.end(campaign, bearer, active);
        Integer rounds = effect.extrasOrNone().rounds();
        if (effect.has(Extras.Way.TIMED_FROM_WORSE) && rounds != null) {
            next = next.withEnds(new Active.Ends(
                    bearer,
                    true,
                    Math.max(
                                    active.endedIn(),
                                    Math.min(
                                            1,
                                            Lasting.combatOf(campaign, bearer, result.scene())
                                                    .turn()
                                                    .round()))
                            + rounds));
        }
        return marks.isEmpty()
                ? ended
                : InForce.add(
                        ended,
                        bearer,
                        next.withMarks(marks)
                                .withEffect(
                                        effect.withExtras(effect.extrasOrNone().withWorse(List.of()))));
    }

    /** A try to get out of a grapple or a web, with the better skill that it allows. */
    static Campaign escape(Campaign campaign, String scene, Piece piece, Moment moment) {
        Active active = InForce.on(campaign, piece.id()).stream()
                .filter(one -> one.escapeDc() != null)
                .findFirst()
                .orElseThrow(() -> Refusal.notNow("Nothing holds {0}.", piece.label()));
        if (Result.isWaiting(campaign, active.id(), piece.id(), Result.Purpose.SHAKE_OFF)) {
            throw Refusal.notNow("The last try is still waiting.");
        }
        Profile profile = Sheets.withoutSpells(campaign, piece.token());
        D20Test test = (active.has(Extras.Way.BREAK_FREE)
                        ? Stream.of(Skill.ATHLETICS)
                        : Stream.of(Skill.ATHLETICS, Skill.ACROBATICS))
                .map(skill -> new D20Test(skill.ability, skill, false))
                .max(Comparator.comparingInt(profile::bonus))
                .orElseThrow();
        var effect = ActionEffect.saving(requireNonNull(active.escapeDc()), test.ability());
        return Striking.raise(
                campaign,
                Result.of(moment.newId(), scene, active.source(), active.called(), Result.Purpose.SHAKE_OFF, effect)
                        .withTest(test)
                        .withActive(active.id()),
                List.of(piece),
                moment);
    }

    private static Campaign askAgain(
            Campaign campaign, String scene, Piece piece, Active active, Trigger.Time time, Moment moment) {
        ActionEffect cast = active.effect();
        if (cast == null
                || cast.save() == null
                || Result.isWaiting(campaign, active.id(), piece.id(), Result.Purpose.SHAKE_OFF)) {
            return campaign;
        }
        Trigger trigger = active.trait().at(time).stream()
                .filter(one -> one.does() == Trigger.Does.SAVE || one.does() == Trigger.Does.LAST_SAVE)
                .findFirst()
                .orElseThrow();
        // The effect's own modifiers of a save, such as advantage for being hurt, hold only when damage calls for it.
        Extras extras = Extras.NONE
                .withWays(Copies.minus(cast.extrasOrNone().ways(), way -> way != Extras.Way.MAGIC))
                .withModifiers(
                        time == Trigger.Time.DAMAGED
                                ? Copies.minus(
                                                cast.extrasOrNone().modifiers(),
                                                modifier -> !modifier.when().contains(Circumstance.HURT))
                                        .stream()
                                        .map(modifier -> modifier.withWhen(List.of()))
                                        .toList()
                                : List.of());
        var effect = ActionEffect.saving(cast.number(), cast.save())
                .withDamage(Stream.ofNullable(trigger.damage()).toList())
                .withExtras(extras);
        return Striking.raise(
                campaign,
                Result.of(moment.newId(), scene, active.source(), active.called(), Result.Purpose.SHAKE_OFF, effect)
                        .withActive(active.id()),
                List.of(piece),
                moment);
    }

    private static int amount(Trigger trigger, Moment moment) {
        Damage damage = requireNonNull(trigger.damage());
        return Math.clamp(
                damage.isFlat()
                        ? Integer.parseInt(damage.dice())
                        : DiceSource.ofTheBox(moment).roll(damage.dice()).total(),
                0,
                Stats.MAX_HP);
    }
}
