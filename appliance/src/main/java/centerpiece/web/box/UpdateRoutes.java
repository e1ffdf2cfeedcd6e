package centerpiece.web.box;

import centerpiece.game.Actor;
import centerpiece.game.Refusal;
import centerpiece.game.Role;
import centerpiece.host.update.Updater;
import centerpiece.store.DataFolder;
import centerpiece.store.WorkFolder;
import centerpiece.web.Bodies;
import centerpiece.web.Route;
import io.javalin.http.Context;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * An update is a program, so it takes both the DM's key and a hand on the box's own panel, or its screen's code.
 *
 * @param updater null on a computer that is not the box
 * @param changed shows the screens the updater's new status
 */
public record UpdateRoutes(
        DataFolder data, @Nullable Updater updater, ScreenCode code, Runnable changed, Runnable restart) {
    record Confirmation(String offer) {}

    record CodedConfirmation(String offer, String code) {}

    public List<Route> routes() {
        return List.of(
                Route.post("/api/dm/update", Route.DM, this::offer),
                Route.post("/api/box/update/cancel", Set.of(Role.TABLE, Role.DM), this::cancel),
                Route.post(
                        "/api/table/update/confirm",
                        Set.of(Role.TABLE),
                        (context, actor) -> confirm(
                                context,
                                Bodies.json(context, Confirmation.class).offer())),
                Route.post("/api/dm/update/confirm", Route.DM, this::confirmByCode));
    }

    private void offer(Context context, Actor actor) throws IOException {
        Updater taker = onBox();
        try (var work = WorkFolder.in(data)) {
            context.json(taker.offer(Bodies.spool(context, work.path(), Updater.MAX_BYTES)));
        }
        changed.run();
    }

    private void cancel(Context context, Actor actor) throws IOException {
        onBox().cancel();
        changed.run();
        context.json(Map.of());
    }

    private void confirmByCode(Context context, Actor actor) throws IOException {
        CodedConfirmation sent = Bodies.json(context, CodedConfirmation.class);
        code.require(sent.code());
        confirm(context, sent.offer());
    }

    private void confirm(Context context, String offer) throws IOException {
        if (onBox().confirm(offer)) {
            changed.run();
            restart.run();
        }
        context.json(Map.of());
    }

    private Updater onBox() {
        if (updater == null) {
            throw Refusal.notNow("This computer is not a Centerpiece box.");
        }
        return updater;
    }
}
