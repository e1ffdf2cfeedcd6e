package centerpiece.tabletop.action;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import centerpiece.fifth.Action;
import centerpiece.fifth.ActionEffect;
import centerpiece.fifth.ConditionId;
import centerpiece.fifth.Extras.Way;
import centerpiece.fifth.Modifier.Op;
import centerpiece.fifth.Modifier.Stat;
import centerpiece.fifth.Range;
import centerpiece.game.Moment;
import centerpiece.tabletop.combat.Combat;
import centerpiece.tabletop.effect.Bearer;
import centerpiece.tabletop.feature.Rules;
import centerpiece.tabletop.feature.Trail;
import centerpiece.tabletop.roll.Fact;
import centerpiece.tabletop.roll.Log;
import centerpiece.tabletop.sheet.Sheets;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Piece;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.visibility.VisibleArea;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;

/** Chances to react that belong to no waiting result: a foe leaves reach, or has just dealt damage. */
final class Openings {
    /** In squares, further than any reach. */
    private static final int FAR = 10;

    private Openings() {}

    /** The box cannot tell a walk from Disengage or a teleport, so it only offers. */
    static Tabletop afterMove(Rules.Step step, Tabletop state, Scene was, String id) {
        Campaign campaign = state.campaign();
        Scene scene = state.scene(was.id());
        Piece mover = campaign.piece(scene, id);

        if (!scene.get(Combat.KIND).isActing(id)
                || mover.creature().dead()
                || mover.token().hidden()
                || mover.creature().has(ConditionId.INVISIBLE)) {
            return state;
        }
        List<Point> way = Trail.of(step, state, was, mover);
        List<Piece> near = scene.tokens()
                .values()
                .filter(token -> way.stream().anyMatch(at -> scene.grid().distance(token.at(), at) < FAR))
                .map(campaign::piece)
                .filter(piece -> Encounter.areFoes(piece, mover)
                        && Offers.canReact(campaign, piece)
                        && !piece.creature().has(ConditionId.BLINDED)
                        && !Bearer.forbids(campaign, piece, Stat.OPPORTUNITY))
                .sorted(Comparator.comparing(Piece::label).thenComparing(Piece::id))
                .toList();
        VisibleArea area = VisibleArea.of(state, scene);
        List<Result.Offer> offers = new ArrayList<>();
        for (Piece foe : near) {
            Sheets.withoutSpells(campaign, foe.token()).actions().stream()
                    .filter(Openings::isPlainMelee)
                    .findFirst()
                    .ifPresent(attack -> {
                        int reach = requireNonNullElse(
                                        attack.effects()
                                                .getFirst()
                                                .extrasOrNone()
                                                .range(),
                                        Range.BESIDE)
                                .reach();
                        Piece before = way.reversed().stream()
                                .map(mover::movedTo)
                                .filter(there -> Encounter.feet(scene.grid(), foe, there) <= reach)
                                .findFirst()
                                .orElse(null);
                        if (before == null) {
                            return;
                        }
                        var offer = new Result.Offer(
                                foe.id(),
                                attack.name(),
                                Result.Offer.Occasion.OPPORTUNITY,
                                foe.isCharacter(),
                                null,
                                null,
                                before.at());
                        if (Encounter.feet(scene.grid(), foe, mover) > reach
                                && !area.wallIndex().blocks(foe.at(), before.at())
                                && !area.wallIndex().veils(foe.at(), before.at())
                                && Offers.isWanted(campaign, offer)
                                && (!foe.isCharacter()
                                        || (scene.id().equals(campaign.sceneOf(foe.id())) && area.exposes(before)))
                                && campaign.all(Result.KIND)
                                        .values()
                                        .noneMatch(open -> id.equals(open.by())
                                                && open.openOffers().stream()
                                                        .anyMatch(other ->
                                                                other.listedAs().equals(offer.listedAs())))) {
                            offers.add(offer);
                        }
                    });
        }
        if (offers.isEmpty()
                || Bearer.of(campaign, mover)
                        .workings(Stat.PROVOKING, Set.of(), null)
                        .has(Op.FORBID)) {
            return state;
        }
        return state.with(
                Result.add(campaign, opening(scene.id(), id, Result.OPPORTUNITY_ATTACK, offers, step.moment())));
    }

    static Campaign afterDamage(Campaign campaign, Result blow, Piece hurt, boolean seen, Moment moment) {
        List<Result.Offer> offers =
                Offers.reactions(campaign, hurt, Way.RETORT, Result.Offer.Occasion.RETORT, seen && !blow.prepared());
        return offers.isEmpty()
                ? campaign
                : Result.add(campaign, opening(blow.scene(), requireNonNull(blow.by()), blow.name(), offers, moment));
    }

    /** The moment has gone once the next turn starts. The log says so. */
    static Campaign lapse(Campaign start, String scene, Moment moment) {
        Campaign campaign = start;
        for (Result result : start.all(Result.KIND)
                .values()
                .filter(one ->
                        one.purpose() == Result.Purpose.OPENING && one.scene().equals(scene))
                .sorted(Comparator.comparingLong(Result::order))
                .toList()) {
            campaign = Log.add(
                    campaign.without(Result.KIND, result.id()),
                    new Fact(Fact.What.LAPSED, null, result.name(), null, 0, List.of()),
                    moment);
        }
        return campaign;
    }

    private static Result opening(String scene, String by, String name, List<Result.Offer> offers, Moment moment) {
        return Result.of(moment.newId(), scene, by, name, Result.Purpose.OPENING, ActionEffect.unrolled(null))
                .withOffers(List.copyOf(offers.subList(0, Math.min(offers.size(), Result.MAX_OFFERS))));
    }

    private static boolean isPlainMelee(Action action) {
        return action.timing() == Action.Timing.ACTION
                && action.spell() == null
                && action.uses() == null
                && !action.effects().isEmpty()
                && action.effects().getFirst().how() == ActionEffect.How.MELEE;
    }
}
