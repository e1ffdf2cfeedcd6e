package centerpiece.tabletop.action;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import centerpiece.fifth.Ability;
import centerpiece.fifth.ConditionId;
import centerpiece.fifth.D20Test;
import centerpiece.fifth.DamageType;
import centerpiece.fifth.DeathSaves;
import centerpiece.fifth.Modifier;
import centerpiece.fifth.Trait;
import centerpiece.fifth.Trigger;
import centerpiece.game.Moment;
import centerpiece.game.Require;
import centerpiece.tabletop.effect.Active;
import centerpiece.tabletop.effect.Bearer;
import centerpiece.tabletop.effect.InForce;
import centerpiece.tabletop.roll.DiceSource;
import centerpiece.tabletop.roll.Fact;
import centerpiece.tabletop.roll.Log;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Condition;
import centerpiece.tabletop.state.Creature;
import centerpiece.tabletop.state.Hero;
import centerpiece.tabletop.state.Piece;
import centerpiece.tabletop.state.Stats;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Damage and healing, with all that follows from them. */
public final class Wounds {
    private Wounds() {}

    /** @param types of the damage that got through */
    public record Blow(boolean critical, List<DamageType> types) {
        public static final Blow PLAIN = new Blow(false, List.of());
    }

    /** Negative is damage. The scene may be null for a character. */
    public static Campaign change(Campaign start, @Nullable String scene, String id, int by, Blow blow, Moment moment) {
        Require.between("The amount", by, -Stats.MAX_HP, Stats.MAX_HP);
        Hero hero = start.heroes().get(id);
        if (by < 0) {
            return hurt(start, scene, id, -by, blow, moment);
        }
        // Healing raises no character from the dead, and one who wakes is still lying down.
        return hero != null && hero.creature().dead()
                ? start
                : start.changeCreature(scene, id, creature -> {
                    Creature healed = creature.withNumbers(creature.stats().changedBy(by));
                    return by > 0
                                    && !creature.dead()
                                    && creature.stats().maxHp() > 0
                                    && creature.stats().hp() == 0
                            ? healed.gaining(Condition.of(ConditionId.PRONE))
                            : healed;
                });
    }

    /** As {@link #change}, for what a player enters on their own sheet. */
    public static Campaign changeOwn(Campaign start, String hero, int by, Moment moment) {
        Campaign campaign = change(start, start.sceneOf(hero), hero, by, Blow.PLAIN, moment);
        if (campaign.all(Result.KIND).size() > start.all(Result.KIND).size()) {
            Result.requireRoom(campaign, hero, true);
        }
        return campaign;
    }

    /** They do not add up. */
    static Campaign withTemporaryHp(Campaign campaign, Piece piece, int amount) {
        return Bearer.of(campaign, piece)
                        .workings(Modifier.Stat.TEMPORARY_HP, Set.of(), null)
                        .has(Modifier.Op.FORBID)
                ? campaign
                : CreatureStatus.change(
                        campaign, piece.id(), status -> status.withTemporaryHp(Math.max(amount, status.temporaryHp())));
    }

    static Campaign withDeathSaves(Campaign campaign, String id, DeathSaves saves, boolean killedOutright) {
        Hero hero = campaign.hero(id);
        return CreatureStatus.change(campaign, id, status -> status.withDeathSaves(saves))
                .with(
                        killedOutright || saves.fatal()
                                ? hero.withCreature(hero.creature().withDead(true))
                                : hero);
    }

