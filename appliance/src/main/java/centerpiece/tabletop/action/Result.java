package centerpiece.tabletop.action;

import static java.util.Objects.requireNonNullElse;

import centerpiece.fifth.Action;
import centerpiece.fifth.ActionEffect;
import centerpiece.fifth.Circumstance;
import centerpiece.fifth.ConditionId;
import centerpiece.fifth.D20Test;
import centerpiece.fifth.Defences;
import centerpiece.fifth.Extras;
import centerpiece.fifth.Harm;
import centerpiece.fifth.Modifier;
import centerpiece.fifth.RollMode;
import centerpiece.fifth.Term;
import centerpiece.fifth.Workings;
import centerpiece.game.Copies;
import centerpiece.game.Listed;
import centerpiece.game.MergedByField;
import centerpiece.game.Refusal;
import centerpiece.game.Require;
import centerpiece.game.Words;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.state.Stats;
import centerpiece.tabletop.state.StoredKind;
import com.fasterxml.jackson.annotation.JsonInclude;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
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
 * @param then what a hit calls for
 * @param active the effect in force that raised it, or the name of the spell that a counterspell meets
 * @param beyond whether its target is out of reach or range, of which the DM is only warned
 * @param slot the level of the one that was spent on it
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
        List<Target> targets,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable ActionEffect then,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String active,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable List<Offer> offers,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String leftToDm,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Boolean beyond,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Integer slot)
        implements MergedByField, ResultBuilder.With {
    public static final int MAX_TARGETS = 200;
    static final int MAX_OFFERS = 100;
    static final String OPPORTUNITY_ATTACK = "Opportunity attack";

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
        ASKED,
        /** An area or an effect acts by itself. */
        TRIGGERED,
        /** A save that is made again, to end an effect. */
        SHAKE_OFF,
        /** A caster's save against a counterspell. */
        COUNTER,
        /** It has only offers: whoever it is by has given others the chance to react. */
        OPENING,
        /** A d6 for the DM to roll. */
        RECHARGE
    }

    /**
     * Why a target's row is as it is.
     *
     * @param ac that an attack met, with cover and effects
     * @param shrugs whether it takes only the damage
     */
    public record Reasons(
            List<Term> terms,
            @Nullable Integer ac,
            @Nullable Integer natural,
            boolean shrugs) {}

    /**
     * A reaction or a rider that its owner may still use on this result.
     *
     * @param shown whether their phone is told. It is not when they cannot see the attacker.
     * @param taken a rider as it was cast, once it has joined the hit. It is paid for if that lands.
     * @param from where whoever gave an opening left its owner's reach
     */
    public record Offer(
            String token,
            String called,
            Occasion kind,
            boolean shown,
            @Nullable ActionEffect taken,
            @Nullable Integer slot,
            @Nullable Point from)
            implements Listed {
        Offer(String token, String called, Occasion kind, boolean shown) {
            this(token, called, kind, shown, null, null, null);
        }

        public enum Occasion {
            RIDER,
            GUARD,
            COUNTER,
            OPPORTUNITY,
            RETORT
        }

        /** What its owner's habit is kept under. */
        String habit() {
            return kind == Occasion.OPPORTUNITY ? OPPORTUNITY_ATTACK : called;
        }

        boolean rider() {
            return kind == Occasion.RIDER;
        }

        @Override
        public String listedAs() {
            return token + called;
        }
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
            boolean resisted,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            Reasons reasons)
            implements Listed, ResultTargetBuilder.With {
        @Override
        public String listedAs() {
            return token;
        }

        static Target certain(String token) {
            return new Target(token, false, RollMode.NORMAL, null, false, true, Harm.Share.FULL, null, false, null);
        }

        boolean has(Modifier.Op op) {
            return reasons != null && new Workings(reasons.terms).has(op);
        }

        boolean shrugs() {
            return reasons != null && reasons.shrugs;
        }
    }

    /** With nothing rolled yet. */
    static Result of(String id, String scene, @Nullable String by, String name, Purpose purpose, ActionEffect effect) {
        return new Result(
                id,
                0,
                scene,
                false,
                by,
                name,
                purpose,
                effect,
                effect.save() == null ? null : D20Test.saveOf(effect.save()),
                false,
                List.of(),
                null,
                List.of(),
                null,
                null,
                null,
                null,
                null,
                null);
    }

    List<Offer> openOffers() {
        return Copies.minus(allOffers(), offer -> offer.taken != null);
    }

    List<Offer> allOffers() {
        return requireNonNullElse(offers, List.of());
    }

    /** What is true of its rolls, whoever makes them. */
    Set<Circumstance> circumstances() {
        Set<Circumstance> all = new HashSet<>(test == null ? Set.of() : test.circumstances());
        if (purpose == Purpose.KEEP_CONCENTRATING) {
            all.add(Circumstance.CONCENTRATION);
        }
        if (purpose == Purpose.SPELL || purpose == Purpose.CONCENTRATION_SPELL || effect.has(Extras.Way.MAGIC)) {
            all.add(Circumstance.MAGIC);
        } else if (effect.isAttack()) {
            all.add(Circumstance.WEAPON);
        }
        if (effect.how() == ActionEffect.How.MELEE) {
            all.add(Circumstance.MELEE);
        }
        if (!effect.isAttack()) {
            all.add(Circumstance.UNROLLED);
        }
        if (effect.has(Extras.Way.TRANSFORMS)) {
            all.add(Circumstance.TRANSFORMING);
        }
        if (effect.has(Extras.Way.MISSILE)) {
            all.add(Circumstance.MISSILE);
        }
        return all;
    }

    /** It goes last in the DM's list. */
    static Campaign add(Campaign campaign, Result result) {
        long last = campaign.all(KIND).values().mapToLong(Result::order).max().orElse(0);
        return campaign.with(KIND, result.id, result.withOrder(last + 1));
    }

    static boolean isWaiting(Campaign campaign, String active, String token, Purpose... purposes) {
        return campaign.all(KIND)
                .values()
                .anyMatch(one -> active.equals(one.active)
                        && (purposes.length == 0 || List.of(purposes).contains(one.purpose))
                        && one.targets.stream().anyMatch(target -> target.token.equals(token)));
    }

    /** Refuses a player's act that has left too much waiting, so that nothing ever has to make way. */
    static void requireRoom(Campaign campaign, String token, boolean concentration) {
        if (campaign.all(KIND)
                        .values()
                        .filter(one -> token.equals(one.by)
                                && !one.prepared
                                && one.active == null
                                && one.purpose != Purpose.OPENING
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
                .withShare(
                        effect.half() && target.has(Modifier.Op.EVADE)
                                ? (lands ? Harm.Share.HALF : Harm.Share.NONE)
                                : lands ? Harm.Share.FULL : effect.half() ? Harm.Share.HALF : Harm.Share.NONE);
    }

    int amount(Target target, Defences defences) {
        // What joins a hit is no part of a miss that still deals half.
        List<Harm> dealt = effect.isAttack() && !target.lands
                ? harms.subList(0, Math.min(harms.size(), effect.damage().size()))
                : harms;
        return target.amount != null
                ? target.amount
                : Math.min(Stats.MAX_HP, Harm.taken(dealt, target.share, effect.helps() ? Defences.NONE : defences));
    }

    List<ConditionId> conditions(Target target, Defences defences) {
        ConditionId main = effect.mainCondition();
        boolean held = !effect.conditions().contains(main)
                || !defences.conditionImmunities().contains(main);
        return target.lands && !target.shrugs()
                ? Copies.minus(
                        effect.conditions(),
                        condition -> defences.conditionImmunities().contains(condition)
                                || !(held || condition == ConditionId.PRONE))
                : List.of();
    }

    private void check() {
        Require.line("The name", name, 2 * Action.MAX_NAME);
        Require.atMost("A scene's id", scene, 90);
        effect.check();
        allOffers().forEach(offer -> Optional.ofNullable(offer.from).ifPresent(Point::checked));
        Require.between("The number of targets", targets.size(), 0, MAX_TARGETS);
        Require.between("The number of damage rolls", harms.size(), 0, 30);
        Optional.ofNullable(then).ifPresent(ActionEffect::check);
        Require.atMost("What is left to the DM", active + leftToDm, 2 * Action.MAX_TEXT);
        Require.between("The number of offers", allOffers().size(), 0, MAX_OFFERS);
        allOffers().forEach(offer -> Optional.ofNullable(offer.taken).ifPresent(ActionEffect::check));
        harms.forEach(harm -> Require.between("Damage", harm.amount(), 0, Stats.MAX_HP));
        targets.forEach(target -> Require.between("The amount", requireNonNullElse(target.amount, 0), 0, Stats.MAX_HP));
    }
}
