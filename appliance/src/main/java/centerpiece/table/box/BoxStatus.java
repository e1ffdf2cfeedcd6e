package centerpiece.table.box;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the machine reports. {@code network}, {@code update} and {@code stick} are null unless it runs as the box. */
public record BoxStatus(
        @Nullable NetworkStatus network,
        Vitals vitals,
        List<Part> parts,
        List<String> serialPorts,
        @Nullable UpdateStatus update,
        @Nullable StickStatus stick) {
    static final BoxStatus UNKNOWN =
            new BoxStatus(null, new Vitals(null, null, 0, false, false), List.of(), List.of(), null, null);

    /** Nobody can touch this box, so a code that is read off its screen shows that someone is in the room. */
    boolean needsCode() {
        return network != null && vitals.untouchable();
    }

    boolean firmwareFellBack() {
        return network != null && network.firmwareFellBack();
    }

    UpdateStatus.@Nullable Offer offer() {
        return update == null ? null : update.offer();
    }
}
