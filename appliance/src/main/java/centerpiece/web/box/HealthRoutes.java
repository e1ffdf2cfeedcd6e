package centerpiece.web.box;

import centerpiece.table.Loop;
import centerpiece.web.Route;
import java.util.List;

/** Says whether commands are being answered, which a web server that is up does not show. */
public record HealthRoutes(Loop loop) {
    private static final long PATIENCE_MS = 5000;

    public List<Route> routes() {
        return List.of(Route.get("/healthz", Route.ANYONE, (context, actor) -> {
            boolean answering = loop.answersWithin(PATIENCE_MS);
            context.status(answering ? 200 : 503).result(answering ? "ok" : "The box is not answering commands.");
        }));
    }
}
