package centerpiece.table;

import org.jspecify.annotations.Nullable;

/**
 * A connection as it introduced itself.
 *
 * @param client the page's own random name, which it keeps across reconnects so that a resend is recognised
 * @param key the digest of its key
 */
public record Visitor(
        String connection,
        String client,
        Screen screen,
        @Nullable String key,
        Outlet outlet) {}
