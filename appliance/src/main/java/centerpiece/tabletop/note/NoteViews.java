package centerpiece.tabletop.note;

import centerpiece.game.Key;
import centerpiece.game.View;
import centerpiece.game.Views;
import centerpiece.tabletop.feature.Board;
import centerpiece.tabletop.feature.FeatureViews;
import centerpiece.tabletop.state.CreatureValues;
import centerpiece.tabletop.state.IdMap;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Side;
import centerpiece.tabletop.state.Source;
import centerpiece.tabletop.state.Token;
import centerpiece.tabletop.visibility.Visibility;
import centerpiece.tabletop.visibility.VisibleArea;
import java.util.Map;
import java.util.Set;

/** The DM is sent the texts of the scene on the desk alone. The campaign's notes are fetched when they are opened. */
public final class NoteViews implements FeatureViews {
    /** {@code revision} changes with the text, which {@code GET /api/notes/ID} gives. */
    @Key("note/")
    record NoteView(String id, String title, int revision) implements View {}

    @Key("scene-note")
    record SceneNoteView(String text) implements View {}

    @Key("token-note/")
    record TokenNoteView(String id, String text) implements View {}

    @Key("pin/")
    record PinView(String id, Pin pin) implements View {}

    /** What players get of a pin. On the desk, those that they would see. */
    @Key("sign/")
    record SignView(String name, Point at, Pin.Style style) implements View {}

    private record Signs(Side side, IdMap<Pin> pins, VisibleArea area) {}

    @Override
    public Set<Source> reads() {
        return Set.of(Source.Part.AREA);
    }

    @Override
    public void onBoard(Board board, Views views) {
        Scene scene = board.scene();
        views.part(new Signs(board.side(), scene.all(Pin.KIND), board.area()), NoteViews::signs);
        if (board.isDesk()) {
            Note note = scene.find(Note.OF_SCENE);
            if (note != null) {
                views.put(new SceneNoteView(note.text()));
            }
            views.part(scene.all(Pin.KIND), NoteViews::pins);
            views.parts(board.campaign().all(Note.OF_TOKEN), scene.tokens().buckets(), NoteViews::ofTokens);
        }
    }

    @Override
    public void forDm(Visibility visibility, Views views) {
        views.part(visibility.campaign().all(Note.KIND), NoteViews::titles);
    }

    private static void signs(Signs signs, Views views) {
        signs.pins().forEach((id, pin) -> {
            if (pin.showsIn(signs.area())) {
                views.put(signs.side().key(id), new SignView(pin.name(), pin.at(), pin.style()));
            }
        });
    }

    private static void pins(IdMap<Pin> pins, Views views) {
        pins.forEach((id, pin) -> views.put(id, new PinView(id, pin)));
    }

    private static void ofTokens(IdMap<Note> notes, Map<String, Token> tokens, Views views) {
        CreatureValues.forEach(notes, tokens, (id, note) -> views.put(id, new TokenNoteView(id, note.text())));
    }

    private static void titles(IdMap<Note> notes, Views views) {
        notes.forEach((id, note) ->
                views.put(id, new NoteView(id, note.title(), note.text().hashCode())));
    }
}
