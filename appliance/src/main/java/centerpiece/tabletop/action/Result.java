package centerpiece.tabletop.action;

import static java.util.Objects.requireNonNullElse;

import centerpiece.fifth.Action;
import centerpiece.fifth.ActionEffect;
import centerpiece.fifth.ConditionId;
import centerpiece.fifth.D20Test;
import centerpiece.fifth.Defences;
import centerpiece.fifth.Harm;
import centerpiece.fifth.RollMode;
import centerpiece.game.Copies;
import centerpiece.game.Listed;
import centerpiece.game.MergedByField;
import centerpiece.game.Refusal;
import centerpiece.game.Require;
import centerpiece.game.Words;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Stats;
import centerpiece.tabletop.state.StoredKind;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the box proposes, until the DM applies or dismisses it: an attack, a save, a check or healing.
 *
 * It belongs to the campaign, so it still lands on those who have gone to another scene.
 *
 * @param scene where it was rolled
 * @param prepared whether that scene has not been live since, so that no player is asked to roll
 * @param by the token that acts, if one does
 * @param effect its number is the attack's bonus or the DC, with 0 for no DC
 * @param test what each target rolls, if they roll
 * @param secret whether those who roll are kept from their totals
 * @param template what it was aimed with, which goes when it is settled
 */
@RecordBuilder
public record Result(
        String id,
        long order,
        String scene,
        boolean prepared,
        @Nullable String by,
        String name,
        Purpose purpose,
        ActionEffect effect,
        @Nullable D20Test test,
        boolean secret,
        List<Harm> harms,
        @Nullable String template,
        List<Target> targets)
        implements MergedByField, ResultBuilder.With {
    public static final int MAX_TARGETS = 200;

    /** What a player may leave waiting for one creature: this many results, and as many concentration saves. */
    private static final int MAX_EACH = 12;

    public static final StoredKind<Result> KIND = StoredKind.many(StoredKind.Home.CAMPAIGN, "result", Result.class)
            .identifiedBy(Result::id)
            .checkedBy((result, place) -> result.check())
            .limited(new StoredKind.Limit<>(
                    false,
                    50_000,
                    (result, scene) -> 5 + result.targets.size(),
                    Words.of("Too many results are waiting. Apply or dismiss some.")));

    public enum Purpose {
        WEAPON,
        SPELL,
        CONCENTRATION_SPELL,
        KEEP_CONCENTRATING,
        ASKED
    }

    /**
     * @param total of the attack on it or of its own roll; null while that is awaited, and where there is none
     * @param lands whether the attack hit or the save failed
     * @param amount the DM's own figure, in place of the worked-out one
     * @param resisted whether it spends a legendary resistance
     */
    @RecordBuilder
    public record Target(
            String token,
            boolean waiting,
            RollMode mode,
            @Nullable Integer total,
            boolean critical,
            boolean lands,
            Harm.Share share,
            @Nullable Integer amount,
            boolean resisted)
            implements Listed, ResultTargetBuilder.With {
        @Override
        public String listedAs() {
            return token;
        }

        static Target certain(String token) {
            return new Target(token, false, RollMode.NORMAL, null, false, true, Harm.Share.FULL, null, false);
        }
    }

    /** It goes last in the DM's list. */
    static Campaign add(Campaign campaign, Result result) {
        long last = campaign.all(KIND).values().mapToLong(Result::order).max().orElse(0);
        return campaign.with(KIND, result.id, result.withOrder(last + 1));
    }

    /** Refuses a player's act that has left too much waiting, so that nothing ever has to make way. */
    static void requireRoom(Campaign campaign, String token, boolean concentration) {
        if (campaign.all(KIND)
                        .values()
                        .filter(one -> token.equals(one.by)
                                && !one.prepared
                                && (one.purpose == Purpose.KEEP_CONCENTRATING) == concentration)
                        .count()
                > MAX_EACH) {
            throw Refusal.notNow(
                    concentration
                            ? "The DM has yet to settle your last {0} concentration saves."
                            : "The DM has yet to settle your last {0} actions.",
                    MAX_EACH);
        }
    }

    Target target(String token) {
        return targets.stream()
                .filter(one -> one.token.equals(token))
                .findFirst()
                .orElseThrow(() -> Refusal.missing("target"));
    }

    Result with(Target target) {
        return withTargets(targets.stream()
                .map(one -> one.token.equals(target.token) ? target : one)
                .toList());
    }

    /** The target, with the share that follows from whether it is struck. */
    Target settled(Target target, boolean lands) {
        return target.withWaiting(false)
                .withLands(lands)
                .withAmount(null)
                .withShare(lands ? Harm.Share.FULL : effect.half() ? Harm.Share.HALF : Harm.Share.NONE);
    }

    int amount(Target target, Defences defences) {
        return target.amount != null
                ? target.amount
                : Math.min(Stats.MAX_HP, Harm.taken(harms, target.share, effect.helps() ? Defences.NONE : defences));
    }

    List<ConditionId> conditions(Target target, Defences defences) {
        return target.lands ? Copies.minus(effect.conditions(), defences.conditionImmunities()::contains) : List.of();
    }

    private void check() {
        Require.line("The name", name, 2 * Action.MAX_NAME);
        Require.atMost("A scene's id", scene, 90);
        effect.check();
        Require.between("The number of targets", targets.size(), 0, MAX_TARGETS);
        Require.between("The number of damage rolls", harms.size(), 0, 6);
        harms.forEach(harm -> Require.between("Damage", harm.amount(), 0, Stats.MAX_HP));
        targets.forEach(target -> Require.between("The amount", requireNonNullElse(target.amount, 0), 0, Stats.MAX_HP));
    }
}
