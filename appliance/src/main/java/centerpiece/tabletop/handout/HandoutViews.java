package centerpiece.tabletop.handout;

import centerpiece.game.Key;
import centerpiece.game.View;
import centerpiece.game.Views;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Handout;
import centerpiece.tabletop.state.Overlays;
import centerpiece.tabletop.state.Players;
import centerpiece.tabletop.state.Shelf;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.state.Visibility;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

public final class HandoutViews {
    private HandoutViews() {}

    /** Without a handout, it shows the initiative order. */
    @Key("overlay")
    record OverlayView(@Nullable String handout, boolean personal, long until) implements View {}

    @Key("handout/")
    record HandoutView(Handout handout) implements View {}

    /** Ids, oldest first. A list and not a number on each, since a gap in numbers would show a private one. */
    @Key("tray")
    record TrayView(List<String> handouts) implements View {}

    /** {@code heroes} are those who were sent it in private. */
    @Key("library/")
    record LibraryView(Handout handout, boolean everyone, List<String> heroes) implements View {}

    private record Post(
            Shelf<Handout> handouts,
            List<Handout.Delivery> deliveries,
            @Nullable String hero,
            Players players,
            @Nullable String phone) {}

    /** For everyone, and again for each player, whose own entries hide the public ones. */
    public static void draw(Tabletop state, Visibility sight, Views views) {
        views.part(
                new Post(
                        state.campaign().handouts(),
                        state.campaign().deliveries(),
                        sight.hero(),
                        sight.players(),
                        sight.phone()),
                HandoutViews::tray);
        for (Overlays.Notice notice : state.overlays().notices()) {
            // Undo takes a delivery back while its notice is still up.
            var delivery = notice.handout() == null ? null : new Handout.Delivery(notice.handout(), notice.hero());
            if (delivery == null
                    ? sight.receives(notice.hero())
                    : sight.receives(delivery) && state.campaign().deliveries().contains(delivery)) {
                views.put(new OverlayView(notice.handout(), notice.hero() != null, notice.until()));
            }
        }
    }

    public static void forDm(Tabletop state, Views views) {
        views.part(
                new Post(state.campaign().handouts(), state.campaign().deliveries(), null, Players.NONE, null),
                HandoutViews::library);
    }

    private static void tray(Post post, Views views) {
        Campaign mail = Campaign.EMPTY.edit(draft -> {
            draft.handouts = post.handouts();
            draft.deliveries = post.deliveries();
        });
        List<Handout> received =
                new Visibility(mail, null, false, post.hero(), post.players(), post.phone()).handouts();
        received.forEach(handout -> views.put(handout.id(), new HandoutView(handout)));
        views.put(new TrayView(received.stream().map(Handout::id).toList()));
    }

    private static void library(Post post, Views views) {
        post.handouts().forEach((id, handout) -> {
            List<String> heroes = post.deliveries().stream()
                    .filter(delivery -> delivery.handout().equals(id))
                    .flatMap(delivery -> Stream.ofNullable(delivery.hero()))
                    .toList();
            views.put(id, new LibraryView(handout, post.deliveries().contains(new Handout.Delivery(id, null)), heroes));
        });
    }
}
