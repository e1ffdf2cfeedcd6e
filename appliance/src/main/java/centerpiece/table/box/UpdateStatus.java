package centerpiece.table.box;

import org.jspecify.annotations.Nullable;

/**
 * Where an update stands.
 *
 * @param running the version of this daemon
 * @param offer the uploaded release, until it is turned down or on trial
 * @param outcome how the update before this start went
 * @param signedOnly whether the box has keys to check an update with
 */
public record UpdateStatus(
        String running,
        Stage stage,
        @Nullable Offer offer,
        @Nullable String outcome,
        boolean signedOnly) {
    public enum Stage {
        IDLE,
        OFFERED,
        INSTALLING,
        ON_TRIAL
    }

    /** The panel confirms by {@code id}, so a touch never installs a file that replaced the one it was shown. */
    public record Offer(String id, String version) {}
}
