package centerpiece.tabletop.light;

import static centerpiece.game.Role.DM;
import static centerpiece.game.Role.PLAYER;

import centerpiece.game.Allowed;
import centerpiece.game.Perishable;
import centerpiece.tabletop.feature.TabletopCommand;
import centerpiece.tabletop.feature.Undoable;
import centerpiece.tabletop.state.Glow;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.visibility.Lighting;
import com.fasterxml.jackson.annotation.JsonTypeName;
import java.util.List;
import org.jspecify.annotations.Nullable;

public sealed interface LightCommand extends TabletopCommand {
    String scene();

    /** Dim and dark also turn sight on, since light counts only then. */
    @JsonTypeName("set-lighting")
    @Allowed(DM)
    @Undoable("lighting")
    record SetLighting(String scene, Lighting.Ambient ambient) implements LightCommand {}

    /** The result is its id. */
    @JsonTypeName("add-light")
    @Allowed(DM)
    @Undoable("light")
    record AddLight(String scene, Point at, Glow.Preset preset) implements LightCommand {}

    /** Null leaves a thing as it is. */
    @JsonTypeName("edit-light")
    @Allowed(DM)
    @Undoable("light")
    record EditLight(
            String scene,
            String light,
            @Nullable Point at,
            @Nullable Integer bright,
            @Nullable Integer dim,
            @Nullable String colour,
            @Nullable Boolean flickers,
            @Nullable Boolean lit)
            implements LightCommand {}

    @JsonTypeName("remove-light")
    @Allowed(DM)
    @Undoable("delete light")
    record RemoveLight(String scene, String light) implements LightCommand {}

    /** Without {@code preset}, they put their lights out. */
    @JsonTypeName("carry-light")
    @Allowed(DM)
    @Undoable("carried light")
    record CarryLight(String scene, List<String> tokens, Glow.@Nullable Preset preset) implements LightCommand {}

    /** For a player's own character. It lights what it last put out, or else a torch. */
    @JsonTypeName("light-torch")
    @Allowed(PLAYER)
    @Undoable(value = "torch", byPlayers = true)
    record LightTorch(String scene, boolean lit) implements LightCommand, Perishable {}

    @JsonTypeName("set-darkvision")
    @Allowed(DM)
    @Undoable("darkvision")
    record SetDarkvision(
            String scene, List<String> tokens, @Nullable Integer feet) implements LightCommand {}
}
