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
            @Nullable Integer limit,
            int strays)
            implements View {}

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

    /** There only on the box itself, whose owner may have no terminal. {@code showsCode}: it has no touch screen. */
    @Key("appliance")
    record ApplianceView(boolean showsCode) implements View {}

    /**
     * For the box's own two browsers alone.
     *
     * @param update the version that waits for the code, if one does
     * @param wifiProblem why the Wi-Fi is down, which nobody can then read in Settings
     */
    @Key("screen-code")
    record ScreenCodeView(
            String code, @Nullable String update, @Nullable String wifiProblem) implements View {}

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
                        network.limit(),
                        network.strays()));
            } else if (network.radio() == NetworkStatus.Radio.HOME) {
                views.put(new WifiView(wifi.homeName(), null, false, 0, null, 0));
            }
        }
        boolean ownScreen = viewer.role() == Role.TABLE || (viewer.role() == Role.PROJECTOR && viewer.key() != null);
        if (ownScreen && box.screenCode() != null) {
            UpdateStatus update = box.status().update();
            UpdateStatus.Offer waiting =
                    update != null && update.stage() == UpdateStatus.Stage.OFFERED ? update.offer() : null;
            String problem =
                    network == null || network.radio() == NetworkStatus.Radio.HOTSPOT ? null : network.problem();
            views.put(new ScreenCodeView(box.screenCode(), waiting == null ? null : waiting.version(), problem));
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
