package centerpiece.web.box;

import centerpiece.game.Actor;
import centerpiece.game.Refusal;
import centerpiece.game.Role;
import centerpiece.host.StickFiles;
import centerpiece.table.Loop;
import centerpiece.table.box.Box;
import centerpiece.web.Bodies;
import centerpiece.web.Route;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Backups on a USB stick. Starting one answers at once, and the view of the box's status says how it goes. */
public record StickRoutes(Loop loop, @Nullable StickBackups stick) {
    private static final Set<Role> ROLES = Set.of(Role.TABLE, Role.DM);

    /** The date is the browser's, for the file's name, since the box may not know it. */
    record Dated(@Nullable String date) {}

    record Named(String name) {}

    record Listed(List<StickFiles.Saved> backups) {}

    public List<Route> routes() {
        return List.of(
                Route.get(
                        "/api/box/stick",
                        ROLES,
                        (context, actor) ->
                                context.json(new Listed(stickFor(actor).list()))),
                Route.post("/api/box/stick/backup", ROLES, (context, actor) -> {
                    stickFor(actor)
                            .startBackup(Bodies.json(context, Dated.class).date());
                    context.json(Map.of());
                }),
                Route.post("/api/box/stick/restore", ROLES, (context, actor) -> {
                    stickFor(actor)
                            .startRestore(Bodies.json(context, Named.class).name());
                    context.json(Map.of());
                }));
    }

    /** A backup holds the DM's secrets and says who is a DM, and any player can reach the panel. */
    private StickBackups stickFor(Actor actor) {
        if (stick == null) {
            throw Refusal.notNow("This computer is not a Centerpiece box.");
        }
        if (!actor.isDm() && loop.world().state(Box.class).unlockedUntil() == null) {
            throw Refusal.forbidden("Enter the DM's PIN first.");
        }
        return stick;
    }
}
