package centerpiece.tray;

import static centerpiece.game.Role.PLAYER;
import static centerpiece.game.Role.SPARE_TABLE;
import static centerpiece.game.Role.TABLE;

import centerpiece.game.Allowed;
import centerpiece.game.Command;
import centerpiece.game.Perishable;
import com.fasterxml.jackson.annotation.JsonTypeName;
import org.jspecify.annotations.Nullable;

public sealed interface TrayCommand extends Command {
    @JsonTypeName("set-tray-dice")
    @Allowed({PLAYER, TABLE, SPARE_TABLE})
    record SetTrayDice(DieKind kind, int count) implements TrayCommand {}

    /** A negative count takes dice out, as many as there are. */
    @JsonTypeName("add-tray-dice")
    @Allowed({PLAYER, TABLE, SPARE_TABLE})
    record AddTrayDice(DieKind kind, int count) implements TrayCommand {}

    /** It names the tray as the thrower saw it, so two people who throw at once make one throw. */
    @JsonTypeName("throw-tray")
    @Allowed({PLAYER, TABLE, SPARE_TABLE})
    record ThrowTray(String tray, @Nullable Double heading) implements TrayCommand, Perishable {}

    /** Without an index, every die. */
    @JsonTypeName("hold-die")
    @Allowed({PLAYER, TABLE, SPARE_TABLE})
    record HoldDie(String tray, @Nullable Integer index, boolean held) implements TrayCommand {}
}
