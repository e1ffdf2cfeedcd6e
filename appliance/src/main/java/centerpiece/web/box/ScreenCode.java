package centerpiece.web.box;

import centerpiece.game.Actor;
import centerpiece.game.Refusal;
import centerpiece.table.Loop;
import centerpiece.table.auth.AuthCommand;
import centerpiece.table.auth.Keys;
import centerpiece.table.box.Box;
import centerpiece.web.Bodies;
import centerpiece.web.Route;
import centerpiece.web.Secrets;
import io.javalin.http.Context;
import java.io.IOException;

/** On a box with no touch screen, typing the code that its television shows stands for a touch on the panel. */
public final class ScreenCode {
    record Typed(String code) {}

    private final Loop loop;
    private final PinCheck guesses;

    public ScreenCode(Loop loop) {
        this.loop = loop;
        this.guesses = new PinCheck(loop::now);
    }

    public Route route() {
        return Route.post("/api/dm/claim", Route.ANYONE, this::claim);
    }

    void require(String typed) {
        String shown = loop.world().state(Box.class).screenCode();
        if (shown == null) {
            throw Refusal.notNow("The box shows no code. Use its panel.");
        }
        guesses.attempt("code", () -> shown.equals(typed.replace(" ", "")));
    }

    private void claim(Context context, Actor actor) throws IOException {
        context.json(new AuthRoutes.NewKey(
                admitFirstDm(Bodies.json(context, Typed.class).code())));
    }

    /** One at a time, so that only one is the first. */
    private synchronized String admitFirstDm(String typed) {
        if (loop.world().state(Keys.class).hasHadDm()) {
            throw Refusal.forbidden("This box has had a DM, so only a DM can let in another.");
        }
        require(typed);
        String key = Secrets.newKey();
        loop.perform(Actor.DAEMON, new AuthCommand.AdmitDm(Secrets.digest(key)));
        return key;
    }
}
