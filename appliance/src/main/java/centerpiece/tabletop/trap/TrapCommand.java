package centerpiece.tabletop.trap;

import static centerpiece.game.Role.DM;

import centerpiece.game.Allowed;
import centerpiece.game.Revisable;
import centerpiece.tabletop.feature.TabletopCommand;
import centerpiece.tabletop.feature.Undoable;
import centerpiece.tabletop.state.Point;
import com.fasterxml.jackson.annotation.JsonTypeName;
import org.jspecify.annotations.Nullable;

public sealed interface TrapCommand extends TabletopCommand {
    String scene();

    /** A rectangle between two opposite corners. Without {@code trap}, it makes a new one. The result is its id. */
    @JsonTypeName("save-trap")
    @Allowed(DM)
    @Undoable("trap")
    record SaveTrap(String scene, @Nullable String trap, String name, Trap.Peril kind, Point from, Point to)
            implements TrapCommand, Revisable {}

    @JsonTypeName("remove-trap")
    @Allowed(DM)
    @Undoable("delete trap")
    record RemoveTrap(String scene, String trap) implements TrapCommand {}

    /** Springs a trap by hand, or resets it. */
    @JsonTypeName("spring-trap")
    @Allowed(DM)
    @Undoable("trap")
    record SpringTrap(String scene, String trap, boolean sprung) implements TrapCommand {}
}
