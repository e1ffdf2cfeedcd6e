package centerpiece.tabletop.note;

import static centerpiece.game.Role.DM;

import centerpiece.game.Allowed;
import centerpiece.game.Revisable;
import centerpiece.tabletop.feature.TabletopCommand;
import centerpiece.tabletop.feature.Undoable;
import centerpiece.tabletop.state.Point;
import com.fasterxml.jackson.annotation.JsonTypeName;
import org.jspecify.annotations.Nullable;

public sealed interface NoteCommand extends TabletopCommand {
    /** A note on the campaign. Without {@code note}, it makes a new one. The result is its id. */
    @JsonTypeName("save-note")
    @Allowed(DM)
    @Undoable("note")
    record SaveNote(@Nullable String note, String title, String text) implements NoteCommand, Revisable {}

    @JsonTypeName("remove-note")
    @Allowed(DM)
    @Undoable("delete note")
    record RemoveNote(String note) implements NoteCommand {}

    /** A blank text removes it. */
    @JsonTypeName("set-scene-note")
    @Allowed(DM)
    @Undoable("note")
    record SetSceneNote(String scene, String text) implements NoteCommand, Revisable {}

    /** A blank text removes it. */
    @JsonTypeName("set-token-note")
    @Allowed(DM)
    @Undoable("note")
    record SetTokenNote(String scene, String token, String text) implements NoteCommand, Revisable {}

    /** It starts hidden from players, with no note. The result is its id. */
    @JsonTypeName("add-pin")
    @Allowed(DM)
    @Undoable("new pin")
    record AddPin(String scene, String name, Point at, Pin.Style style) implements NoteCommand {}

    /** What is left out stays as it is. */
    @JsonTypeName("edit-pin")
    @Allowed(DM)
    @Undoable("pin")
    record EditPin(
            String scene,
            String pin,
            @Nullable String name,
            @Nullable String text,
            @Nullable Point at,
            Pin.@Nullable Style style,
            @Nullable Boolean shown)
            implements NoteCommand, Revisable {}

    @JsonTypeName("remove-pin")
    @Allowed(DM)
    @Undoable("delete pin")
    record RemovePin(String scene, String pin) implements NoteCommand {}
}
