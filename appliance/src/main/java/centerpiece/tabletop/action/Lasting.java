package centerpiece.tabletop.action;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import centerpiece.fifth.ActionEffect;
import centerpiece.fifth.ConditionId;
import centerpiece.fifth.Extras;
import centerpiece.fifth.Extras.Way;
import centerpiece.fifth.Modifier;
import centerpiece.fifth.Trait;
import centerpiece.fifth.Trigger;
import centerpiece.game.Copies;
import centerpiece.game.Moment;
import centerpiece.game.Require;
import centerpiece.tabletop.combat.Combat;
import centerpiece.tabletop.effect.Active;
import centerpiece.tabletop.effect.InForce;
import centerpiece.tabletop.mark.Template;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Condition;
import centerpiece.tabletop.state.Piece;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.visibility.Murk;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Puts effects in force, with the turn at which each ends. */
final class Lasting {
    private static final int ROUNDS_A_DAY = 14_400;

    private Lasting() {}

    /** What an effect leaves on one that it lands on. Prone and exhaustion simply stay. */
    static Campaign leave(Campaign start, Result result, Piece bearer, List<ConditionId> gained, Moment moment) {
        Extras extras = result.effect().extrasOrNone();
        String source = result.by();
        CreatureStatus.Concentration held =
                source == null ? null : CreatureStatus.of(start, source).concentration();
        boolean concentration = held != null && held.on().equals(result.name());
        if (result.purpose() == Result.Purpose.CONCENTRATION_SPELL && !concentration) {
            // The spell ended while its result waited.
            return start;
        }
        if (!extras.worse().isEmpty() && bearer.creature().conditionIds().containsAll(extras.worse())) {
            // One that is petrified already does not go back to being restrained.
            return start;
        }
        Campaign campaign = start;
        List<Condition> marks = new ArrayList<>();
        for (ConditionId condition : gained) {
            if (condition == ConditionId.PRONE || condition == ConditionId.EXHAUSTION) {
                campaign = campaign.changeCreature(
                        result.scene(), bearer.id(), creature -> creature.gaining(Condition.of(condition)));
            } else {
                marks.add(Condition.of(condition));
            }
        }
        Trait trait = extras.trait();
        if (marks.isEmpty()
                && (trait == null
                        || (gained.isEmpty() && !result.effect().conditions().isEmpty()))) {
            return campaign;
        }
        if (!result.effect().has(Way.MOVES)
                && InForce.on(campaign, bearer.id()).stream()
                        .anyMatch(old -> !old.casting()
                                && old.called().equals(result.name())
                                && !old.concentration()
                                && old.has(Way.LATER_GROWS)
                                && level(old.effect()) > level(result.effect()))) {
            // Of two castings of one spell, the more potent applies.
            return campaign;
        }
        campaign = InForce.endAll(
                campaign,
                old -> !old.active().casting()
                        && old.active().called().equals(result.name())
                        && (Objects.equals(old.active().source(), source)
                                || old.active().trait().modifiers().stream()
                                        .anyMatch(modifier -> modifier.on().contains(Modifier.Stat.MAX_HP)))
                        && (old.bearer().equals(bearer.id()) || result.effect().has(Way.MOVES)));
        Trait own = trait == null ? Trait.named(marks.getFirst().name()) : trait;
        Combat combat = combatOf(campaign, bearer.id(), result.scene());
        // What waits for its next turn's end is not set off by the turn that it is in.
        boolean skipsThisTurn = combat.isActing(bearer.id())
                && (extras.until() == Extras.Until.BEARER_ENDS
                        || own.does(Trigger.Time.TURN_END, Trigger.Does.LAST_SAVE));
        int round = combat.turn().round();
        return InForce.add(
                campaign,
                bearer.id(),
                new Active(
                        moment.newId(),
                        source,
                        result.name(),
                        own,
                        marks.isEmpty() ? List.of(InForce.badge(own)) : marks,
                        concentration,
                        result.effect(),
                        result.effect().has(Way.TIMED_FROM_WORSE)
                                ? null
                                : ends(combat, extras, requireNonNullElse(source, bearer.id()), bearer.id()),
                        null,
                        combat.isActing(bearer.id()) ? round : 0,
                        skipsThisTurn ? round : 0,
                        null));
    }

    /** Keeps a spell on its caster, if it has a time to count, an area that stays or a use to repeat. */
    static Campaign cast(Campaign campaign, Result result, boolean concentration, Moment moment) {
        ActionEffect effect = result.effect();
        String caster = requireNonNull(result.by());
        if (effect.extras() == null
                || !(concentration || effect.has(Way.STAYS) || effect.has(Way.REPEATS) || effect.has(Way.SUMMONS))) {
            return campaign;
        }
        Extras timed = Extras.NONE.withRounds(effect.extras().rounds());
        return InForce.add(
                InForce.endAll(
                        campaign,
                        old -> old.bearer().equals(caster)
                                && old.active().casting()
                                && old.active().called().equals(result.name())
                                && old.active().ground() == null),
                caster,
                new Active(
                        moment.newId(),
                        caster,
                        result.name(),
                        Trait.named("Casting"),
                        List.of(),
                        concentration,
                        effect,
                        ends(combatOf(campaign, caster, result.scene()), timed, caster, caster),
                        null,
                        0,
                        0,
                        null));
    }

