package centerpiece.tabletop.party;

import centerpiece.fifth.Modifier;
import centerpiece.game.Key;
import centerpiece.game.View;
import centerpiece.game.Views;
import centerpiece.tabletop.feature.FeatureViews;
import centerpiece.tabletop.handout.Delivery;
import centerpiece.tabletop.handout.Handout;
import centerpiece.tabletop.handout.Readers;
import centerpiece.tabletop.handout.Tray;
import centerpiece.tabletop.sheet.PrivateNotes;
import centerpiece.tabletop.sheet.Sheets;
import centerpiece.tabletop.state.Condition;
import centerpiece.tabletop.state.Hero;
import centerpiece.tabletop.state.IdMap;
import centerpiece.tabletop.state.Look;
import centerpiece.tabletop.state.Player;
import centerpiece.tabletop.state.Source;
import centerpiece.tabletop.state.Stats;
import centerpiece.tabletop.visibility.Visibility;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

public final class PartyViews implements FeatureViews {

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
    record OwnHeroView(String id, Stats stats, List<Condition> conditions, boolean helpless) implements View {}

    /** This seat is waiting for an answer. */
    @Key("own-claim")
    record OwnClaimView(String hero) implements View {}

    @Key("claims")
    record ClaimsView(List<Claim> claims) implements View {}

    /**
     * For the DM, by character: a phone that cannot read all that was sent to it, or that the panel handed it to.
     *
     * @param withheld its private handouts that are shut, with the sheet's notes as one more
     * @param news whether the DM has yet to answer
     */
    @Key("reader/")
    record ReaderView(String seat, String hero, int withheld, boolean news, boolean byPanel) implements View {}

    private record Party(IdMap<Hero> heroes, IdMap<Player> players) {}

    private record Reader(String seat, Player player, boolean notesShut, Tray tray) {}

    @Override
    public Set<Source> reads() {
        return Set.of(Handout.KIND, Delivery.KIND, Readers.KIND, PrivateNotes.KIND, Sheets.KIND);
    }

    @Override
    public void forAll(Visibility visibility, Views views) {
        views.part(
                new Party(visibility.campaign().heroes(), visibility.campaign().all(Player.KIND)), PartyViews::heroes);
    }

    @Override
    public void forOne(Visibility visibility, Views views) {
        Hero hero = visibility.campaign().heroes().get(visibility.hero());
        if (hero != null) {
            views.put(new OwnHeroView(
                    hero.id(),
                    hero.creature().stats(),
                    hero.creature().conditions(),
                    hero.creature().cannot(Modifier.Stat.ACTING)));
        }
        List<Claim> claims = visibility.state().get(Claims.KIND).claims();
        for (Claim claim : claims) {
            if (visibility.viewer().sitsAt(claim.seat())) {
                views.put(new OwnClaimView(claim.hero()));
            }
        }
        if (!claims.isEmpty() && Claims.answersClaims(visibility.viewer(), visibility.attendance())) {
            views.put(new ClaimsView(claims));
        }
    }

    @Override
    public void forDm(Visibility visibility, Views views) {
        visibility
                .campaign()
                .all(Player.KIND)
                .forEach((seat, player) -> views.part(
                        new Reader(
                                seat,
                                player,
                                PrivateNotes.areShut(
                                        visibility.campaign(),
                                        player.hero(),
                                        Claims.phoneAt(visibility.attendance(), seat)),
                                Tray.of(
                                        visibility.campaign(),
                                        player.hero(),
                                        Claims.phoneAt(visibility.attendance(), seat))),
                        PartyViews::reader));
    }

    private static void reader(Reader reader, Views views) {
        int withheld = reader.tray().withheld().size() + (reader.notesShut() ? 1 : 0);
        Player player = reader.player();
        boolean byPanel = player.news() == Player.News.HANDED_OVER_BY_THE_PANEL;
        if (withheld > 0 || byPanel) {
            views.put(
                    player.hero(),
                    new ReaderView(reader.seat(), player.hero(), withheld, player.news() != null, byPanel));
        }
    }

    private static void heroes(Party party, Views views) {
        Map<String, String> seats = new HashMap<>();
        party.players().forEach((seat, player) -> seats.put(player.hero(), seat));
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
