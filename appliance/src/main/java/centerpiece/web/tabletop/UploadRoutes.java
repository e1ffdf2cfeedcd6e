package centerpiece.web.tabletop;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import centerpiece.formats.FloorPlan;
import centerpiece.formats.RosterFile;
import centerpiece.formats.TextFile;
import centerpiece.formats.UvttFile;
import centerpiece.game.Actor;
import centerpiece.media.FoundGrid;
import centerpiece.media.MediaStore;
import centerpiece.media.Rendition;
import centerpiece.media.Vips;
import centerpiece.store.DataFolder;
import centerpiece.table.Loop;
import centerpiece.tabletop.campaign.CampaignCommand;
import centerpiece.tabletop.feature.TabletopCommand;
import centerpiece.tabletop.scene.SceneCommand;
import centerpiece.tabletop.scene.SceneRules;
import centerpiece.tabletop.state.Setting;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.visibility.Wall;
import centerpiece.tabletop.wall.WallCommand;
import centerpiece.web.Bodies;
import centerpiece.web.ColumnsQuery;
import centerpiece.web.Route;
import io.javalin.http.Context;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Files that the DM brings to the tabletop. The file is the whole body. */
public record UploadRoutes(Loop loop, MediaStore store, DataFolder data) {
    private static final int MAX_ROSTER_BYTES = 1 << 20;

    /** {@code windows} counts the portals that a Universal VTT file leaves unclosed, which may be open doors.
     * {@code grid} says where a plain map's grid came from. */
    record NewScene(String scene, long windows, FoundGrid.@Nullable GridSource grid) {}

    private record Ready(TabletopCommand add, FoundGrid.@Nullable GridSource grid) {}

    record RosterPreview(List<RosterFile.Player> players) {}

    public List<Route> routes() {
        return List.of(
                Route.post("/api/scenes", Route.DM, (context, actor) -> addScene(context, actor)),
                Route.post(
                        "/api/portraits",
                        Route.DM,
                        (context, actor) -> context.json(keep(context, Rendition.PORTRAIT))),
                Route.post(
                        "/api/handouts", Route.DM, (context, actor) -> context.json(keep(context, Rendition.HANDOUT))),
                Route.post(
                        "/api/roster/preview",
                        Route.DM,
                        (context, actor) -> context.json(new RosterPreview(
                                RosterFile.read(roster(context), ColumnsQuery.read(context, RosterFile.FIELDS))))),
                Route.post(
                        "/api/roster/columns",
                        Route.DM,
                        (context, actor) -> context.json(
                                RosterFile.sample(roster(context), ColumnsQuery.read(context, RosterFile.FIELDS)))));
    }

    private static String roster(Context context) throws IOException {
        return TextFile.read(Bodies.bytes(context, MAX_ROSTER_BYTES));
    }

    private static long windowsIn(TabletopCommand add) {
        return add instanceof WallCommand.AddWalledScene walled
                ? walled.walls().stream()
                        .filter(wall -> wall.kind() == Wall.Sort.WINDOW)
                        .count()
                : 0;
    }

    private void addScene(Context context, Actor actor) throws IOException {
        // Checked first, so that a bad name does not waste the upload.
        Setting named = SceneRules.setting(
                requireNonNullElse(context.queryParam("name"), "Map"),
                requireNonNullElse(context.queryParam("folder"), ""),
                null,
                1,
                1);
        String campaign = CampaignRoutes.target(context, loop);
        String desk = loop.world().state(Tabletop.class).controls().desk();
        Path upload = Bodies.spool(context, data.spool(), Vips.MAX_BYTES);
        try {
            Ready ready = UvttFile.isOne(upload)
                    ? new Ready(walled(named, upload), null)
                    : plain(named, upload, !"picture".equals(context.queryParam("kind")));
            String scene =
                    requireNonNull(loop.perform(Actor.DAEMON, new CampaignCommand.InCampaign(campaign, ready.add())));
            Tabletop now = loop.world().state(Tabletop.class);
            if (!"false".equals(context.queryParam("open"))
                    && now.campaign().scenes().has(scene)
                    && Objects.equals(desk, now.controls().desk())) {
                loop.perform(actor, new SceneCommand.OpenScene(scene));
            }
            context.json(new NewScene(scene, windowsIn(ready.add()), ready.grid()));
        } finally {
            Files.deleteIfExists(upload);
        }
    }

    /** The picture is stored last, once nothing else in the file can be refused. */
    private TabletopCommand walled(Setting named, Path upload) throws IOException {
        Path picture = Files.createTempFile(data.spool(), "picture", "");
        try {
            FloorPlan plan = UvttFile.read(upload, picture);
            Vips.Size size = Vips.measure(picture);
            FloorPlan.Fitted fitted = plan.on(size.width(), size.height());
            String media = store.add(picture, Rendition.TILES).media();
            return new WallCommand.AddWalledScene(
                    new Setting(named.name(), named.folder(), media, size.width(), size.height()),
                    fitted.grid(),
                    fitted.all(),
                    plan.ambient(),
                    fitted.lights());
        } finally {
            Files.deleteIfExists(picture);
        }
    }

    private Ready plain(Setting named, Path upload, boolean map) throws IOException {
        MediaStore.StoredMap stored = map ? store.addMap(upload, named.name()) : null;
        MediaStore.Stored image = stored == null ? store.add(upload, Rendition.TILES) : stored.image();
        FoundGrid found = stored == null ? null : stored.found();
        return new Ready(
                new SceneCommand.AddUploadedScene(
                        named.name(),
                        named.folder(),
                        image.media(),
                        image.width(),
                        image.height(),
                        map,
                        found == null ? null : found.grid()),
                found == null ? null : found.source());
    }

    private MediaStore.Stored keep(Context context, Rendition use) throws IOException {
        return store.add(Bodies.spool(context, data.spool(), Vips.MAX_BYTES), use);
    }
}
