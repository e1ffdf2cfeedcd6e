package centerpiece.selector;

import static centerpiece.game.Role.DM;
import static centerpiece.game.Role.SPARE_TABLE;
import static centerpiece.game.Role.TABLE;

import centerpiece.game.Allowed;
import centerpiece.game.BehindThePin;
import centerpiece.game.Command;
import centerpiece.game.Preview;
import com.fasterxml.jackson.annotation.JsonTypeName;
import java.util.List;
import org.jspecify.annotations.Nullable;

public sealed interface SelectorCommand extends Command {
    /** What fingers do. A finger's number is the screen's own, and counts only on its connection. */
    sealed interface Touch extends SelectorCommand, Preview {}

    /** The position is in fractions of the screen's width and height. */
    record Finger(int finger, double x, double y) {}

    /** A {@code resting} finger, such as one on a button, opens no draw, but is in one that opens while it is down. */
    @JsonTypeName("touch-down")
    @Allowed({TABLE, SPARE_TABLE})
    record TouchDown(
            int finger, double x, double y, @Nullable Boolean resting) implements Touch {
        public TouchDown(int finger, double x, double y) {
            this(finger, x, y, null);
        }
    }

    @JsonTypeName("touch-move")
    @Allowed({TABLE, SPARE_TABLE})
    record TouchMove(List<Finger> fingers) implements Touch {}

    @JsonTypeName("touch-up")
    @Allowed({TABLE, SPARE_TABLE})
    record TouchUp(int finger) implements Touch {}

    /** Drops one finger at once, or with none named all of this screen's prints. */
    @JsonTypeName("touch-cancel")
    @Allowed({TABLE, SPARE_TABLE})
    record TouchCancel(@Nullable Integer finger) implements Touch {}

    @JsonTypeName("set-draw-options")
    @Allowed({TABLE, SPARE_TABLE, DM})
    record SetDrawOptions(DrawOptions options, @Nullable List<String> only) implements SelectorCommand {}

    /** Null restores the defaults. */
    @JsonTypeName("set-selector-settings")
    @Allowed({TABLE, DM})
    record SetSelectorSettings(
            @Nullable SelectorSettings settings, @Nullable List<String> only)
            implements SelectorCommand, BehindThePin {}

    /** Taking another player's colour swaps the two. */
    @JsonTypeName("set-player-colour")
    @Allowed({TABLE, DM})
    record SetPlayerColour(int number, String colour) implements SelectorCommand, BehindThePin {}

    /** Lays the selector over the game in progress, or takes it away. */
    @JsonTypeName("pull-up-selector")
    @Allowed({TABLE, SPARE_TABLE, DM})
    record PullUpSelector(boolean up) implements SelectorCommand {}

    @JsonTypeName("dismiss-draw")
    @Allowed({TABLE, SPARE_TABLE, DM})
    record DismissDraw(String draw) implements SelectorCommand {}

    @JsonTypeName("clear-draw-order")
    @Allowed({TABLE, SPARE_TABLE, DM})
    record ClearDrawOrder() implements SelectorCommand {}
}
