package centerpiece.tabletop.note;

import centerpiece.game.FreeText;
import centerpiece.game.MergedByField;
import centerpiece.game.Require;
import centerpiece.tabletop.state.Look;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.state.StoredKind;
import centerpiece.tabletop.visibility.VisibleArea;

/**
 * A named place on a scene, with a note that only the DM reads.
 *
 * @param shown whether players get its name and place while they see its ground
 */
public record Pin(String name, @FreeText String text, Point at, Style style, boolean shown) implements MergedByField {
    public static final int MAX_TEXT = 4000;
    public static final int MAX_ON_A_SCENE = 200;
    public static final int MAX_IN_ALL = 3000;

    public static final StoredKind<Pin> KIND = StoredKind.many(StoredKind.Home.SCENE, "pin", Pin.class)
            .checkedBy((pin, place) -> {
                Require.line("The pin's name", pin.name, Look.MAX_NAME);
                Require.atMost("The note", pin.text, MAX_TEXT);
                pin.at.checked();
            })
            .atMostOnAScene(MAX_ON_A_SCENE, "pins")
            .atMost(MAX_IN_ALL, "pins over all scenes")
            .atMostText(Note.MAX_TEXT_IN_ALL, Pin::text, "notes on pins");

    public enum Style {
        PIN,
        /** Only its name, lettered on the map. */
        LABEL
    }

    boolean showsIn(VisibleArea area) {
        return shown && area.shows(at);
    }
}
