package centerpiece.web;

import centerpiece.game.Refusal;
import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import java.util.Collection;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What every request passes first: the Host must be ours (against DNS rebinding), and so must any Origin. */
public final class HostCheck {
    private static final Pattern ADDRESS = Pattern.compile("\\d{1,3}(\\.\\d{1,3}){3}|\\[[0-9a-f:.]+(%\\w+)?]");
    private static final Pattern PORT = Pattern.compile("\\.?(:\\d+)?$");
    private static final String POLICY =
            "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' blob: data:; "
                    + "media-src 'self' blob: data:; connect-src 'self' ws: wss: blob:; frame-ancestors 'none'; base-uri 'none'; form-action 'self'";

    private final Set<String> names;
    private final Supplier<String> joinUrl;
    private final Consumer<String> onVisit;

    /**
     * @param names the host names to answer to, besides addresses, localhost and {@code *.local}
     * @param onVisit is given the address of each page that opens its link or posts, as a phone's own probes never do
     */
    public HostCheck(Collection<String> names, Supplier<String> joinUrl, Consumer<String> onVisit) {
        this.names = names.stream().map(name -> name.toLowerCase(Locale.ROOT)).collect(Collectors.toSet());
        this.joinUrl = joinUrl;
        this.onVisit = onVisit;
    }

    void beforeRequest(Context context) {
        context.header("Cache-Control", "no-store");
        if (Probes.answer(context)) {
            context.skipRemainingHandlers();
        } else if (!isOurs(context.host())) {
            context.status(302).header("Location", joinUrl.get()).skipRemainingHandlers();
        } else {
            context.header("Content-Security-Policy", POLICY)
                    .header("X-Content-Type-Options", "nosniff")
                    .header("Referrer-Policy", "same-origin");
            if (!context.method().equals(HandlerType.GET) && !context.method().equals(HandlerType.HEAD)) {
                requireOwnOrigin(context);
            }
        }
    }

    /** A program that is not a browser sends no Origin, and has no one's keys to borrow. */
    void requireOwnOrigin(Context context) {
        String origin = context.header("Origin");
        String host = context.host();
        if (!isOurs(host)
                || (origin != null
                        && !origin.equalsIgnoreCase("http://" + host)
                        && !origin.equalsIgnoreCase("https://" + host))) {
            throw Refusal.forbidden("Requests from another site's pages are refused.");
        }
        onVisit.accept(context.ip());
    }

    private boolean isOurs(@Nullable String host) {
        String name =
                host == null ? "" : PORT.matcher(host.toLowerCase(Locale.ROOT)).replaceFirst("");
        return ADDRESS.matcher(name).matches()
                || name.equals("localhost")
                || name.endsWith(".local")
                || names.contains(name);
    }
}
