package centerpiece.tabletop.effect;

import static java.util.Objects.requireNonNullElse;

import centerpiece.fifth.ConditionId;
import centerpiece.fifth.Modifier;
import centerpiece.fifth.Trait;
import centerpiece.fifth.Workings;
import centerpiece.game.Copies;
import centerpiece.game.MergedByField;
import centerpiece.game.Require;
import centerpiece.game.Words;
import centerpiece.tabletop.mark.Template;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Condition;
import centerpiece.tabletop.state.Piece;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Stats;
import centerpiece.tabletop.state.StoredKind;
import centerpiece.tabletop.visibility.Murk;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A creature's effects, kept under its id. */
public record InForce(List<Active> effects) implements MergedByField {

    private static final InForce NONE = new InForce(List.of());
    private static final int MAX_EACH = 40;
    private static final int MAX_IN_ALL = 2000;

    public static final StoredKind<InForce> KIND = StoredKind.many(StoredKind.Home.CAMPAIGN, "effects", InForce.class)
            .belongingToACreature(false)
            .startingAs((campaign, id) -> NONE)
            .checkedBy((all, place) -> {
                Require.between("The number of effects on a creature", all.effects.size(), 0, MAX_EACH);
                all.effects.forEach(Active::check);
            })
            .limited(new StoredKind.Limit<>(
                    false,
                    MAX_IN_ALL,
                    (all, scene) -> all.effects.size(),
                    Words.of("The limit is {0} effects in force. A long rest ends most of them.", MAX_IN_ALL)));

    public record Borne(String bearer, Active active) {}

    public static List<Active> on(Campaign campaign, String bearer) {
        return requireNonNullElse(campaign.all(KIND).get(bearer), NONE).effects;
    }

    /** In an order that does not depend on chance. */
    public static List<Borne> all(Campaign campaign) {
        List<Borne> all = new ArrayList<>();
        campaign.all(KIND)
                .sorted()
                .forEach((bearer, own) -> own.effects.forEach(active -> all.add(new Borne(bearer, active))));
        return all;
    }

    public static Optional<Active> find(Campaign campaign, String bearer, @Nullable String id) {
        return on(campaign, bearer).stream()
                .filter(active -> active.id().equals(id))
                .findFirst();
    }

    /** Puts it in force with its marks. A condition that was already set by hand stays the DM's to remove. */
    public static Campaign add(Campaign start, String bearer, Active wanted) {
        Piece piece = start.findPiece(bearer);
        if (piece == null) {
            return start;
        }
        List<Condition> marks = Copies.minus(
                wanted.marks(),
                mark -> mark.id() != null && piece.creature().has(mark.id()) && !isMarked(on(start, bearer), mark));
        if (marks.isEmpty() && !wanted.casting()) {
            if (wanted.trait().modifiers().isEmpty()) {
                return start;
            }
            marks = List.of(badge(wanted.trait()));
        }
        Campaign campaign =
                raised(keep(start, bearer, Copies.plus(on(start, bearer), wanted.withMarks(marks))), bearer, wanted, 1);
        for (Condition mark : marks) {
            campaign = campaign.changeCreature(
                    null,
                    bearer,
                    creature -> creature.conditions().stream().anyMatch(mark::isSameAs)
                            ? creature
                            : creature.gaining(mark));
        }
        return campaign;
    }

    public static Condition badge(Trait trait) {
        return Condition.typed(trait.name(), null);
    }

    public static Campaign replace(Campaign campaign, String bearer, Active next) {
        return on(campaign, bearer).contains(next)
                ? campaign
                : keep(
                        campaign,
                        bearer,
                        on(campaign, bearer).stream()
                                .map(active -> active.id().equals(next.id()) ? next : active)
                                .toList());
    }

    public static Campaign endAll(Campaign start, Predicate<Borne> over) {
        Campaign campaign = start;
        for (Borne one : all(start)) {
            campaign = over.test(one) ? end(campaign, one.bearer, one.active) : campaign;
        }
        return campaign;
    }

    /** Its area goes, and so do those of its marks that no other effect has. Whoever wakes is still lying down. */
    public static Campaign end(Campaign start, String bearer, Active active) {
        List<Active> rest = Copies.minus(on(start, bearer), other -> other.id().equals(active.id()));
        if (rest.size() == on(start, bearer).size()) {
            return start;
        }
        Campaign campaign = raised(withoutArea(keep(start, bearer, rest), active), bearer, active, -1);
        for (Condition mark : campaign.findPiece(bearer) == null ? List.<Condition>of() : active.marks()) {
            if (!isMarked(rest, mark)) {
                campaign = campaign.changeCreature(
                        null,
                        bearer,
                        creature -> mark.id() == ConditionId.UNCONSCIOUS
                                ? creature.losing(mark).gaining(Condition.of(ConditionId.PRONE))
                                : creature.losing(mark));
            }
        }
        return campaign;
    }

    public static Campaign withoutArea(Campaign campaign, Active active) {
        Active.Ground ground = active.ground();
        Scene scene = ground == null ? null : campaign.scenes().get(ground.scene());
        return ground == null || scene == null
                ? campaign
                : campaign.with(
                        scene.with(Template.KIND, ground.template(), null).with(Murk.KIND, ground.template(), null));
    }

    /** Hit points rise with a new maximum, and do not come back with an old one. */
    private static Campaign raised(Campaign campaign, String bearer, Active active, int sign) {
        int by = sign
                * Workings.of(Words.verbatim(""), active.trait().modifiers(), Modifier.Stat.MAX_HP, any -> false)
                        .sum();
        return by == 0 || campaign.findPiece(bearer) == null
                ? campaign
                : campaign.changeCreature(null, bearer, creature -> {
                    Stats stats = creature.stats();
                    int most = Math.clamp(stats.maxHp() + by, 1, Stats.MAX_HP);
                    return stats.maxHp() == 0
                            ? creature
                            : creature.withNumbers(stats.with(
                                    Math.min(most, stats.hp() + (sign > 0 && !creature.dead() ? Math.max(0, by) : 0)),
                                    most,
                                    null,
                                    null));
                });
    }

    private static boolean isMarked(List<Active> effects, Condition mark) {
        return effects.stream().flatMap(active -> active.marks().stream()).anyMatch(mark::isSameAs);
    }

    private static Campaign keep(Campaign campaign, String bearer, List<Active> effects) {
        return campaign.with(KIND, bearer, effects.isEmpty() ? null : new InForce(effects));
    }
}
