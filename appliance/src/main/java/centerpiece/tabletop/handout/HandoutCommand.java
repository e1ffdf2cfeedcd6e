package centerpiece.tabletop.handout;

import static centerpiece.game.Role.DM;

import centerpiece.game.Allowed;
import centerpiece.game.Revisable;
import centerpiece.tabletop.feature.TabletopCommand;
import centerpiece.tabletop.feature.Undoable;
import com.fasterxml.jackson.annotation.JsonTypeName;
import org.jspecify.annotations.Nullable;

public sealed interface HandoutCommand extends TabletopCommand {

    /** Keeps it unsent. The result is its id. */
    @JsonTypeName("add-handout")
    @Allowed(DM)
    @Undoable("new handout")
    record AddHandout(String title, String text, @Nullable String image) implements HandoutCommand {}

    /** Those who have been sent it get the change. */
    @JsonTypeName("edit-handout")
    @Allowed(DM)
    @Undoable("edit handout")
    record EditHandout(
            String handout,
            String title,
            String text,
            @Nullable String image) implements HandoutCommand, Revisable {}

    /**
     * Sends a text to everyone, as a handout with no title. The same text again is the same handout. While the party is split it goes to
     * the group on the desk's scene, and the result names them.
     */
    @JsonTypeName("read-aloud")
    @Allowed(DM)
    @Undoable("send")
    record ReadAloud(String text) implements HandoutCommand {}

    /** To one character, or without one to everyone. */
    @JsonTypeName("send-handout")
    @Allowed(DM)
    @Undoable("send")
    record SendHandout(String handout, @Nullable String hero) implements HandoutCommand {}

    /** Also takes it out of every tray. */
    @JsonTypeName("remove-handout")
    @Allowed(DM)
    @Undoable("delete handout")
    record RemoveHandout(String handout) implements HandoutCommand {}

    @JsonTypeName("send-initiative")
    @Allowed(DM)
    record SendInitiative(@Nullable String hero) implements HandoutCommand {}

    @JsonTypeName("clear-overlays")
    @Allowed(DM)
    record ClearOverlays() implements HandoutCommand {}
}
