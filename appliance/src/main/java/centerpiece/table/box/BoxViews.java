package centerpiece.table.box;

import centerpiece.game.Actor;
import centerpiece.game.Key;
import centerpiece.game.Role;
import centerpiece.game.View;
import centerpiece.game.Views;
import org.jspecify.annotations.Nullable;

final class BoxViews {
    private BoxViews() {}

    /** How to get on the box's network. {@code password} is the hotspot's. It is null on a home network, and for a projector with no key, which may be on the far side of the Ethernet cable. */
    @Key("wifi")
    record WifiView(
            String name,
            @Nullable String password,
            boolean sharesInternet,
            int devices,
            @Nullable Integer limit) implements View {}

    /** {@code locked} is the DM's setting, and {@code mayChange} what follows for this screen. */
    @Key("box")
    record BoxView(
            @Nullable String country,
            Wifi.Hotspot hotspot,
            boolean atHome,
            String homeName,
            Display display,
            Feel feel,
            Ring ring,
            boolean locked,
            boolean mayChange,
            boolean pinTyped,
            Box.Power power)
            implements View {}

    /** There only on the box itself, whose owner has a card to edit and may have no terminal. */
    @Key("appliance")
    record ApplianceView() implements View {}

    @Key("box-status")
    record BoxStatusView(BoxStatus status) implements View {}

    static void forOne(Box box, Actor viewer, Views views) {
        BoxSettings settings = box.settings();
        Wifi wifi = settings.wifi();
        NetworkStatus network = box.status().network();
        if (network != null && viewer.role() != Role.GUEST && viewer.role() != Role.PLAYER) {
            if (network.radio() == NetworkStatus.Radio.HOTSPOT) {
                views.put(new WifiView(
                        wifi.hotspot().name(),
                        viewer.key() == null ? null : wifi.hotspot().password(),
                        network.sharesInternet(),
                        network.devices(),
                        network.limit()));
            } else if (network.radio() == NetworkStatus.Radio.HOME) {
                views.put(new WifiView(wifi.homeName(), null, false, 0, null));
            }
        }
        if (viewer.isDm() || viewer.role() == Role.TABLE) {
            views.put(new BoxView(
                    wifi.country(),
                    wifi.hotspot(),
                    wifi.atHome(),
                    wifi.homeName(),
                    settings.display(),
                    settings.feel(),
                    settings.ring(),
                    settings.locked(),
                    !box.isLockedFor(viewer),
                    box.unlockedUntil() != null,
                    box.power()));
            views.put(new BoxStatusView(box.status()));
        }
    }
}
