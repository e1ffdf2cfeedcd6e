package centerpiece.tabletop.action;

import static java.util.Objects.requireNonNull;

import centerpiece.fifth.ActionEffect;
import centerpiece.fifth.ConditionId;
import centerpiece.fifth.DamageType;
import centerpiece.fifth.Extras;
import centerpiece.fifth.Harm;
import centerpiece.fifth.Pool;
import centerpiece.fifth.Profile;
import centerpiece.game.Cue;
import centerpiece.game.Moment;
import centerpiece.game.Outcome;
import centerpiece.game.Refusal;
import centerpiece.tabletop.combat.Attacks;
import centerpiece.tabletop.combat.CombatRules;
import centerpiece.tabletop.effect.Bearer;
import centerpiece.tabletop.mark.Template;
import centerpiece.tabletop.roll.Fact;
import centerpiece.tabletop.roll.Log;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Piece;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.state.Weapon;
import centerpiece.tabletop.visibility.Visibility;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The DM's part: changing a result, and making it so. */
final class Applying {
    private Applying() {}

    static Campaign change(Campaign campaign, ActionCommand.ChangeResult change) {
        Result result = campaign.require(Result.KIND, change.result());
        Result.Target target = result.target(change.token());
        if (change.resisted() != null) {
            target = result.settled(target, !change.resisted()).withResisted(change.resisted());
        }
        if (change.lands() != null) {
            target = result.settled(target, change.lands()).withResisted(false);
        }
        if (change.share() != null) {
            target = target.withWaiting(false).withShare(change.share()).withAmount(null);
        }
        if (change.amount() != null) {
            target = target.withWaiting(false).withAmount(change.amount());
        }
        return campaign.with(Result.KIND, result.id(), result.with(target));
    }

    /** An instant's template goes with it. */
    static Campaign without(Campaign campaign, Result result, boolean applied) {
        Campaign rest = campaign.without(Result.KIND, result.id());
        Scene scene = campaign.scenes().get(result.scene());
        Template template = scene == null ? null : scene.all(Template.KIND).get(result.template());
        if (scene == null || template == null) {
            return rest;
        }
        boolean lasts = applied
                && (result.effect().extras() == null
                        ? result.purpose() == Result.Purpose.CONCENTRATION_SPELL
                        : result.effect().has(Extras.Way.STAYS));
        return rest.with(
                scene.with(Template.KIND, template.id(), lasts ? Aiming.landed(template, result.effect()) : null));
    }

    static Outcome<Tabletop> apply(Tabletop state, ActionCommand.ApplyResult apply, Moment moment) {
        Result result = state.campaign().require(Result.KIND, apply.result());
        if (result.purpose() != Result.Purpose.COUNTER
                && state.campaign()
                        .all(Result.KIND)
                        .values()
                        .anyMatch(other -> other.purpose() == Result.Purpose.COUNTER
                                && result.name().equals(other.active())
                                && other.order() > result.order()
                                && other.targets().stream()
                                        .anyMatch(caster -> caster.token().equals(result.by())))) {
            throw Refusal.notNow("Settle the counterspell first.");
        }
        if (result.targets().stream().anyMatch(Result.Target::waiting)) {
            throw Refusal.notNow("Someone has yet to roll. Wait, or roll for them.");
        }
        Campaign campaign = without(state.campaign(), result, true);
        Scene scene = result.by() == null
                ? null
                : campaign.sceneWith(result.by(), campaign.sceneOf(result.by()), apply.scene(), result.scene());
        Piece actor = campaign.findPiece(result.by(), scene == null ? null : scene.id());
        List<Cue> cues = List.of();
        if (scene != null
                && actor != null
                && result.targets().size() == 1
                && scene.tokens().has(result.targets().getFirst().token())
                && result.active() == null
                && !result.effect().helps()
                && !result.harms().isEmpty()) {
            Piece target = campaign.piece(scene, result.targets().getFirst().token());
            cues = Attacks.by(actor, weapon(result), target, scene, state, moment.attendance());
            campaign = campaign.with(Attacks.played(scene, actor, target.id()));
        }
        Set<String> struckOn = new TreeSet<>();
        for (Result.Target listed : result.targets()) {
            Result.Target target = apply.share() == null
                    ? listed
                    : listed.withShare(apply.share())
                            .withAmount(null)
                            .withLands(apply.share() != Harm.Share.NONE
                                    && (listed.lands() || result.effect().isAttack()));
            Scene on = campaign.sceneWith(target.token(), apply.scene(), result.scene());
            campaign = land(state, campaign, on == null ? result.scene() : on.id(), result, target, actor, moment);
            Optional.ofNullable(on).map(Scene::id).ifPresent(struckOn::add);
        }
        // Of a spell that the DM partly runs, something may go on.
        if (actor != null
                && result.purpose() == Result.Purpose.CONCENTRATION_SPELL
                && result.leftToDm() == null
                && !result.targets().isEmpty()
                && isConcentratingOn(campaign, actor.id(), result)
                && Endings.isSpent(campaign, actor.id(), result.effect())) {
            campaign = Concentrating.end(campaign, actor.id());
        }
        for (String id : struckOn) {
            campaign = campaign.with(CombatRules.withoutFallenTargets(campaign, campaign.scene(id)));
        }
        return Outcome.of(state.with(campaign), cues);
    }

