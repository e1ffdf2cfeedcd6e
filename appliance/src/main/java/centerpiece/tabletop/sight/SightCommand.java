package centerpiece.tabletop.sight;

import static centerpiece.game.Role.DM;

import centerpiece.game.Allowed;
import centerpiece.tabletop.feature.TabletopCommand;
import centerpiece.tabletop.feature.Undoable;
import com.fasterxml.jackson.annotation.JsonTypeName;
import java.util.List;
import org.jspecify.annotations.Nullable;

public sealed interface SightCommand extends TabletopCommand {
    String scene();

    /** Without {@code feet}, sight goes as far as the walls allow. */
    @JsonTypeName("set-sight")
    @Allowed(DM)
    @Undoable("sight")
    record SetSight(
            String scene,
            boolean on,
            @Nullable Integer feet,
            @Nullable List<String> only) implements SightCommand {}

    /** Without {@code feet}, a character goes back to the scene's range and an ally no longer sees for the party. */
    @JsonTypeName("set-token-sight")
    @Allowed(DM)
    @Undoable("sight")
    record SetTokenSight(
            String scene, List<String> tokens, @Nullable Integer feet) implements SightCommand {}
}
