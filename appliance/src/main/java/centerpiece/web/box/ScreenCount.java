package centerpiece.web.box;

import centerpiece.table.Loop;
import centerpiece.web.Route;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;

/** How many of each screen are connected. */
public record ScreenCount(Loop loop) {
    public Route route() {
        return Route.get("/api/dm/screens", Route.DM, (context, actor) -> context.json(count()));
    }

    Map<String, Long> count() {
        var counts = new CompletableFuture<Map<String, Long>>();
        loop.submit(table -> counts.complete(table.screens().stream()
                .collect(Collectors.groupingBy(
                        screen -> screen.name().toLowerCase(Locale.ROOT), Collectors.counting()))));
        return counts.orTimeout(10, TimeUnit.SECONDS).join();
    }
}
