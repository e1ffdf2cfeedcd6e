package centerpiece.web.tabletop;

import centerpiece.game.Actor;
import centerpiece.game.Refusal;
import centerpiece.game.Role;
import centerpiece.media.MediaStore;
import centerpiece.media.Rendition;
import centerpiece.media.Tile;
import centerpiece.media.Tiles;
import centerpiece.table.Loop;
import centerpiece.table.World;
import centerpiece.tabletop.handout.Tray;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.visibility.Visibility;
import centerpiece.web.Route;
import io.javalin.http.Context;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;

/** The tabletop's pixels. Each request is judged by the state as it is now, and no browser may keep the answer. */
public record PictureRoutes(Loop loop, MediaStore store, Tiles tiles) {

    public List<Route> routes() {
        return List.of(
                Route.get("/api/tiles/{scene}/{level}/{col}/{row}", Route.ANYONE, this::tile),
                picture("/api/portraits/{media}", Route.ANYONE, Rendition.PORTRAIT, Visibility::seesPortrait),
                picture("/api/handouts/{media}", Route.ANYONE, Rendition.HANDOUT, Tray::showsImage),
                Route.get(
                        "/api/tray",
                        Route.ANYONE,
                        (context, actor) -> context.json(
                                Map.of("handouts", Tray.of(visibilityOf(actor)).received()))),
                picture(
                        "/api/thumbnails/{media}",
                        Route.DM,
                        Rendition.THUMBNAIL,
                        (visibility, media) -> visibility.dm()));
    }

    private void tile(Context context, Actor actor) throws IOException {
        String id = context.pathParam("scene");
        Tile tile = Tile.of(
                visibilityOf(actor).scene(id).setting(),
                index(context, "level"),
                index(context, "col"),
                index(context, "row"));
        byte[] jpeg = tiles.jpeg(tile, () -> {
            Visibility visibility = visibilityOf(actor);
            return visibility.coverOver(visibility.scene(id));
        });
        context.contentType("image/jpeg").result(jpeg);
    }

    private Route picture(String path, Set<Role> roles, Rendition use, BiPredicate<Visibility, String> sees) {
        return Route.get(path, roles, (context, actor) -> {
            String media = context.pathParam("media");
            if (!sees.test(visibilityOf(actor), media)) {
                throw Refusal.missing("image");
            }
            context.contentType("image/webp").result(Files.readAllBytes(store.rendition(media, use)));
        });
    }

    private Visibility visibilityOf(Actor actor) {
        World world = loop.world();
        return Visibility.of(world.state(Tabletop.class), world.attendance(), actor);
    }

    private static int index(Context context, String name) {
        try {
            return Integer.parseInt(context.pathParam(name));
        } catch (NumberFormatException e) {
            throw Refusal.missing("tile");
        }
    }
}