    private static Campaign hurt(
            Campaign start, @Nullable String scene, String id, int amount, Blow blow, Moment moment) {
        CreatureStatus status = CreatureStatus.of(start, id);
        int absorbed = Math.min(amount, status.temporaryHp());
        int damage = amount - absorbed;
        Campaign campaign = CreatureStatus.change(start, id, now -> now.withTemporaryHp(now.temporaryHp() - absorbed))
                .changeCreature(
                        scene,
                        id,
                        creature -> creature.withNumbers(creature.stats().changedBy(-damage)));
        Bearer before = Bearer.of(start, requireNonNull(start.findPiece(id, scene)));
        Stats stats = before.piece().creature().stats();
        if (stats.hp() > 0
                && stats.maxHp() > 0
                && damage >= stats.hp()
                && !before.piece().creature().dead()) {
            campaign = dropping(campaign, scene, before, amount, blow, moment);
            if (requireNonNull(campaign.findPiece(id, scene)).creature().stats().hp() == 0) {
                campaign = Endings.endAt(campaign, id, Trigger.Time.DROPS);
            }
        }
        if (campaign.heroes().has(id)
                && damage > 0
                && campaign.hero(id).creature().atZero()) {
            DeathSaves saves = stats.hp() == 0 ? status.deathSaves().hurt(blow.critical()) : DeathSaves.NONE;
            campaign = withDeathSaves(campaign, id, saves, damage - stats.hp() >= stats.maxHp());
        }
        List<DamageType> stopping = before.traits().stream()
                .flatMap(trait -> trait.at(Trigger.Time.TURN_START).stream())
                .flatMap(trigger -> trigger.stoppedBy().stream())
                .filter(blow.types()::contains)
                .toList();
        if (!stopping.isEmpty()) {
            campaign = CreatureStatus.change(campaign, id, now -> now.withHurtBy(stopping));
        }
        for (Active active : InForce.on(campaign, id)) {
            campaign = Triggers.fire(campaign, requireNonNullElse(scene, ""), id, active, Trigger.Time.DAMAGED, moment);
        }
        CreatureStatus.Concentration held = CreatureStatus.of(campaign, id).concentration();
        Piece piece = requireNonNull(campaign.findPiece(id, scene));
        return held != null && !Concentrating.isBroken(piece.creature())
                ? Concentrating.askToKeep(campaign, requireNonNullElse(scene, ""), piece, held.on(), amount, moment)
                : campaign;
    }

    /** It has just fallen to 0 hit points, unless a trait says otherwise. */
    private static Campaign dropping(
            Campaign campaign, @Nullable String scene, Bearer was, int damage, Blow blow, Moment moment) {
        for (Active active : was.effects()) {
            if (active.trait().does(Trigger.Time.DROPS, Trigger.Does.STAY_UP)) {
                return stayingUp(Endings.end(campaign, was.id(), active), scene, was, active.trait(), moment);
            }
        }
        for (Trait trait : was.traits()) {
            for (Trigger trigger : trait.at(Trigger.Time.DROPS)) {
                if (trigger.does() == Trigger.Does.STAY_ALIVE) {
                    return campaign.changeCreature(
                            scene,
                            was.id(),
                            creature -> creature.withDead(false).gaining(Condition.of(ConditionId.PRONE)));
                }
                if (trigger.does() == Trigger.Does.SAVE_TO_STAY_UP
                        && !blow.critical()
                        && Collections.disjoint(trigger.stoppedBy(), blow.types())) {
                    int total = Saves.alone(
                                    campaign,
                                    was.piece(),
                                    D20Test.saveOf(Ability.CON),
                                    null,
                                    DiceSource.ofTheBox(moment))
                            .total();
                    return total >= 5 + damage
                            ? stayingUp(campaign, scene, was, trait, moment)
                            : Log.add(
                                    campaign,
                                    new Fact(
                                            Fact.What.FELL_DESPITE,
                                            null,
                                            trait.name(),
                                            was.piece().label(),
                                            total,
                                            List.of()),
                                    moment);
                }
            }
        }
        return campaign;
    }

    private static Campaign stayingUp(
            Campaign campaign, @Nullable String scene, Bearer was, Trait trait, Moment moment) {
        return Log.add(
                        campaign,
                        new Fact(
                                Fact.What.STAYED_UP,
                                null,
                                trait.name(),
                                was.piece().label(),
                                1,
                                List.of()),
                        moment)
                .changeCreature(
                        scene,
                        was.id(),
                        creature -> creature.withNumbers(creature.stats().changedBy(1)));
    }
}
