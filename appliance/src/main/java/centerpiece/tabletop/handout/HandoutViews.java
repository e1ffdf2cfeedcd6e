package centerpiece.tabletop.handout;

import centerpiece.game.Key;
import centerpiece.game.View;
import centerpiece.game.Views;
import centerpiece.tabletop.feature.FeatureViews;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.IdMap;
import centerpiece.tabletop.state.Source;
import centerpiece.tabletop.visibility.Visibility;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

public final class HandoutViews implements FeatureViews {
    /** A snapshot holds the newest handouts up to this many characters. The rest are fetched when the tray is opened. */
    private static final int RECENT_CHARACTERS = 5000;

    /** What a handout counts for besides its words. */
    private static final int OVERHEAD = 250;

    /** Without a handout, it shows the initiative order. */
    @Key("overlay")
    record OverlayView(@Nullable String handout, boolean personal, long until) implements View {}

    @Key("handout/")
    record HandoutView(Handout handout) implements View {}

    /**
     * @param handouts the ids of the newest, oldest first. A list and not a number on each, since a gap in numbers would show a private one.
     * @param older how many more there are
     */
    @Key("tray")
    record TrayView(List<String> handouts, int older) implements View {}

    /** {@code heroes} are those who were sent it in private. */
    @Key("library/")
    record LibraryView(Handout handout, boolean everyone, List<String> heroes) implements View {}

    @Override
    public Set<Source> reads() {
        return Set.of(Notice.ON_SHOW);
    }

    @Override
    public void forAll(Visibility visibility, Views views) {
        // Without the readers, which decide nothing here.
        Campaign campaign = visibility.campaign();
        draw(
                visibility,
                new Tray(campaign.all(Handout.KIND), campaign.all(Delivery.KIND), IdMap.empty(), null, null),
                views);
    }

    /** A player's own entries hide the public ones. */
    @Override
    public void forOne(Visibility visibility, Views views) {
        if (visibility.hero() != null) {
            draw(visibility, Tray.of(visibility), views);
        }
    }

    @Override
    public void forDm(Visibility visibility, Views views) {
        views.part(Tray.of(visibility.campaign(), null, null), HandoutViews::library);
    }

    private static void draw(Visibility visibility, Tray tray, Views views) {
        views.part(tray, HandoutViews::recent);
        for (Notice notice : visibility.state().get(Notice.ON_SHOW)) {
            // Undo takes a delivery back while its notice is still up.
            Delivery delivery = notice.handout() == null
                    ? null
                    : tray.deliveries().get(Delivery.idOf(notice.handout(), notice.hero()));
            if (notice.handout() == null
                    ? visibility.receives(notice.hero())
                    : delivery != null && tray.opens(delivery)) {
                views.put(new OverlayView(notice.handout(), notice.hero() != null, notice.until()));
            }
        }
    }

    private static void recent(Tray tray, Views views) {
        List<Handout> received = tray.received();
        List<String> ids = new ArrayList<>();
        int characters = 0;
        for (Handout handout : received.reversed()) {
            characters += OVERHEAD + handout.title().length() + handout.text().length();
            if (characters > RECENT_CHARACTERS && !ids.isEmpty()) {
                break;
            }
            ids.addFirst(handout.id());
            views.put(handout.id(), new HandoutView(handout));
        }
        views.put(new TrayView(List.copyOf(ids), received.size() - ids.size()));
    }

    private static void library(Tray tray, Views views) {
        Map<String, List<Delivery>> sent = tray.deliveries()
                .values()
                .sorted(Comparator.comparingInt(Delivery::order))
                .collect(Collectors.groupingBy(Delivery::handout));
        tray.handouts()
                .forEach((id, handout) -> views.put(
                        id,
                        new LibraryView(
                                handout,
                                tray.deliveries().has(Delivery.idOf(id, null)),
                                sent.getOrDefault(id, List.of()).stream()
                                        .flatMap(delivery -> Stream.ofNullable(delivery.hero()))
                                        .toList())));
    }
}