    /** Gives the newest casting of this name its area, in place of any that it had. */
    static Campaign grounded(Campaign campaign, Result result, List<Piece> struck) {
        String caster = requireNonNull(result.by());
        List<Active> castings = Copies.minus(
                InForce.on(campaign, caster),
                active -> !active.casting() || !active.called().equals(result.name()));
        if (castings.isEmpty() || result.template() == null || !result.effect().has(Way.STAYS)) {
            return campaign;
        }
        var ground = new Active.Ground(
                result.scene(),
                result.template(),
                Areas.turnOf(campaign.scene(result.scene())),
                struck.stream().map(Piece::id).toList());
        Campaign laid = InForce.replace(
                InForce.withoutArea(campaign, castings.getLast()),
                caster,
                castings.getLast().withGround(ground));
        Scene scene = laid.scene(result.scene());
        Template template = scene.require(Template.KIND, ground.template());
        return result.effect().has(Way.OBSCURES)
                ? laid.with(scene.with(
                        Murk.KIND,
                        template.id(),
                        new Murk(
                                template.from(),
                                template.reach(),
                                result.effect().has(Way.DARKENS))))
                : laid;
    }

    /** For whoever has saved against something that then leaves them alone for a day. */
    static Campaign safeFrom(Campaign campaign, Result result, Piece bearer, Moment moment) {
        return isSafeFrom(InForce.on(campaign, bearer.id()), result)
                ? campaign
                : InForce.add(
                        campaign,
                        bearer.id(),
                        new Active(
                                moment.newId(),
                                result.by(),
                                result.name(),
                                Trait.named("Safe for a day"),
                                List.of(),
                                false,
                                result.effect(),
                                new Active.Ends(bearer.id(), false, ROUNDS_A_DAY),
                                null,
                                0,
                                0,
                                null));
    }

    static boolean isSafeFrom(List<Active> effects, Result result) {
        return effects.stream()
                .anyMatch(active -> active.casting()
                        && active.has(Way.SAFE_AFTER)
                        && active.called().equals(result.name())
                        && Objects.equals(active.source(), result.by()));
    }

    /** One of the DM's own. */
    static Campaign add(Campaign start, ActionCommand.AddEffect add, Moment moment) {
        Require.between("The number of targets", add.tokens().size(), 1, Result.MAX_TARGETS);
        Extras extras = Extras.NONE.withTrait(add.trait()).withRounds(add.rounds());
        var effect = ActionEffect.unrolled(extras);
        effect.check();
        Campaign campaign = start;
        for (String token : add.tokens()) {
            campaign = leave(
                    campaign,
                    Result.of("", add.scene(), null, add.trait().name(), Result.Purpose.ASKED, effect),
                    campaign.piece(campaign.scene(add.scene()), token),
                    List.of(),
                    moment);
        }
        return campaign;
    }

    private static int level(@Nullable ActionEffect effect) {
        return effect == null ? 0 : requireNonNullElse(effect.extrasOrNone().level(), 0);
    }

    static Combat combatOf(Campaign campaign, String token, @Nullable String likely) {
        Scene scene = campaign.sceneWith(token, likely, campaign.sceneOf(token));
        return scene == null ? Combat.NONE : scene.get(Combat.KIND);
    }

    private static Active.@Nullable Ends ends(Combat combat, Extras extras, String source, String bearer) {
        if (extras.until() == null) {
            int first = combat.turn().round() == 0 ? 2 : nextRound(combat, source);
            return extras.rounds() == null ? null : new Active.Ends(source, false, first + extras.rounds() - 1);
        }
        return switch (extras.until()) {
            case BEARER_STARTS -> new Active.Ends(bearer, false, nextRound(combat, bearer));
            case BEARER_ENDS -> new Active.Ends(bearer, true, nextRound(combat, bearer));
            case SOURCE_STARTS -> new Active.Ends(source, false, nextRound(combat, source));
            case SOURCE_ENDS -> new Active.Ends(source, true, nextRound(combat, source));
            case THIS_TURN_ENDS -> new Active.Ends(bearer, true, combat.turn().round());
        };
    }

    /** The round of a creature's next turn. */
    private static int nextRound(Combat combat, String id) {
        int round = combat.turn().round();
        boolean toCome = combat.combatants().has(id)
                && !combat.isActing(id)
                && combat.ended().stream().noneMatch(ended -> ended.turn().equals(new Combat.Turn(round, id)));
        return toCome ? Math.max(1, round) : round + 1;
    }
}
