package centerpiece.table.box;

import org.jspecify.annotations.Nullable;

/**
 * The network as it is.
 *
 * @param limit how many devices the Wi-Fi firmware takes, where that is known
 * @param problem why it is not as its owner wants
 * @param strays devices that have been on the hotspot for a while, and have opened no page
 * @param firmwareFellBack the minimal firmware would not start the hotspot, and the standard one has taken its place
 */
public record NetworkStatus(
        Radio radio,
        boolean sharesInternet,
        int devices,
        @Nullable Integer limit,
        @Nullable String problem,
        int strays,
        boolean firmwareFellBack) {
    public enum Radio {
        OFF,
        STARTING,
        HOTSPOT,
        HOME,
        BROKEN
    }

    public static NetworkStatus of(Radio radio, @Nullable String problem) {
        return new NetworkStatus(radio, false, 0, null, problem, 0, false);
    }
}
