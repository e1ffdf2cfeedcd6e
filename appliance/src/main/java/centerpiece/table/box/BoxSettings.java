package centerpiece.table.box;

import org.jspecify.annotations.Nullable;

/**
 * What is saved of the box.
 *
 * @param locked puts the panel's settings behind the DM's PIN
 * @param firmwareFellBack true while the standard Wi-Fi firmware is the box's own choice, and not its owner's
 */
public record BoxSettings(
        Wifi wifi,
        Display display,
        Feel feel,
        Ring ring,
        boolean locked,
        @Nullable Boolean firmwareFellBack) {
    static final BoxSettings USUAL = new BoxSettings(Wifi.UNSET, Display.USUAL, Feel.USUAL, Ring.NONE, false, null);

    BoxSettings with(Wifi next) {
        return new BoxSettings(
                next, display, feel, ring, locked, next.hotspot().manyDevices() ? null : firmwareFellBack);
    }

    BoxSettings with(Display next) {
        return new BoxSettings(wifi, next, feel, ring, locked, firmwareFellBack);
    }

    BoxSettings with(Feel next) {
        return new BoxSettings(wifi, display, next, ring, locked, firmwareFellBack);
    }

    BoxSettings with(Ring next) {
        return new BoxSettings(wifi, display, feel, next, locked, firmwareFellBack);
    }

    BoxSettings withLock(boolean next) {
        return new BoxSettings(wifi, display, feel, ring, next, firmwareFellBack);
    }

    BoxSettings fallenBack() {
        return new BoxSettings(wifi.onStandardFirmware(), display, feel, ring, locked, true);
    }
}