    private static Campaign land(
            Tabletop state,
            Campaign start,
            String scene,
            Result result,
            Result.Target target,
            @Nullable Piece actor,
            Moment moment) {
        Piece piece = start.findPiece(target.token(), scene);
        if (piece == null) {
            return start;
        }
        Bearer bearer = Bearer.of(start, piece);
        Profile profile = bearer.profile();
        Involved.Subject subject = Involved.Subject.of(start, bearer);
        int amount = subject.amount(result, target);
        List<ConditionId> gained = result.conditions(target, subject.defences());
        Campaign campaign = Log.add(start, fact(result, target, actor, piece, amount, gained), moment);
        if (target.resisted()) {
            campaign = CreatureStatus.change(
                    campaign,
                    piece.id(),
                    status -> profile.pool(Pool.LEGENDARY_RESISTANCE)
                            .map(pool -> status.spending(pool, 1))
                            .orElse(status));
        }
        if (result.purpose() == Result.Purpose.COUNTER) {
            return target.lands() ? Counterspells.undo(campaign, result, piece, moment) : campaign;
        }
        if (result.purpose() == Result.Purpose.KEEP_CONCENTRATING) {
            return target.lands() && isConcentratingOn(campaign, piece.id(), result)
                    ? Concentrating.end(campaign, piece.id())
                    : campaign;
        }
        if (result.effect().how() == ActionEffect.How.TEMPORARY_HP) {
            campaign = Wounds.withTemporaryHp(campaign, piece, amount);
        } else {
            List<DamageType> types = result.harms().stream()
                    .flatMap(harm -> Stream.ofNullable(harm.type()))
                    .filter(type -> !subject.defences().immunities().contains(type))
                    .toList();
            campaign = Wounds.change(
                    campaign,
                    scene,
                    piece.id(),
                    result.effect().helps() ? amount : -amount,
                    new Wounds.Blow(target.critical(), types),
                    moment);
        }
        if (result.purpose() == Result.Purpose.SHAKE_OFF) {
            return Triggers.afterSave(campaign, result, piece.id(), target.lands());
        }
        campaign = Aftermath.ofDamage(campaign, result.withScene(scene), target, bearer, moment);
        campaign = target.lands()
                ? Aftermath.ofLanding(state, campaign, result.withScene(scene), target, gained, moment)
                : campaign;
        if (!target.lands() && target.total() != null && result.effect().has(Extras.Way.SAFE_AFTER)) {
            campaign = Lasting.safeFrom(campaign, result, piece, moment);
        }
        campaign = amount > 0 && !result.effect().helps() && actor != null
                ? Aftermath.ofHarming(campaign, result, actor, bearer)
                : campaign;
        campaign = target.lands() ? campaign : Aftermath.ofFailing(campaign, result);
        Scene on = campaign.scenes().get(scene);
        if (amount > 0
                && !result.effect().helps()
                && actor != null
                && on != null
                && on.tokens().has(actor.id())
                && Encounter.areFoes(actor, piece)) {
            boolean seen = scene.equals(campaign.sceneOf(piece.id()))
                    && Visibility.ofGroupOn(state, moment.attendance(), scene).sees(on, actor);
            campaign = Openings.afterDamage(
                    campaign,
                    result.withScene(scene),
                    requireNonNull(campaign.findPiece(piece.id(), scene)),
                    seen,
                    moment);
        }
        return campaign;
    }

    private static boolean isConcentratingOn(Campaign campaign, String id, Result result) {
        CreatureStatus.Concentration concentration =
                CreatureStatus.of(campaign, id).concentration();
        return concentration != null && concentration.on().equals(result.name());
    }

    private static Weapon weapon(Result result) {
        return result.purpose() != Result.Purpose.WEAPON || !result.effect().isAttack()
                ? Weapon.SPELL
                : result.effect().how() == ActionEffect.How.RANGED ? Weapon.ARROW : Weapon.BLADE;
    }

    private static Fact fact(
            Result result,
            Result.Target target,
            @Nullable Piece actor,
            Piece piece,
            int amount,
            List<ConditionId> gained) {
        Fact.What kind = kind(result, target, amount, gained);
        return new Fact(
                kind,
                actor == null ? null : actor.label(),
                result.name(),
                piece.label(),
                kind == Fact.What.ROLLED ? Objects.requireNonNullElse(target.total(), 0) : amount,
                gained);
    }

    private static Fact.What kind(Result result, Result.Target target, int amount, List<ConditionId> gained) {
        if (result.purpose() == Result.Purpose.KEEP_CONCENTRATING) {
            return target.lands() ? Fact.What.LOST_CONCENTRATION : Fact.What.KEPT_CONCENTRATION;
        }
        if (result.purpose() == Result.Purpose.SHAKE_OFF && !target.lands()) {
            return Fact.What.SHOOK_OFF;
        }
        if (result.effect().has(Extras.Way.SELF) && result.effect().how() == ActionEffect.How.EFFECT) {
            return Fact.What.USED;
        }
        if (target.lands()
                && (result.effect().how() == ActionEffect.How.EFFECT
                        || (amount == 0 && result.test() != null && result.by() != null && !gained.isEmpty()))) {
            return Fact.What.AFFECTED;
        }
        if (result.effect().helps()) {
            return amount > 0 ? Fact.What.HEALED : Fact.What.HELPED;
        }
        if (amount > 0) {
            return result.test() == null || target.lands() ? Fact.What.HURT : Fact.What.SAVED_IN_PART;
        }
        if (result.test() == null || !gained.isEmpty()) {
            return target.lands() ? Fact.What.HIT : Fact.What.MISSED;
        }
        return result.effect().number() == 0
                ? Fact.What.ROLLED
                : result.target(target.token()).lands() ? Fact.What.FAILED : Fact.What.SUCCEEDED;
    }
}
