package centerpiece.table.box;

import org.jspecify.annotations.Nullable;

/**
 * The network as it is.
 *
 * @param limit how many devices the Wi-Fi firmware takes, where that is known
 * @param problem why it is not as its owner wants
 */
public record NetworkStatus(
        Radio radio,
        boolean sharesInternet,
        int devices,
        @Nullable Integer limit,
        @Nullable String problem) {
    public enum Radio {
        OFF,
        STARTING,
        HOTSPOT,
        HOME,
        BROKEN
    }

    public static NetworkStatus of(Radio radio, @Nullable String problem) {
        return new NetworkStatus(radio, false, 0, null, problem);
    }
}
