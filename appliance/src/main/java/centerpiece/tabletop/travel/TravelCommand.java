package centerpiece.tabletop.travel;

import static centerpiece.game.Role.DM;

import centerpiece.game.Allowed;
import centerpiece.tabletop.feature.TabletopCommand;
import centerpiece.tabletop.feature.Undoable;
import centerpiece.tabletop.state.Point;
import com.fasterxml.jackson.annotation.JsonTypeName;
import java.util.List;
import org.jspecify.annotations.Nullable;

public sealed interface TravelCommand extends TabletopCommand {

    /** Without {@code at}, the scene has none. */
    @JsonTypeName("set-entrance")
    @Allowed(DM)
    @Undoable("entrance")
    record SetEntrance(String scene, @Nullable Point at) implements TravelCommand {}

    /** The destination may be the same scene. The result is their id. */
    @JsonTypeName("add-stairs")
    @Allowed(DM)
    @Undoable("stairs")
    record AddStairs(String scene, Point at, String destination, Point to) implements TravelCommand {}

    @JsonTypeName("remove-stairs")
    @Allowed(DM)
    @Undoable("delete stairs")
    record RemoveStairs(String stairs) implements TravelCommand {}

    /** Takes one character from this scene to the other one, or without one all of the party that is here. */
    @JsonTypeName("take-stairs")
    @Allowed(DM)
    @Undoable("taking the stairs")
    record TakeStairs(String scene, String stairs, @Nullable String hero) implements TravelCommand {
        public TakeStairs(String scene, String stairs) {
            this(scene, stairs, null);
        }
    }

    /** Turns the desk, the projector, the panel and guests to the part of the party that is on this scene. */
    @JsonTypeName("show-group")
    @Allowed(DM)
    record ShowGroup(String scene) implements TravelCommand {}

    /** Brings the rest of a split party to the group on this scene. */
    @JsonTypeName("gather-party")
    @Allowed(DM)
    @Undoable("gathering the party")
    record GatherParty(String scene) implements TravelCommand {}

    /**
     * Without {@code at}, they arrive at the entrance, or else in the middle. The result is their ids, with commas between.
     *
     * @param copy leaves the originals. A character is never copied, and goes itself.
     */
    @JsonTypeName("send-tokens")
    @Allowed(DM)
    @Undoable("send tokens")
    record SendTokens(
            String scene,
            List<String> tokens,
            String destination,
            @Nullable Point at,
            boolean copy) implements TravelCommand {}
}
