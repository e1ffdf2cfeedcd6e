package centerpiece.tabletop.action;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import centerpiece.fifth.ActionEffect;
import centerpiece.fifth.ConditionId;
import centerpiece.fifth.DeathSaves;
import centerpiece.fifth.Defences;
import centerpiece.fifth.Extras;
import centerpiece.fifth.Extras.Way;
import centerpiece.fifth.Harm;
import centerpiece.fifth.Modifier;
import centerpiece.fifth.Modifier.Op;
import centerpiece.fifth.Modifier.Stat;
import centerpiece.fifth.Range;
import centerpiece.fifth.Term;
import centerpiece.fifth.Trait;
import centerpiece.fifth.Trigger;
import centerpiece.game.Copies;
import centerpiece.game.Moment;
import centerpiece.tabletop.effect.Active;
import centerpiece.tabletop.effect.Bearer;
import centerpiece.tabletop.effect.InForce;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Condition;
import centerpiece.tabletop.state.Creature;
import centerpiece.tabletop.state.Grid;
import centerpiece.tabletop.state.Piece;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Stats;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.visibility.VisibleArea;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** What a result does to one target, after its damage or healing. */
final class Aftermath {
    /** The most that one effect can change a number by. */
    private static final int MOST = 999;

    private Aftermath() {}

    /** What follows from the damage, whether or not the rest lands. */
    static Campaign ofDamage(Campaign start, Result result, Result.Target target, Bearer bearer, Moment moment) {
        ActionEffect effect = result.effect();
        Campaign campaign = start;
        for (Term absorbs : bearer.workings(Stat.DAMAGE_TAKEN, Set.of(), null).all(Op.ABSORB)) {
            int healed = Harm.taken(
                    Copies.minus(result.harms(), harm -> harm.type() != absorbs.type()), target.share(), Defences.NONE);
            campaign = effect.helps() || bearer.piece().creature().dead()
                    ? campaign
                    : Wounds.change(
                            campaign,
                            result.scene(),
                            bearer.id(),
                            Math.min(healed, Stats.MAX_HP),
                            Wounds.Blow.PLAIN,
                            moment);
        }
        int own = Math.min(result.harms().size(), effect.damage().size());
        int dealt = own == 0
                ? 0
                : Math.min(
                        MOST,
                        own == 1 && target.amount() != null
                                ? target.amount()
                                : Harm.taken(result.harms().subList(own - 1, own), target.share(), bearer.defences()));
        if (dealt > 0
                && effect.has(Way.DRAINS)
                && bearer.piece().creature().stats().maxHp() > 0) {
            campaign = drained(campaign, result, bearer.piece(), dealt, moment);
        }
        int fed = effect.has(Way.FEEDS) ? dealt : effect.has(Way.FEEDS_HALF) ? dealt / 2 : 0;
        Piece user = campaign.findPiece(result.by(), result.scene());
        if (fed > 0 && user != null && !user.creature().dead()) {
            campaign = Wounds.change(campaign, result.scene(), user.id(), fed, Wounds.Blow.PLAIN, moment);
        }
        return !target.lands() && target.has(Op.DECOYS) ? withADecoyLess(campaign, bearer) : campaign;
    }

    /** The effects that end because this creature has damaged that one, which is as it was before the blow. */
    static Campaign ofHarming(Campaign start, Result result, Piece user, Bearer hurt) {
        Campaign campaign = start;
        for (Active active : hurt.effects()) {
            Piece source = active.trait().does(Trigger.Time.DAMAGED_BY_SOURCES_SIDE, Trigger.Does.END)
                    ? start.findPiece(active.source(), result.scene())
                    : null;
            campaign = source == null || Encounter.areFoes(source, user)
                    ? campaign
                    : Endings.end(campaign, hurt.id(), active);
        }
        // An attack or a casting has ended these already, and one that was begun since must stay.
        return !result.effect().isAttack() && (result.active() != null || result.purpose() == Result.Purpose.WEAPON)
                ? Endings.endAt(campaign, user.id(), Trigger.Time.HARMS)
                : campaign;
    }

    /** A spell that is moved to a new target leaves the last one even if the new one saves. */
    static Campaign ofFailing(Campaign campaign, Result result) {
        String by = result.by();

        return result.effect().has(Way.MOVES)
                ? InForce.endAll(
                        campaign,
                        old -> !old.active().casting()
                                && old.active().called().equals(result.name())
                                && Objects.equals(old.active().source(), by))
                : campaign;
    }

