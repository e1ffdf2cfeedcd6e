package centerpiece.web.box;

import centerpiece.game.Actor;
import centerpiece.game.Command;
import centerpiece.game.Role;
import centerpiece.store.DataFolder;
import centerpiece.store.Disk;
import centerpiece.table.Loop;
import centerpiece.table.auth.AuthCommand;
import centerpiece.table.auth.Keys;
import centerpiece.table.box.BoxCommand;
import centerpiece.web.Bodies;
import centerpiece.web.Route;
import centerpiece.web.Secrets;
import io.javalin.http.Context;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;

/** What involves a PIN or a new key. These go by HTTP because hashing is too slow for the loop. */
public record AuthRoutes(Loop loop, PinCheck pins, DataFolder data) {
    record Pin(String pin) {}

    record NewKey(String key) {}

    public List<Route> routes() {
        return List.of(
                Route.post("/api/dm/login", Route.ANYONE, this::logIn),
                Route.post("/api/dm/pin", Route.DM, this::setPin),
                Route.post("/api/dm/spare-table", Route.DM, this::addSpareTable),
                Route.post("/api/table/unlock", Set.of(Role.TABLE), this::unlockPanel),
                Route.post("/api/dm/reset", Route.DM, (context, actor) -> context.json(new NewKey(resetDm()))));
    }

    /** Returns the new key of the DM's printed link. */
    public String resetDm() throws IOException {
        String key = Secrets.newKey();
        Disk.write(data.dmKey(), key, "rw-------");
        loop.perform(Actor.DAEMON, new AuthCommand.ResetDm(Secrets.digest(key)));
        loop.perform(Actor.DAEMON, new BoxCommand.LockSettings(false));
        return key;
    }

    private void unlockPanel(Context context, Actor actor) throws IOException {
        requirePin(context);
        loop.perform(Actor.DAEMON, new BoxCommand.UnlockPanel());
        context.json(Map.of());
    }

    private void requirePin(Context context) throws IOException {
        pins.require(
                Bodies.json(context, Pin.class).pin(),
                loop.world().state(Keys.class).granted().pinHash());
    }

    private void logIn(Context context, Actor actor) throws IOException {
        requirePin(context);
        grant(context, AuthCommand.AdmitDm::new);
    }

    private void addSpareTable(Context context, Actor actor) {
        grant(context, AuthCommand.AddSpareTable::new);
    }

    private void grant(Context context, Function<String, Command> command) {
        String key = Secrets.newKey();
        loop.perform(Actor.DAEMON, command.apply(Secrets.digest(key)));
        context.json(new NewKey(key));
    }

    private void setPin(Context context, Actor actor) throws IOException {
        String hash = Secrets.hashPin(
                PinCheck.wellFormed(Bodies.json(context, Pin.class).pin()));
        loop.perform(Actor.DAEMON, new AuthCommand.SetPin(hash, Objects.requireNonNull(actor.key())));
        context.json(Map.of());
    }
}
