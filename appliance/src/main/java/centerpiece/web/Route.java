package centerpiece.web;

import centerpiece.game.Actor;
import centerpiece.game.Role;
import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import java.io.IOException;
import java.util.Set;

/** An HTTP route and the roles that may use it. The role comes from {@code Authorization: Bearer KEY}; there are no cookies. */
public record Route(HandlerType method, String path, Set<Role> roles, Handler handler) {
    public static final Set<Role> ANYONE =
            Set.of(Role.GUEST, Role.PLAYER, Role.PROJECTOR, Role.SPARE_TABLE, Role.TABLE, Role.DM);
    public static final Set<Role> DM = Set.of(Role.DM);

    /** A {@link Refusal} thrown here is answered as JSON, with a status to match. */
    public interface Handler {
        void handle(Context context, Actor actor) throws IOException;
    }

    public static Route get(String path, Set<Role> roles, Handler handler) {
        return new Route(HandlerType.GET, path, roles, handler);
    }

    public static Route post(String path, Set<Role> roles, Handler handler) {
        return new Route(HandlerType.POST, path, roles, handler);
    }
}
