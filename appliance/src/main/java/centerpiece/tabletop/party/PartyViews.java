package centerpiece.tabletop.party;

import centerpiece.game.Actor;
import centerpiece.game.Key;
import centerpiece.game.Room;
import centerpiece.game.View;
import centerpiece.game.Views;
import centerpiece.tabletop.state.Condition;
import centerpiece.tabletop.state.Hero;
import centerpiece.tabletop.state.Look;
import centerpiece.tabletop.state.Shelf;
import centerpiece.tabletop.state.Stats;
import centerpiece.tabletop.state.Tabletop;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

public final class PartyViews {
    private PartyViews() {}

    /** {@code seat} is the seat that plays it. */
    @Key("hero/")
    record HeroView(
            String id,
            int order,
            String name,
            String cls,
            String colour,
            String icon,
            boolean locked,
            @Nullable String seat)
            implements View {}

    @Key("own-hero")
    record OwnHeroView(String id, Stats stats, List<Condition> conditions) implements View {}

    /** This seat is waiting for an answer. */
    @Key("own-claim")
    record OwnClaimView(String hero) implements View {}

    @Key("claims")
    record ClaimsView(List<Tabletop.Claim> claims) implements View {}

    /**
     * For the DM, by character: a phone that cannot read all that was sent to it, or that the panel handed it to.
     *
     * @param news whether the DM has yet to answer
     */
    @Key("reader/")
    record ReaderView(String seat, String hero, int withheld, boolean news, boolean byPanel) implements View {}

    private record Party(Shelf<Hero> heroes, Map<String, String> holders) {}

    public static void forAll(Tabletop state, Views views) {
        views.part(new Party(state.campaign().heroes(), state.playing().holders()), PartyViews::heroes);
    }

    public static void forOne(Tabletop state, Room room, Actor viewer, Views views) {
        Hero hero = state.heroOf(viewer);
        if (hero != null) {
            views.put(new OwnHeroView(
                    hero.id(), hero.creature().stats(), hero.creature().conditions()));
        }
        for (Tabletop.Claim claim : state.claims()) {
            if (viewer.sitsAt(claim.seat())) {
                views.put(new OwnClaimView(claim.hero()));
            }
        }
        if (!state.claims().isEmpty() && Claims.answersClaims(viewer, room)) {
            views.put(new ClaimsView(state.claims()));
        }
    }

    public static void forDm(Tabletop state, Room room, Views views) {
        state.playing().holders().forEach((seat, hero) -> {
            int withheld = Claims.withheld(state, seat, room).size();
            Boolean byPanel = state.playing().unreviewed().get(seat);
            if (withheld > 0 || Objects.equals(byPanel, true)) {
                views.put(hero, new ReaderView(seat, hero, withheld, byPanel != null, Objects.equals(byPanel, true)));
            }
        });
    }

    private static void heroes(Party party, Views views) {
        Map<String, String> seats = new HashMap<>();
        party.holders().forEach((seat, hero) -> seats.put(hero, seat));
        party.heroes().forEach((id, hero) -> {
            Look look = hero.creature().look();
            views.put(
                    id,
                    new HeroView(
                            id,
                            hero.order(),
                            look.name(),
                            hero.cls(),
                            look.colour(),
                            look.icon(),
                            hero.creature().locked(),
                            seats.get(id)));
        });
    }
}
