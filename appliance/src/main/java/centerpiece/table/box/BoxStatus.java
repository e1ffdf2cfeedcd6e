package centerpiece.table.box;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the machine reports. {@code network} is null unless it runs as the box, and so has a network to look after. */
public record BoxStatus(@Nullable NetworkStatus network, Vitals vitals, List<Part> parts, List<String> serialPorts) {
    static final BoxStatus UNKNOWN = new BoxStatus(null, new Vitals(null, null, 0, false), List.of(), List.of());
}
