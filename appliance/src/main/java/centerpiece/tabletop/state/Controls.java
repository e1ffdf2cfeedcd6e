package centerpiece.tabletop.state;

import io.soabase.recordbuilder.core.RecordBuilder;
import org.jspecify.annotations.Nullable;

/**
 * The DM's switches.
 *
 * @param campaign the open one's id
 * @param desk the scene that the DM is looking at
 */
@RecordBuilder
public record Controls(String campaign, @Nullable String desk, boolean blackout, boolean panelFrozen)
        implements ControlsBuilder.With {
    /** The id of the campaign that a box starts with. */
    public static final String FIRST_CAMPAIGN = "first";

    public static final StoredKind<Controls> KIND = StoredKind.one(
            StoredKind.Home.BOX, "controls", Controls.class, new Controls(FIRST_CAMPAIGN, null, false, false));
}
