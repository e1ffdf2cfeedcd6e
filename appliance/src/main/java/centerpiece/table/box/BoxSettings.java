package centerpiece.table.box;

/** What is saved of the box. {@code locked} puts the panel's settings behind the DM's PIN. */
public record BoxSettings(Wifi wifi, Display display, Feel feel, Ring ring, boolean locked) {
    static final BoxSettings USUAL = new BoxSettings(Wifi.UNSET, Display.USUAL, Feel.USUAL, Ring.NONE, false);

    BoxSettings with(Wifi next) {
        return new BoxSettings(next, display, feel, ring, locked);
    }

    BoxSettings with(Display next) {
        return new BoxSettings(wifi, next, feel, ring, locked);
    }

    BoxSettings with(Feel next) {
        return new BoxSettings(wifi, display, next, ring, locked);
    }

    BoxSettings with(Ring next) {
        return new BoxSettings(wifi, display, feel, next, locked);
    }
}
