package centerpiece.web;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import centerpiece.formats.RosterFile;
import centerpiece.game.Actor;
import centerpiece.media.MediaStore;
import centerpiece.media.Rendition;
import centerpiece.media.Vips;
import centerpiece.store.DataFolder;
import centerpiece.table.Loop;
import centerpiece.tabletop.command.SceneCommand;
import centerpiece.tabletop.scene.SceneRules;
import centerpiece.tabletop.state.Setting;
import io.javalin.http.Context;
import java.io.IOException;
import java.util.List;

/** Files that the DM brings to the tabletop. The file is the whole body. */
public record UploadRoutes(Loop loop, MediaStore store, DataFolder data) {
    private static final int MAX_ROSTER_BYTES = 1 << 20;

    record NewScene(String scene) {}

    record RosterPreview(List<RosterFile.Player> players) {}

    public List<Route> routes() {
        return List.of(
                Route.post("/api/scenes", Route.DM, (context, actor) -> addScene(context)),
                Route.post(
                        "/api/portraits",
                        Route.DM,
                        (context, actor) -> context.json(keep(context, Rendition.PORTRAIT))),
                Route.post(
                        "/api/handouts", Route.DM, (context, actor) -> context.json(keep(context, Rendition.HANDOUT))),
                Route.post(
                        "/api/roster/preview",
                        Route.DM,
                        (context, actor) -> context.json(
                                new RosterPreview(RosterFile.read(Bodies.bytes(context, MAX_ROSTER_BYTES))))));
    }

    private void addScene(Context context) throws IOException {
        // Checked first, so that a bad name does not waste the upload.
        Setting named = SceneRules.setting(
                requireNonNullElse(context.queryParam("name"), "Map"),
                requireNonNullElse(context.queryParam("folder"), ""),
                null,
                1,
                1);
        MediaStore.Stored image = keep(context, Rendition.TILES);
        var add = new SceneCommand.AddUploadedScene(
                named.name(),
                named.folder(),
                image.media(),
                image.width(),
                image.height(),
                !"picture".equals(context.queryParam("kind")));
        context.json(new NewScene(requireNonNull(loop.perform(Actor.DAEMON, add))));
    }

    private MediaStore.Stored keep(Context context, Rendition use) throws IOException {
        return store.add(Bodies.spool(context, data.spool(), Vips.MAX_BYTES), use);
    }
}
