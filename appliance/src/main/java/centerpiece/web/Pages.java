package centerpiece.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import centerpiece.game.Refusal;
import io.javalin.http.ContentType;
import io.javalin.http.Context;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.regex.Pattern;

/** The four screens and their assets, from inside the jar. They hold no secret, so anyone may load them. */
public final class Pages {
    private static final Pattern FILE_NAME = Pattern.compile("\\w[\\w.-]*");

    private Pages() {}

    public static List<Route> routes() {
        return List.of(
                Route.get("/", Route.ANYONE, (context, actor) -> context.redirect("/remote/player")),
                page("/table", "table.html"),
                page("/remote/player", "player.html"),
                page("/dm", "dm.html"),
                page("/projector", "projector.html"),
                files("assets", "max-age=31536000, immutable"),
                files("app", "no-cache"));
    }

    public static String build() throws IOException {
        try (InputStream in = Pages.class.getResourceAsStream("/pages/build.txt")) {
            return in == null ? "" : new String(in.readAllBytes(), UTF_8);
        }
    }

    private static Route page(String path, String file) {
        return Route.get(path, Route.ANYONE, (context, actor) -> send(context, "", file, "no-cache"));
    }

    private static Route files(String folder, String caching) {
        return Route.get(
                "/" + folder + "/{file}",
                Route.ANYONE,
                (context, actor) -> send(context, folder + "/", context.pathParam("file"), caching));
    }

    private static void send(Context context, String folder, String file, String caching) {
        InputStream in =
                FILE_NAME.matcher(file).matches() ? Pages.class.getResourceAsStream("/pages/" + folder + file) : null;
        if (in == null) {
            throw Refusal.missing("file");
        }
        String type = ContentType.mimeTypeByExtension(file.substring(file.lastIndexOf('.') + 1));
        context.contentType(type == null ? ContentType.OCTET_STREAM : type)
                .header("Cache-Control", caching)
                .result(in);
    }
}
