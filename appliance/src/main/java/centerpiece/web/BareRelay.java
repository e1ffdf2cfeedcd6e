package centerpiece.web;

import io.javalin.Javalin;
import io.javalin.websocket.WsContext;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.eclipse.jetty.websocket.api.Callback;

/** The benchmark's floor: the same server with no rules, views or disk. It passes each message on to every socket. */
public final class BareRelay {
    private BareRelay() {}

    public static void main(String[] args) throws IOException {
        var loopback = List.of(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
        List<WsContext> sockets = new CopyOnWriteArrayList<>();
        Javalin relay = Javalin.create(config -> {
            WebServer.tune(config, loopback);
            config.routes.get("/healthz", context -> context.result("ok"));
            config.routes.ws("/ws", socket -> {
                socket.onConnect(context -> {
                    sockets.add(context);
                    context.send("{\"type\":\"snapshot\",\"view\":{\"relay\":{}}}");
                });
                socket.onMessage(
                        context -> sockets.forEach(other -> other.session.sendText(context.message(), Callback.NOOP)));
            });
        });
        WebServer.start(relay, loopback);
        System.out.println("Projector: http://127.0.0.1:" + relay.port());
    }
}
