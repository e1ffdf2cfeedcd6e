package centerpiece.web.box;

import centerpiece.game.Actor;
import centerpiece.store.Archive;
import centerpiece.store.WorkFolder;
import centerpiece.web.Bodies;
import centerpiece.web.Route;
import io.javalin.http.Context;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/** A backup as a download, and as an upload. The DM's page and the command line both use these. */
public record BackupRoutes(Backups backups) {
    public List<Route> routes() {
        return List.of(
                Route.get("/api/dm/backup", Route.DM, this::backUp),
                Route.post("/api/dm/restore", Route.DM, this::restore));
    }

    private void backUp(Context context, Actor actor) throws IOException {
        try (var work = WorkFolder.forCopyOfDatabase(backups.data())) {
            Bodies.sendArchive(context, Backups.KIND, backups.gather(work));
        }
    }

    private void restore(Context context, Actor actor) throws IOException {
        try (var work = WorkFolder.in(backups.data())) {
            backups.restore(Bodies.spool(context, work.path(), Archive.MAX_BYTES));
            context.json(Map.of());
        }
    }
}
