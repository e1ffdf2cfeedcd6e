package centerpiece.web.box;

import centerpiece.game.Actor;
import centerpiece.game.Require;
import centerpiece.game.Role;
import centerpiece.host.checkup.CheckUp;
import centerpiece.host.checkup.SupportFile;
import centerpiece.host.update.Updater;
import centerpiece.table.Loop;
import centerpiece.table.lobby.LobbyState;
import centerpiece.web.Bodies;
import centerpiece.web.Route;
import io.javalin.http.Context;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** How the box is doing: for the screens and {@code doctor}, as a file to send to someone, and from the panel's page. */
public record CheckUpRoutes(
        Loop loop,
        CheckUp checkUp,
        SupportFile supportFile,
        @Nullable Updater updater) {
    /** {@code renderer} is WebGL's name for what draws the page, or empty if it has none. */
    record Panel(String renderer) {}

    public List<Route> routes() {
        return List.of(
                Route.get(
                        "/api/box/check-up", Set.of(Role.TABLE, Role.DM), (context, actor) -> context.json(examine())),
                Route.get(
                        "/api/dm/support",
                        Route.DM,
                        (context, actor) -> context.contentType("text/plain; charset=utf-8")
                                .result(supportFile.write(examine(), loop.world()))),
                Route.post("/api/table/up", Set.of(Role.TABLE), this::panelIsUp));
    }

    private CheckUp.Report examine() throws IOException {
        return checkUp.examine(loop.world(), new ScreenCount(loop).count());
    }

    private void panelIsUp(Context context, Actor actor) throws IOException {
        checkUp.noteRenderer(Require.lineOrEmpty(
                "The renderer", Bodies.json(context, Panel.class).renderer(), 500));
        if (updater != null && loop.world().state(LobbyState.class).saving()) {
            updater.panelIsUp();
        }
        context.json(Map.of());
    }
}
