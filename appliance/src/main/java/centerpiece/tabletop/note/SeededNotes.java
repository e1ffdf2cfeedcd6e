package centerpiece.tabletop.note;

import static java.util.Objects.requireNonNullElse;

import centerpiece.game.Moment;
import centerpiece.tabletop.feature.Treasure;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Tabletop;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The notes, pins and treasure that a shipped adventure has for one of its scenes. Positions are in cells, and any part
 * may be left out.
 *
 * @param campaign notes on the whole campaign
 * @param scene the scene's own note
 */
public record SeededNotes(
        @Nullable List<Note> campaign,
        @Nullable String scene,
        @Nullable List<Pin> pins,
        @Nullable List<OnToken> tokens) {
    /** For the token that has this label, such as "Chest" or "Goblin 2". An item is placed like any other token. */
    public record OnToken(
            String label, @Nullable String text, @Nullable Treasure loot) {}

    /** For a scene whose tokens are in place. */
    public Tabletop addTo(Tabletop before, String sceneId, Moment moment) {
        Tabletop state = before;
        Campaign start = before.campaign();
        Scene noted = start.scene(sceneId).with(Note.OF_SCENE, Note.untitled(requireNonNullElse(scene, "")));
        double cell = noted.grid().size();
        for (Pin pin : orNone(pins)) {
            var at = new Point(pin.at().x() * cell, pin.at().y() * cell);
            noted = noted.with(Pin.KIND, moment.newId(), new Pin(pin.name(), pin.text(), at, pin.style(), pin.shown()));
        }
        Campaign next = start.with(noted);
        for (Note note : orNone(campaign)) {
            next = next.with(Note.KIND, moment.newId(), note);
        }
        for (OnToken one : orNone(tokens)) {
            String id = start.pieces(noted)
                    .filter(piece -> piece.label().equals(one.label()))
                    .findFirst()
                    .orElseThrow(() -> new IllegalArgumentException("The adventure has no token named " + one.label()))
                    .id();
            state = one.loot() == null ? state : one.loot().leftIn(state, id);
            next = next.with(Note.OF_TOKEN, id, Note.untitled(requireNonNullElse(one.text(), "")));
        }
        return state.with(next);
    }

    private static <T> List<T> orNone(@Nullable List<T> list) {
        return list == null ? List.of() : list;
    }
}