    /** It comes after the damage, which so never ends what the same blow began. */
    static Campaign ofLanding(
            Tabletop state,
            Campaign start,
            Result result,
            Result.Target target,
            List<ConditionId> gained,
            Moment moment) {
        ActionEffect effect = result.effect();
        Extras extras = effect.extrasOrNone();
        String id = target.token();
        Campaign campaign = start.changeCreature(result.scene(), id, creature -> {
            Creature cured = creature.withConditions(Copies.minus(
                    creature.conditions(),
                    condition -> condition.id() != null
                            && !target.shrugs()
                            && extras.cures().contains(condition.id())));
            return effect.has(Way.REVIVES) && cured.dead()
                    ? cured.withStats(cured.stats().with(1, null, null, null))
                            .withDead(false)
                            .gaining(Condition.of(ConditionId.PRONE))
                    : cured;
        });
        Piece piece = requireNonNull(campaign.findPiece(id, result.scene()));
        Piece user = campaign.findPiece(result.by(), result.scene());
        if (effect.has(Way.STABILISES)
                && piece.creature().atZero()
                && !piece.creature().dead()) {
            campaign = Wounds.withDeathSaves(campaign, id, DeathSaves.STABLE, false);
        }
        campaign = effect.has(Way.BREAKS_CONCENTRATION) ? Concentrating.end(campaign, id) : campaign;
        campaign = effect.has(Way.DISPELS) ? dispelled(campaign, id, requireNonNullElse(extras.level(), 0)) : campaign;
        campaign = Offers.follow(campaign, result, piece, moment);
        Scene scene = campaign.scenes().get(result.scene());
        if (user != null
                && scene != null
                && scene.tokens().has(id)
                && scene.tokens().has(user.id())) {
            if (effect.how() == ActionEffect.How.MELEE) {
                campaign = Triggers.strikeBack(
                        campaign,
                        scene.id(),
                        piece,
                        user,
                        Encounter.feet(scene.grid(), user, piece) <= Range.BESIDE.reach(),
                        moment);
            }
            if (extras.push() != null && !target.shrugs()) {
                campaign = campaign.with(pushed(
                        campaign,
                        campaign.scene(scene.id()),
                        VisibleArea.of(state, scene),
                        user,
                        piece,
                        extras.push()));
                campaign = withoutStretchedGrapples(campaign, campaign.scene(scene.id()), id);
            }
        }
        if (piece.creature().dead()) {
            return campaign;
        }
        campaign = target.shrugs() ? campaign : Lasting.leave(campaign, result, piece, gained, moment);
        ActionEffect then = result.then();
        return then == null
                ? campaign
                : Striking.raise(
                        campaign,
                        Result.of(moment.newId(), result.scene(), result.by(), result.name(), result.purpose(), then)
                                .withPrepared(result.prepared())
                                .withLeftToDm(result.leftToDm()),
                        List.of(requireNonNull(campaign.findPiece(id, result.scene()))),
                        moment);
    }

    /** A push that parts two creatures by more than the grappler's reach ends their grapple. */
    private static Campaign withoutStretchedGrapples(Campaign campaign, Scene scene, String pushed) {
        return InForce.endAll(campaign, one -> {
            String source = one.active().source();
            ActionEffect grapple = one.active().effect();
            return source != null
                    && grapple != null
                    && (source.equals(pushed) || one.bearer().equals(pushed))
                    && one.active().marks().contains(Condition.of(ConditionId.GRAPPLED))
                    && scene.tokens().has(source)
                    && scene.tokens().has(one.bearer())
                    && !requireNonNullElse(grapple.extrasOrNone().range(), Range.BESIDE)
                            .covers(Encounter.feet(
                                    scene.grid(), campaign.piece(scene, source), campaign.piece(scene, one.bearer())));
        });
    }

    private static Campaign drained(Campaign campaign, Result result, Piece piece, int dealt, Moment moment) {
        int most = piece.creature().stats().maxHp();
        if (dealt >= most) {
            return campaign.changeCreature(result.scene(), piece.id(), creature -> creature.withDead(true));
        }
        Trait trait = Trait.named("Drained")
                .withModifiers(List.of(Modifier.of(Op.ADD, Stat.MAX_HP).withAmount("-" + dealt)));
        return InForce.add(
                campaign,
                piece.id(),
                new Active(
                        moment.newId(),
                        result.by(),
                        result.name(),
                        trait,
                        List.of(InForce.badge(trait)),
                        false,
                        null,
                        new Active.Ends(piece.id(), false, Recovering.LONG_REST_ROUNDS),
                        null,
                        0,
                        0,
                        null));
    }

    private static Campaign dispelled(Campaign campaign, String id, int level) {
        return InForce.endAll(
                campaign,
                one -> one.bearer().equals(id)
                        && !one.active().casting()
                        && one.active().has(Way.MAGIC)
                        && !one.active().has(Way.INSTANT)
                        && requireNonNullElse(
                                        requireNonNull(one.active().effect())
                                                .extrasOrNone()
                                                .level(),
                                        Integer.MAX_VALUE)
                                <= level);
    }

    private static Campaign withADecoyLess(Campaign start, Bearer bearer) {
        Campaign campaign = start;
        for (Active active : bearer.effects()) {
            for (Modifier decoys : Copies.minus(active.trait().modifiers(), modifier -> modifier.op() != Op.DECOYS)) {
                int left = Integer.parseInt(requireNonNull(decoys.amount())) - 1;
                campaign = left < 1
                        ? InForce.end(campaign, bearer.id(), active)
                        : InForce.replace(
                                campaign,
                                bearer.id(),
                                active.withTrait(active.trait()
                                        .withModifiers(List.of(decoys.withAmount(String.valueOf(left))))));
            }
        }
        return campaign;
    }

    /** Square by square, up to a wall, the map's edge or a creature. A hidden one does not stop it, which would give that away. */
    private static Scene pushed(Campaign campaign, Scene scene, VisibleArea area, Piece user, Piece piece, int feet) {
        Grid grid = scene.grid();
        double squares = grid.distance(user.at(), piece.at());

        Point at = piece.at();
        for (int step = 1; squares > 0 && step <= Math.abs(feet) / grid.feet(); step++) {
            Point wanted = user.at().towards(piece.at(), 1 + Integer.signum(feet) * step / squares);
            Piece next = piece.movedTo(scene.resting(wanted, piece.look().size()));
            if (!scene.inside(wanted).equals(wanted)
                    || area.wallIndex().blocks(at, next.at())
                    || campaign.pieces(scene)
                            .anyMatch(other -> !other.id().equals(piece.id())
                                    && !other.creature().dead()
                                    && (other.id().equals(user.id()) || area.exposes(other))
                                    && grid.gap(
                                                    other.at(),
                                                    other.look().size().span,
                                                    next.at(),
                                                    piece.look().size().span)
                                            < -0.25)) {
                break;
            }
            at = next.at();
        }
        return scene.with(scene.token(piece.id()).withAt(at));
    }
}
