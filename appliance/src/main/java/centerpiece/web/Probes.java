package centerpiece.web;

import io.javalin.http.Context;
import java.util.Map;

/** The "all is well" replies that keep a phone on a Wi-Fi with no internet, and out of its sign-in sheet. */
final class Probes {
    private static final String APPLE = "<HTML><HEAD><TITLE>Success</TITLE></HEAD><BODY>Success</BODY></HTML>";
    private static final Map<String, String> BY_PATH = Map.of(
            "/generate_204", "",
            "/gen_204", "",
            "/hotspot-detect.html", APPLE,
            "/library/test/success.html", APPLE,
            "/connecttest.txt", "Microsoft Connect Test",
            "/ncsi.txt", "Microsoft NCSI",
            "/success.txt", "success\n",
            "/canonical.html",
                    "<meta http-equiv=\"refresh\" content=\"0;url=https://support.mozilla.org/kb/captive-portal\"/>");

    private Probes() {}

    /** Returns whether the request was a probe. */
    static boolean answer(Context context) {
        // Apple's probes use many hosts and paths, but one user agent.
        boolean apple = String.valueOf(context.userAgent()).contains("CaptiveNetworkSupport");
        // Huawei adds an id of its own to Android's.
        String path = context.path().startsWith("/generate_204_") ? "/generate_204" : context.path();
        String body = BY_PATH.getOrDefault(path, apple ? APPLE : null);
        if (body == null) {
            return false;
        }
        context.status(body.isEmpty() ? 204 : 200)
                .contentType(body.startsWith("<") ? "text/html" : "text/plain")
                .result(body);
        return true;
    }
}
