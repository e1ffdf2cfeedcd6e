package centerpiece.tabletop.action;

import centerpiece.fifth.Extras.Way;
import centerpiece.fifth.Pool;
import centerpiece.game.Moment;
import centerpiece.tabletop.effect.InForce;
import centerpiece.tabletop.roll.Fact;
import centerpiece.tabletop.roll.Log;
import centerpiece.tabletop.sheet.Sheets;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Piece;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.visibility.VisibleArea;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Who may counter a spell, and what a counterspell undoes. */
final class Counterspells {
    private static final int COUNTER_FEET = 60;

    private Counterspells() {}

    /** To the caster's foes within range. A player is told only of a caster that the party sees. */
    static List<Result.Offer> offers(Tabletop before, Result cast, Piece caster, Predicate<String> seesTheCaster) {
        Campaign campaign = before.campaign();
        Scene scene = campaign.scene(cast.scene());
        VisibleArea area = VisibleArea.of(before, scene);
        return campaign.pieces(scene)
                .filter(piece -> Encounter.areFoes(piece, caster)
                        && Encounter.feet(scene.grid(), piece, caster) <= COUNTER_FEET
                        && !caster.token().hidden()
                        && !area.wallIndex().blocks(piece.at(), caster.at())
                        && !area.wallIndex().veils(piece.at(), caster.at()))
                .sorted(Comparator.comparing(Piece::label).thenComparing(Piece::id))
                .flatMap(piece -> Offers.reactions(
                        campaign,
                        piece,
                        Way.COUNTERS,
                        Result.Offer.Occasion.COUNTER,
                        !cast.prepared() && seesTheCaster.test(piece.id()))
                        .stream())
                .toList();
    }

    /** @param before as it was before the casting, whose own cloud hides nobody yet */
    static Campaign offered(
            Tabletop before, Campaign campaign, Result cast, Piece caster, Predicate<String> seesTheCaster) {
        List<Result.Offer> offers = offers(before, cast, caster, seesTheCaster);
        return offers.isEmpty()
                ? campaign
                : campaign.with(
                        Result.KIND,
                        cast.id(),
                        cast.withOffers(Stream.concat(cast.allOffers().stream(), offers.stream())
                                .limit(Result.MAX_OFFERS)
                                .toList()));
    }

    /** The caster has failed its save: all that the spell had waiting or in force goes, and its slot comes back. */
    static Campaign undo(Campaign start, Result save, Piece caster, Moment moment) {
        String spell = String.valueOf(save.active());
        Campaign campaign =
                Log.add(start, new Fact(Fact.What.COUNTERED, null, spell, caster.label(), 0, List.of()), moment);
        for (Result cast : start.all(Result.KIND)
                .values()
                .filter(one -> caster.id().equals(one.by())
                        && one.name().equals(spell)
                        && one.active() == null
                        && one.order() < save.order())
                .toList()) {
            campaign = Applying.without(campaign, cast, false);
            Optional<Pool> slot = Optional.ofNullable(cast.slot())
                    .flatMap(
                            level -> Sheets.withoutSpells(start, caster.token()).pool(Pool.slots(level)));
            campaign = CreatureStatus.change(
                    campaign,
                    caster.id(),
                    status -> slot.map(pool -> status.spending(pool, -1)).orElse(status));
        }
        CreatureStatus.Concentration held =
                CreatureStatus.of(campaign, caster.id()).concentration();
        campaign = held != null && held.on().equals(spell) ? Concentrating.end(campaign, caster.id()) : campaign;
        return InForce.endAll(
                campaign,
                one -> one.bearer().equals(caster.id())
                        && one.active().casting()
                        && one.active().called().equals(spell));
    }
}
