package centerpiece.tabletop.action;

import static java.util.Objects.requireNonNullElse;

import centerpiece.fifth.DeathSaves;
import centerpiece.game.Moment;
import centerpiece.game.Require;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Hero;
import centerpiece.tabletop.state.Piece;
import centerpiece.tabletop.state.Stats;
import org.jspecify.annotations.Nullable;

/** Damage and healing, with all that follows from them. */
public final class Wounds {
    private Wounds() {}

    /** Negative is damage. The scene may be null for a character. */
    public static Campaign change(
            Campaign start, @Nullable String scene, String id, int by, boolean critical, Moment moment) {
        Require.between("The amount", by, -Stats.MAX_HP, Stats.MAX_HP);
        CreatureStatus status = CreatureStatus.of(start, id);
        int absorbed = Math.clamp(-by, 0, status.temporaryHp());
        int damage = -by - absorbed;
        Hero before = start.heroes().get(id);
        Campaign campaign = CreatureStatus.change(start, id, now -> now.withTemporaryHp(now.temporaryHp() - absorbed))
                .changeCreature(
                        scene,
                        id,
                        creature -> creature.withNumbers(creature.stats().changedBy(-damage)));
        if (before != null && damage > 0 && campaign.hero(id).creature().atZero()) {
            Stats stats = before.creature().stats();
            DeathSaves saves = stats.hp() == 0 ? status.deathSaves().hurt(critical) : DeathSaves.NONE;
            campaign = withDeathSaves(campaign, id, saves, damage - stats.hp() >= stats.maxHp());
        }
        Piece piece = by < 0 && status.concentration() != null ? campaign.findPiece(id, scene) : null;
        return piece != null && status.concentration() != null && !Concentrating.isBroken(piece.creature())
                ? Concentrating.askToKeep(
                        campaign,
                        requireNonNullElse(scene, ""),
                        piece,
                        status.concentration().on(),
                        -by,
                        moment)
                : campaign;
    }

    /** As {@link #change}, for what a player enters on their own sheet. */
    public static Campaign changeOwn(Campaign start, String hero, int by, Moment moment) {
        Campaign campaign = change(start, start.sceneOf(hero), hero, by, false, moment);
        if (campaign.all(Result.KIND).size() > start.all(Result.KIND).size()) {
            Result.requireRoom(campaign, hero, true);
        }
        return campaign;
    }

    static Campaign withDeathSaves(Campaign campaign, String id, DeathSaves saves, boolean killedOutright) {
        Hero hero = campaign.hero(id);
        return CreatureStatus.change(campaign, id, status -> status.withDeathSaves(saves))
                .with(
                        killedOutright || saves.fatal()
                                ? hero.withCreature(hero.creature().withDead(true))
                                : hero);
    }
}
