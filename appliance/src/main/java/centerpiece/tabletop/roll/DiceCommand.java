package centerpiece.tabletop.roll;

import static centerpiece.game.Role.DM;
import static centerpiece.game.Role.PLAYER;

import centerpiece.game.Allowed;
import centerpiece.game.Perishable;
import centerpiece.tabletop.feature.TabletopCommand;
import com.fasterxml.jackson.annotation.JsonTypeName;
import java.util.List;
import org.jspecify.annotations.Nullable;

public sealed interface DiceCommand extends TabletopCommand {

    /** A player's roll is always shown; the DM's only with {@code shown}. */
    @JsonTypeName("roll-dice")
    @Allowed({PLAYER, DM})
    record RollDice(
            String formula,
            @Nullable Boolean shown,
            @Nullable List<Integer> faces) implements DiceCommand, Perishable {}

    @JsonTypeName("set-dm-dice")
    @Allowed(DM)
    record SetDmDice(boolean real) implements DiceCommand {}

    /** Shows everyone a roll from the log. */
    @JsonTypeName("show-roll")
    @Allowed(DM)
    record ShowRoll(String roll) implements DiceCommand {}

    /** Goes into the DM's log, and to nobody else. */
    @JsonTypeName("whisper")
    @Allowed(PLAYER)
    record Whisper(String text) implements DiceCommand {}

    /** Puts a whisper away among the log's other lines. */
    @JsonTypeName("read-whisper")
    @Allowed(DM)
    record ReadWhisper(String log) implements DiceCommand {}
}
