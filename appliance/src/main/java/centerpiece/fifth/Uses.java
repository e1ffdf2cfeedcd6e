package centerpiece.fifth;

import com.fasterxml.jackson.annotation.JsonInclude;
import org.jspecify.annotations.Nullable;

/**
 * @param count for a recharge, the lowest face of a d6 that gives the one use back
 * @param pool the action whose uses it spends, if not its own
 */
public record Uses(
        Per per,
        int count,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String pool) {
    public enum Per {
        RECHARGE,
        SHORT_REST,
        DAY,
        ROUND
    }

    public int most() {
        return per == Per.RECHARGE ? 1 : count;
    }
}
