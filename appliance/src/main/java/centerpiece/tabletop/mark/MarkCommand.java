package centerpiece.tabletop.mark;

import static centerpiece.game.Role.DM;
import static centerpiece.game.Role.PLAYER;
import static centerpiece.game.Role.SPARE_TABLE;
import static centerpiece.game.Role.TABLE;

import centerpiece.game.Allowed;
import centerpiece.game.Preview;
import centerpiece.tabletop.feature.TabletopCommand;
import centerpiece.tabletop.feature.Undoable;
import centerpiece.tabletop.state.HouseRules;
import centerpiece.tabletop.state.Point;
import com.fasterxml.jackson.annotation.JsonTypeName;
import java.util.List;
import org.jspecify.annotations.Nullable;

public sealed interface MarkCommand extends TabletopCommand {
    /** Shows a ruler for a moment. {@code hand} is any number that tells the sender's rulers from others. */
    @JsonTypeName("measure")
    @Allowed({PLAYER, TABLE, SPARE_TABLE, DM})
    record Measure(String scene, int hand, Point from, Point to) implements MarkCommand, Preview {}

    @JsonTypeName("ping-map")
    @Allowed({PLAYER, TABLE, SPARE_TABLE, DM})
    record PingMap(String scene, Point at) implements MarkCommand, Preview {}

    /** The result is its id. */
    @JsonTypeName("place-template")
    @Allowed({PLAYER, TABLE, SPARE_TABLE, DM})
    @Undoable("template")
    record PlaceTemplate(String scene, Template.Shape shape, Point from, Point to) implements MarkCommand {}

    /** {@code width} is in squares. The result is its id. */
    @JsonTypeName("draw")
    @Allowed({PLAYER, TABLE, SPARE_TABLE, DM})
    @Undoable("drawing")
    record Draw(String scene, String colour, double width, List<Point> points) implements MarkCommand {}

    /** Passes over what is gone already or is not the sender's to erase. */
    @JsonTypeName("erase")
    @Allowed({PLAYER, TABLE, SPARE_TABLE, DM})
    @Undoable("erase")
    record Erase(String scene, List<String> drawings, List<String> templates) implements MarkCommand {}

    @JsonTypeName("set-house-rules")
    @Allowed(DM)
    @Undoable("house rules")
    record SetHouseRules(HouseRules rules, @Nullable List<String> only) implements MarkCommand {}
}
